//! One kind of tile.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{NotationError, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    /// 万
    Characters,
    /// 筒
    Dots,
    /// 条
    Bamboo,
}

impl Suit {
    pub const ALL: [Self; 3] = [Self::Characters, Self::Dots, Self::Bamboo];

    pub fn letter(self) -> char {
        ['m', 'p', 's'][self as usize]
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..9).map(move |rank| Tile(self as u8 * 9 + rank))
    }
}

/// Written as a number and a letter: `1m` to `9s`, `7z` for the red dragon, and `1f` to `8f` for the flowers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile(u8);

impl Tile {
    /// 红中
    pub const RED_DRAGON: Self = Self(27);
    pub(crate) const KINDS: usize = 36;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::KINDS as u8).map(Self)
    }

    /// The 27 kinds that have a suit.
    pub fn suited() -> impl Iterator<Item = Self> + Clone {
        (0..Self::RED_DRAGON.0).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 9).copied()
    }

    pub(crate) fn is_flower(self) -> bool {
        self > Self::RED_DRAGON
    }

    /// The number that it is written with.
    pub fn rank(self) -> u8 {
        match self {
            Self::RED_DRAGON => 7,
            _ => self.0 % 9 + u8::from(!self.is_flower()),
        }
    }

    pub(crate) fn letter(self) -> char {
        self.suit().map_or(if self.is_flower() { 'f' } else { 'z' }, Suit::letter)
    }

    /// The tile of the same suit that is this many ranks away.
    pub(crate) fn shifted(self, ranks: i8) -> Option<Self> {
        Some(Self(self.0.checked_add_signed(ranks)?))
            .filter(|it| it.suit().is_some() && it.suit() == self.suit())
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.letter())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Tile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tiles: Tiles = text.parse()?;
        tiles.iter().next().filter(|_| tiles.len() == 1).ok_or(NotationError::NotOne)
    }
}

impl TryFrom<String> for Tile {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

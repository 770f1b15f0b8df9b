//! Some tiles, in no order.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Suit, Tile};

pub(crate) const COPIES: u8 = 4;

/// Written suit by suit, as in `123m55p`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tiles([u8; Tile::KINDS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("{0:?} has no place in tiles, which are written like 123m55p789s")]
    Character(char),
    #[error("digits are followed by m, p or s, as in 123m55p789s")]
    NoSuit,
    #[error("there is no tile {0}{1}")]
    NoSuchTile(u8, char),
    #[error("there are only four of {0}")]
    FifthCopy(Tile),
    #[error("one tile is wanted, such as 5p")]
    NotOne,
}

impl Default for Tiles {
    fn default() -> Self {
        Self([0; Tile::KINDS])
    }
}

impl Tiles {
    pub fn count(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Every copy, in the order that a hand is sorted in.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone + use<> {
        let tiles = *self;
        Tile::all().flat_map(move |tile| std::iter::repeat_n(tile, tiles.count(tile).into()))
    }

    /// Each kind once.
    pub fn kinds(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let tiles = *self;
        Tile::all().filter(move |&tile| tiles.count(tile) > 0)
    }

    pub(crate) fn add(&mut self, tile: Tile, copies: u8) {
        self.0[tile.index()] = self.count(tile).saturating_add(copies);
    }

    /// Takes out as many of them as there are.
    pub(crate) fn remove(&mut self, tile: Tile, copies: u8) {
        self.0[tile.index()] = self.count(tile).saturating_sub(copies);
    }

    pub(crate) fn with(mut self, tile: Tile) -> Self {
        self.add(tile, 1);
        self
    }

    pub fn without(mut self, tile: Tile) -> Self {
        self.remove(tile, 1);
        self
    }

    pub(crate) fn plus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].saturating_add(other.0[at])))
    }

    pub(crate) fn minus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].saturating_sub(other.0[at])))
    }

    /// The count of each rank.
    pub(crate) fn ranks(&self, suit: Suit) -> [u8; 9] {
        std::array::from_fn(|rank| self.0[suit as usize * 9 + rank])
    }

    pub(crate) fn count_suit(&self, suit: Suit) -> u8 {
        self.ranks(suit).iter().sum()
    }

    pub(crate) fn without_suit(mut self, suit: Suit) -> Self {
        self.0[suit as usize * 9..][..9].fill(0);
        self
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut all = Self::default();
        tiles.into_iter().for_each(|tile| all.add(tile, 1));
        all
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles = self.iter().peekable();
        while let Some(tile) = tiles.next() {
            write!(f, "{}", tile.rank())?;
            if tiles.peek().is_none_or(|next| next.letter() != tile.letter()) {
                write!(f, "{}", tile.letter())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl FromStr for Tiles {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut tiles, mut ranks) = (Self::default(), Vec::new());
        for c in text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()) {
            match c {
                '0'..='9' => ranks.push(c as u8 - b'0'),
                'm' | 'p' | 's' | 'z' | 'f' if !ranks.is_empty() => {
                    for rank in ranks.drain(..) {
                        let tile = Tile::all().find(|it| (it.rank(), it.letter()) == (rank, c));
                        let tile = tile.ok_or(NotationError::NoSuchTile(rank, c))?;
                        if tiles.count(tile) == COPIES {
                            return Err(NotationError::FifthCopy(tile));
                        }
                        tiles.add(tile, 1);
                    }
                }
                _ => return Err(NotationError::Character(c)),
            }
        }
        if ranks.is_empty() { Ok(tiles) } else { Err(NotationError::NoSuit) }
    }
}

impl TryFrom<String> for Tiles {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Tiles> for String {
    fn from(tiles: Tiles) -> Self {
        tiles.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_is_read_in_any_order_and_case_and_written_sorted() {
        let tiles: Tiles = "8F 55p 7z321M1f".parse().unwrap();
        assert_eq!(tiles.to_string(), "123m55p7z18f");
        assert!(Tile::all().all(|tile| tile.to_string().parse() == Ok(tile)));
    }

    #[test]
    fn each_mistake_in_notation_has_its_own_error() {
        let error = |text: &str| text.parse::<Tiles>().unwrap_err();
        assert_eq!(error("123"), NotationError::NoSuit);
        assert_eq!(error("120m"), NotationError::NoSuchTile(0, 'm'));
        assert_eq!(error("12x"), NotationError::Character('x'));
        assert_eq!(error("111m11m"), NotationError::FifthCopy("1m".parse().unwrap()));
    }
}

//! What is printed on a card.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ids::{CardId, CardKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    Spade,
    Heart,
    Club,
    Diamond,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spade, Self::Heart, Self::Club, Self::Diamond];

    pub fn colour(self) -> Colour {
        match self {
            Self::Spade | Self::Club => Colour::Black,
            Self::Heart | Self::Diamond => Colour::Red,
        }
    }

    pub fn id(self) -> &'static str {
        ["spade", "heart", "club", "diamond"][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♠', '♥', '♣', '♦'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    Red,
}

/// 点数: ace is 1 and king is 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

impl Rank {
    pub fn number(self) -> u8 {
        self.0
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=13).contains(&number).then_some(Self(number)).ok_or("a rank is from 1 to 13")
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("A"),
            11 => f.write_str("J"),
            12 => f.write_str("Q"),
            13 => f.write_str("K"),
            number => write!(f, "{number}"),
        }
    }
}

/// One physical card as somebody sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
// As one word, it is passed in a register.
#[repr(align(8))]
pub struct Face {
    pub id: CardId,
    pub kind: CardKind,
    pub suit: Suit,
    pub rank: Rank,
}

impl Face {
    /// Such as `♠7`.
    pub fn pips(self) -> String {
        format!("{}{}", self.suit.symbol(), self.rank)
    }

    pub(crate) fn is_red(self) -> bool {
        self.suit.colour() == Colour::Red
    }

    pub(crate) fn is_black(self) -> bool {
        !self.is_red()
    }
}

pub(crate) type Faces = SmallVec<[Face; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Category {
    Basic,
    Trick,
    DelayedTrick,
    Equipment(Slot),
}

impl Category {
    pub fn id(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Trick => "trick",
            Self::DelayedTrick => "delayed_trick",
            Self::Equipment(slot) => slot.id(),
        }
    }

    pub fn card_type(self) -> CardType {
        match self {
            Self::Basic => CardType::Basic,
            Self::Trick | Self::DelayedTrick => CardType::Trick,
            Self::Equipment(_) => CardType::Equipment,
        }
    }

    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Equipment(slot) => Some(slot),
            Self::Basic | Self::Trick | Self::DelayedTrick => None,
        }
    }
}

/// 类别: a category in the broad sense that skills go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CardType {
    Basic,
    Trick,
    Equipment,
}

impl CardType {
    pub const ALL: [Self; 3] = [Self::Basic, Self::Trick, Self::Equipment];

    pub fn id(self) -> &'static str {
        ["basic", "trick", "equipment"][self as usize]
    }
}

/// A place in the equipment zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    Weapon,
    Armor,
    DefensiveHorse,
    OffensiveHorse,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Armor, Self::DefensiveHorse, Self::OffensiveHorse];

    pub fn id(self) -> &'static str {
        ["weapon", "armor", "defensive_horse", "offensive_horse"][self as usize]
    }
}

/// The element of damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Nature {
    #[default]
    Normal,
    Fire,
    Thunder,
}

/// What a judgement looks for, and whether finding it is good for whoever is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Test {
    suits: [bool; 4],
    ranks: (u8, u8),
    /// Cards of these kinds fail it, whatever their suit.
    but: [Option<CardKind>; 2],
    welcome: bool,
}

impl Test {
    pub(crate) fn suit(suit: Suit) -> Self {
        Self::suits(|each| each == suit)
    }

    pub(crate) fn colour(colour: Colour) -> Self {
        Self::suits(|each| each.colour() == colour)
    }

    pub(crate) fn anything_but(suit: Suit) -> Self {
        Self::suits(|each| each != suit)
    }

    pub(crate) fn anything() -> Self {
        Self::suits(|_| true)
    }

    pub(crate) fn anything_but_kinds(kinds: [CardKind; 2]) -> Self {
        Self { but: kinds.map(Some), ..Self::anything() }
    }

    pub(crate) fn suits(passes: impl Fn(Suit) -> bool) -> Self {
        Self { suits: Suit::ALL.map(passes), ranks: (1, 13), but: [None; 2], welcome: true }
    }

    pub(crate) fn ranks(self, lowest: u8, highest: u8) -> Self {
        Self { ranks: (lowest, highest), ..self }
    }

    /// Passing this test is bad for whoever is judged.
    pub(crate) fn dreaded(self) -> Self {
        Self { welcome: false, ..self }
    }

    /// Whether this card makes the card or skill take effect.
    pub fn passes(self, face: Face) -> bool {
        self.suits[face.suit as usize]
            && (self.ranks.0..=self.ranks.1).contains(&face.rank.0)
            && !self.but.contains(&Some(face.kind))
    }

    /// Whether the character being judged would want this card.
    pub fn favours(self, face: Face) -> bool {
        self.passes(face) == self.welcome
    }
}

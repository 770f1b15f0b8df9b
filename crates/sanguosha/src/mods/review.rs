//! What the rules tell an interpreter, so that it can find slips in a script without running it.

use std::ops::BitOr;

use super::program::Word;
use crate::terms::Why;

/// Of one mod. More would not be read, and each takes a search for what was meant.
pub const MOST_FAULTS: usize = 50;

/// What is known of a value before any game. It may always be `()` instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Unknown,
    Flag,
    Number,
    /// A number from 1 to 13.
    Rank,
    Text(Vocabulary),
    Seat,
    Card,
    List(&'static Shape),
    /// With the id of its noun, and its fields.
    Record(&'static str, &'static [(&'static str, Shape)]),
}

/// The strings that a text can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Any,
    Card,
    Effect,
    Skill,
    /// A skill or a card.
    Cause,
    Option,
    /// With the id of its noun.
    Fixed(&'static str, &'static [&'static str]),
}

impl Shape {
    /// The id of the word for it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Unknown => "value",
            Self::Flag => "flag",
            Self::Number | Self::Rank => "number",
            Self::Text(_) => "text",
            Self::Seat => "seat",
            Self::Card => "card",
            Self::List(_) => "list",
            Self::Record(noun, _) => noun,
        }
    }
}

/// Where the game calls a function from: a set of timings and of other occasions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub(crate) u128);

impl Places {
    /// A condition, a rule or a modifier, which may only query.
    pub const RULE: Self = Self(1 << 127);

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A function that the manifest names.
pub struct Entry<'a> {
    pub function: &'a str,
    pub told: &'static [Shape],
    pub place: Places,
    /// For the `when` of a trigger that fires only for its owner's events.
    pub owned: Option<Owned<'a>>,
}

#[derive(Clone, Copy)]
pub struct Owned<'a> {
    pub timing: &'a str,
    /// The field of what it is told that is always `me`, or `None` if that itself is.
    pub field: Option<&'static str>,
}

/// What the rules know of one mod's scripts.
pub trait Guide {
    fn entries(&self) -> Vec<Entry<'_>>;

    /// What a function under this key of a selection is told.
    fn rule(&self, key: &str) -> Option<&'static [Shape]>;

    fn result(&self, word: &Word) -> Shape;

    /// What this parameter of a word must be.
    fn parameter(&self, name: &str) -> Shape;

    /// What this field is in whichever of the game's values has it.
    fn any_field(&self, name: &str) -> Shape;

    /// A field of a record, or a property of a seat, a card or a list.
    fn field(&self, of: Shape, name: &str) -> Result<Shape, Why>;

    /// Whether such a text can ever be this.
    fn check_text(&self, vocabulary: Vocabulary, text: &str) -> Result<(), Why>;

    fn check_argument(&self, parameter: &str, text: &str) -> Result<(), Why>;

    /// Whether the word does anything in any of these places. `first` is its first argument, if that is a string.
    fn check_place(&self, word: &Word, first: Option<&str>, places: Places) -> Result<(), Why>;
}

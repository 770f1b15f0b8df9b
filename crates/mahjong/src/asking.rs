//! What a seat is asked, and how it answers.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Offered, Suit, Tile, Tiles, Wait};

/// How many tiles are swapped.
pub(crate) const SWAPPED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prompt {
    /// Three tiles of one suit.
    Swap,
    Void,
    /// Win, kong or discard.
    Turn,
    /// Put to every other active seat, whatever they hold.
    Claim(Offered),
    /// Whether they have read the settlement. The answer is to pass.
    NextRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Swap(Tiles),
    Void(Suit),
    Discard(Tile),
    Pung,
    Kong(Tile),
    Win,
    Pass,
}

/// One step of an answer. Only a swap takes more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Hash)]
pub enum Pick {
    Tile(Tile),
    Suit(Suit),
    Pung,
    Kong(Tile),
    Win,
    Pass,
}

/// What can be picked next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(pub Vec<Choice>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub pick: Pick,
    pub barred: Option<Reason>,
    /// Those that discarding this tile would leave.
    pub waits: Vec<Wait>,
}

macro_rules! reasons {
    ($($(#[$doc:meta])* $variant:ident $id:literal,)*) => {
        /// The rule that an answer breaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Reason { $($(#[$doc])* $variant,)* }

        impl Reason {
            pub const IDS: &[&str] = &[$($id),*];

            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }
    };
}

reasons! {
    /// A discard from a seat that is being asked something else.
    OutOfTurn "out_of_turn",
    NotHeld "not_held",
    /// A pung, kong or win when no tile is on offer for it.
    NothingToClaim "nothing_to_claim",
    /// Any other answer to a question that was not asked.
    NotAsked "not_asked",
    TooFewCopies "too_few_copies",
    VoidFirst "void_first",
    VoidSuit "void_suit",
    Wild "wild",
    WallEmpty "wall_empty",
    AfterPung "after_pung",
    Incomplete "incomplete",
    PassedWin "passed_win",
    NotThreeOfASuit "not_three_of_a_suit",
    /// A pung, or a discard or kong of any tile but the drawn one, by somebody who has won.
    Locked "locked",
    /// A winner's kong.
    ChangesWaits "changes_waits",
}

impl Choices {
    pub fn open(&self) -> impl Iterator<Item = Pick> {
        self.0.iter().filter(|choice| choice.barred.is_none()).map(|choice| choice.pick)
    }

    pub fn find(&self, pick: Pick) -> Option<&Choice> {
        self.0.iter().find(|choice| choice.pick == pick)
    }
}

impl Answer {
    /// What these picks come to, once there are enough of them.
    pub fn of(prompt: Prompt, picks: &[Pick]) -> Option<Self> {
        Some(match (prompt, picks) {
            (Prompt::Swap, &[Pick::Tile(a), Pick::Tile(b), Pick::Tile(c)]) => {
                Self::Swap([a, b, c].into_iter().collect())
            }
            (Prompt::Swap, _) => return None,
            (_, &[Pick::Tile(tile)]) => Self::Discard(tile),
            (_, &[Pick::Suit(suit)]) => Self::Void(suit),
            (_, &[Pick::Kong(tile)]) => Self::Kong(tile),
            (_, [Pick::Pung]) => Self::Pung,
            (_, [Pick::Win]) => Self::Win,
            (_, [Pick::Pass]) => Self::Pass,
            _ => return None,
        })
    }

    pub(crate) fn from_words(words: &str) -> Option<Self> {
        Some(match words.split_once(' ').unwrap_or((words, "")) {
            ("swap", tiles) => Self::Swap(tiles.parse().ok()?),
            ("void", letter) => {
                Self::Void(Suit::ALL.into_iter().find(|suit| letter.parse() == Ok(suit.letter()))?)
            }
            ("discard", tile) => Self::Discard(tile.parse().ok()?),
            ("kong", tile) => Self::Kong(tile.parse().ok()?),
            ("pung", "") => Self::Pung,
            ("win", "") => Self::Win,
            ("pass", "") => Self::Pass,
            _ => return None,
        })
    }
}

/// As it is stored.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(tiles) => write!(f, "swap {tiles}"),
            Self::Void(suit) => write!(f, "void {}", suit.letter()),
            Self::Discard(tile) => write!(f, "discard {tile}"),
            Self::Kong(tile) => write!(f, "kong {tile}"),
            Self::Pung => f.write_str("pung"),
            Self::Win => f.write_str("win"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

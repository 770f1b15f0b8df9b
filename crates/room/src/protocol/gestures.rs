//! What players say without words.

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet};

use super::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    Throw { thing: Thing, at: Seat },
    Emoji(Emoji),
}

words! {
    Thing {
        Flower = "flower",
        Egg = "egg",
        Shoe = "shoe",
    }
}

words! {
    Emoji {
        Smile = "smile",
        Laugh = "laugh",
        Cry = "cry",
        Angry = "angry",
        Think = "think",
        Sweat = "sweat",
        Praise = "praise",
        Sleep = "sleep",
    }
}

impl Gesture {
    /// Whether this seat can make it at a table of so many. A thing is thrown at some other seat.
    pub fn is_possible(self, from: Seat, seats: usize) -> bool {
        let table = SeatSet::table(seats.min(Seat::LIMIT));
        table.contains(from)
            && match self {
                Self::Throw { at, .. } => table.without(from).contains(at),
                Self::Emoji(_) => true,
            }
    }
}

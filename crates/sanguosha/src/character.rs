//! Plain facts about a character and their turn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kingdom {
    Wei,
    Shu,
    Wu,
    Qun,
}

impl Kingdom {
    pub fn id(self) -> &'static str {
        ["wei", "shu", "wu", "qun"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub enum Gender {
    Male,
    Female,
}

impl Gender {
    pub fn id(self) -> &'static str {
        ["male", "female"][self as usize]
    }
}

/// Kept apart from HP, since a skill can keep a character alive at 0.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub enum Life {
    Alive,
    Dying,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub enum Phase {
    Preparation,
    Judgement,
    Draw,
    Play,
    Discard,
    Finish,
}

impl Phase {
    pub const ALL: [Self; 6] =
        [Self::Preparation, Self::Judgement, Self::Draw, Self::Play, Self::Discard, Self::Finish];

    pub fn id(self) -> &'static str {
        ["preparation", "judgement", "draw", "play", "discard", "finish"][self as usize]
    }
}

//! Plain facts about a character and their turn.

use serde::{Deserialize, Serialize};

use super::ids::{GeneralId, SkillId};

pub(crate) const MAX_HP: i16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kingdom {
    Wei,
    Shu,
    Wu,
    Qun,
    /// Only printed: a god's player chooses one of the others.
    God,
}

impl Kingdom {
    pub(crate) const MORTAL: [Self; 4] = [Self::Wei, Self::Shu, Self::Wu, Self::Qun];

    pub fn id(self) -> &'static str {
        ["wei", "shu", "wu", "qun", "god"][self as usize]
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

/// The avatar (化身) that a character shows, and the skill borrowed from it.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub general: GeneralId,
    pub skill: Option<SkillId>,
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

/// Which of a seat's generals. A seat with only one has a main.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub enum GeneralSlot {
    /// 主将
    Main,
    /// 副将
    Deputy,
}

impl GeneralSlot {
    pub const ALL: [Self; 2] = [Self::Main, Self::Deputy];

    pub fn id(self) -> &'static str {
        ["main", "deputy"][self as usize]
    }
}

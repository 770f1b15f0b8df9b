//! Roles, and the sides that they win with.

use serde::{Deserialize, Serialize};
use taoyuan_game::SeatSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Role {
    /// 主公
    Lord,
    /// 忠臣
    Loyalist,
    /// 反贼
    Rebel,
    /// 内奸
    Renegade,
    /// The team of the first and last seats in 2v2.
    Dragon,
    Tiger,
    /// 地主
    Landlord,
    /// 农民
    Peasant,
}

impl Role {
    pub const IDENTITY: [Self; 4] = [Self::Lord, Self::Loyalist, Self::Rebel, Self::Renegade];
    pub const ALL: &[Self] = &[
        Self::Lord,
        Self::Loyalist,
        Self::Rebel,
        Self::Renegade,
        Self::Dragon,
        Self::Tiger,
        Self::Landlord,
        Self::Peasant,
    ];

    pub fn id(self) -> &'static str {
        ["lord", "loyalist", "rebel", "renegade", "dragon", "tiger", "landlord", "peasant"][self as usize]
    }

    /// How many of this role an identity table of `players` usually has.
    pub fn count(self, players: usize) -> usize {
        let counts = match players {
            2 => [1, 0, 1, 0],
            3 => [1, 0, 1, 1],
            4 => [1, 1, 1, 1],
            5 => [1, 1, 2, 1],
            6 => [1, 1, 3, 1],
            7 => [1, 2, 3, 1],
            8 => [1, 2, 4, 1],
            9 => [1, 3, 4, 1],
            10 => [1, 3, 4, 2],
            _ => [0; 4],
        };
        counts.get(self as usize).copied().unwrap_or(0)
    }
}

impl std::str::FromStr for Role {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().copied().find(|role| role.id().eq_ignore_ascii_case(id));
        found.ok_or(
            "the roles are lord, loyalist, rebel and renegade; dragon and tiger in 2v2; landlord and peasant",
        )
    }
}

/// The side that won.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub enum Side {
    Lord,
    Rebel,
    Renegade,
    Dragon,
    Tiger,
    Landlord,
    Peasant,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a drawn game.
    pub side: Option<Side>,
    pub winners: SeatSet,
}

impl Outcome {
    pub(crate) const DRAW: Self = Self { side: None, winners: SeatSet::EMPTY };
}

//! What a table may choose before a game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ids::GeneralId;

/// The fewest and the most players that a table can have.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=MAX_PLAYERS;
pub(crate) const MAX_PLAYERS: usize = 10;

/// The ways in which a table may depart from the usual set-up. Settings and servers store it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// The ids of generals that nobody is offered, not even as an avatar.
    pub banned: BTreeSet<String>,
    /// How many generals a seat is offered, if not the usual number.
    pub offered: Option<usize>,
    /// At identity tables of six or more.
    pub two_renegades: bool,
    /// 手气卡: each seat may exchange its first hand, once.
    pub redraw: bool,
    /// Whether the lord gets the extra HP. `None` gives it at tables of five or more.
    pub lord_bonus: Option<bool>,
    /// 自由选将: every seat chooses among all the generals.
    pub free_choice: bool,
    /// A standard general sits out if the packs have another version of that person.
    pub revised: bool,
    #[serde(default = "Lords::unless_stored")]
    pub lords: Lords,
    /// In Kingdom Wars, without 首亮: the first to reveal a general draws nothing.
    pub no_first_reveal: bool,
    /// In Kingdom Wars, without 鏖战.
    pub no_last_stand: bool,
    /// 统率: in 3v3 a camp sees all its hands, and a person who is its commander plays its three seats.
    pub commanded: bool,
}

/// Which generals the lord is always offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lords {
    /// Those that their packs list, and all who have a lord skill.
    #[default]
    All,
    /// Only those that their packs list. No new game is dealt so, but stored ones must be dealt as they were.
    Listed,
}

impl Lords {
    /// For a stored game that does not say.
    pub fn unless_stored() -> Self {
        Self::Listed
    }
}

impl HouseRules {
    pub const OFFERED: std::ops::RangeInclusive<usize> = 1..=12;

    pub(crate) fn offered(&self) -> usize {
        self.offered.unwrap_or(3)
    }
}

/// Which generals a seat may choose from, when it is not dealt the usual few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Any that is not yet taken.
    Free,
    Only(GeneralId),
}

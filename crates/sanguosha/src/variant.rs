//! Which Sanguosha a table plays. Settings and records store it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::setup::{Setup, SetupError};
use crate::terms::{HouseRules, Mode};

const USUAL_PLAYERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    pub mode: Mode,
    pub packs: BTreeSet<String>,
    pub house: HouseRules,
}

impl Default for Variant {
    fn default() -> Self {
        Self { mode: Mode::default(), packs: ["standard".to_owned()].into(), house: HouseRules::default() }
    }
}

impl Variant {
    /// For this many players, or for the mode's usual number.
    pub fn setup(&self, players: Option<usize>) -> Result<Setup, SetupError> {
        let players = players.unwrap_or(self.mode.nearest_size(USUAL_PLAYERS));
        Setup::new(self.mode, players, self.house.clone())
    }
}

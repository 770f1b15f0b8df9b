//! What the rules work out about a seat.

use serde::{Deserialize, Serialize};
use taoyuan_game::Seat;

use super::house::MAX_PLAYERS;

/// Values that the rules work out, so that a client need not.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub struct Readings {
    pub range: u8,
    pub hand_limit: usize,
    pub(crate) distances: [u8; MAX_PLAYERS],
}

impl Readings {
    /// `None` to oneself, and to or from the dead.
    pub fn distance_to(&self, seat: Seat) -> Option<u8> {
        self.distances.get(seat.index()).copied().filter(|&distance| distance > 0)
    }
}

//! What a player can tell the table in a form that bots understand.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Everyone hears it, and it need not be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// "Attack him."
    Attack(Seat),
    SaveMe,
    /// "I have a Peach."
    CanHeal,
}

//! Finding generals, and other things, by whatever a player types.

mod keywords;
mod reading;
mod roster;

pub use keywords::{Fit, Keywords, Search};
pub use roster::{Filter, Roster};

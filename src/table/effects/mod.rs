//! Passing effects that both games use: lines to targets, a skill's name, a hit, a number.

mod motions;
mod showing;

pub(crate) use showing::{SeatPiece, Show, VERDICT, arrow, prepare, scatter};

//! The parts of a game in play, as plain data. What changes them is in `flow`.

mod cards;
mod instances;
mod listening;
mod player;
mod position;
mod turn_log;

pub(crate) use cards::{Card, Cards, Move, Moves, Placed, Zones, copied, placed};
pub(crate) use instances::{GeneralSlot, Instance, Instances, Memory, Origin, Standing, Until};
pub(crate) use listening::{Sorts, Timing, Timings};
pub(crate) use player::{Avatars, Player};
pub use position::Position;
pub(crate) use position::{Bookmark, Expiry, Kept, Rest, SeatPosition};
pub(crate) use turn_log::{Deed, Entry, Note, Serial, Span, TurnLog};

//! The parts of a game in play, as plain data. What changes them is in `flow`.

mod cards;
mod generals;
mod instances;
mod listening;
mod player;
mod position;
mod turn_log;

pub(crate) use cards::{Card, Cards, Move, Moves, Placed, Zones, copied, placed};
pub(crate) use generals::{Drafted, Pair, Paired};
pub(crate) use instances::{Instance, Instances, Memory, Origin, Standing, Until};
pub(crate) use listening::{Effects, Index, Sorts, Timing, Timings};
pub(crate) use player::{Avatars, Player, Told};
pub(crate) use position::Bookmark;
pub use position::{Expiry, GeneralName, Kept, Position, Rest, SeatPosition};
pub(crate) use turn_log::{Deed, Entry, Note, Serial, Span, TurnLog};

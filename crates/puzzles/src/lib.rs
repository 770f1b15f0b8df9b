//! Puzzles (残局): positions in which one seat must win before its turn is out, whatever the others answer.
//!
//! The format and the rules are described in `docs/puzzles.md`.

mod answers;
mod collection;
mod culprit;
mod draft;
mod fault;
mod perfect;
mod proof;
mod puzzle;
mod search;
mod solver;

pub use collection::{Folder, Listed};
pub use draft::{Berth, Change, Draft, Lasting, Place, SeatChange};
pub use fault::Fault;
pub use perfect::Perfect;
pub use proof::Proof;
pub use puzzle::Puzzle;
pub use solver::{Bound, Solver, Verdict};

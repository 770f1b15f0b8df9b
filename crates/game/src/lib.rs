//! What every game at a Taoyuan table has in common: seats, prompts, chance,
//! the [`Game`] and [`Bot`] traits, and the conformance test that a game must pass.

mod advice;
mod chance;
mod conformance;
mod game;
mod hosted;
mod punctuation;
mod seat;
mod selfplay;
mod signal;

pub use advice::{Advice, Expectation, Regret, Reviewer, RunnerUp, Sequel, percent};
pub use chance::{Chance, Seed};
pub use conformance::{Fault, Testable};
pub use game::{Bot, Events, Game, PromptId, Refusal, Status, Thought, Wait, WaitKind};
pub use hosted::{Deed, Hosted, Switch, Wire};
pub use punctuation::plain_punctuation;
pub use seat::{Seat, SeatSet, Viewer};
pub use selfplay::{Ending, Playout, STUCK_AFTER, Scrutiny, play_out};
pub use signal::Signal;

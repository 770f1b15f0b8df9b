//! What every game at a Taoyuan table has in common: seats, prompts, chance,
//! the [`Game`] and [`Bot`] traits, and the conformance test that a game must pass.

mod advice;
mod chance;
mod conformance;
mod game;
mod hosted;
mod message;
mod notation;
mod seat;
mod selfplay;
mod signal;

pub use advice::{Advice, Expectation, Regret, Reviewer, RunnerUp, Sequel, percent};
pub use chance::{Chance, Seed};
pub use conformance::{Fault, Testable};
pub use game::{Bot, Events, Game, PromptId, Refusal, Status, Thought, Wait, WaitKind};
pub use hosted::{Deed, Hosted, Switch, Wire};
pub use message::Message;
pub use notation::{Flaw, Misreading, Turn, find_in_ron, misreading, nearest, plain_punctuation, read_ron};
pub use seat::{Seat, SeatSet, Viewer};
pub use selfplay::{Ending, Playout, STUCK_AFTER, Scrutiny, play_out, play_out_while};
pub use signal::Signal;

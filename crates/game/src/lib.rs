//! What every game at a Taoyuan table has in common: seats, prompts, chance,
//! the [`Game`] and [`Bot`] traits, and the conformance test that a game must pass.

mod chance;
mod conformance;
mod game;
mod hosted;
mod punctuation;
mod seat;
mod selfplay;

pub use chance::{Chance, Seed};
pub use conformance::{Fault, Testable};
pub use game::{Advice, Bot, Events, Game, PromptId, Refusal, Status, Thought, Wait, WaitKind};
pub use hosted::{Deed, Hosted, Switch, Wire};
pub use punctuation::plain_punctuation;
pub use seat::{Seat, SeatSet, Viewer};
pub use selfplay::{Ending, Playout, STUCK_AFTER, Scrutiny, play_out};

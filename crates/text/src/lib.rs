//! Events and prompts as sentences, for the window and the terminal alike.

mod dump;
mod hints;
mod log;
mod mahjong;
mod mistakes;
mod mods;
mod names;
mod phrase;
mod prompts;
mod search;
mod signals;

pub use log::{Line, Tone};
pub use mahjong::Announcer;
pub use mistakes::MistakeWords;
pub use mods::SanguoshaWords;
pub use names::{Aliases, Narrator};
pub use phrase::Span;
pub use search::{Filter, Fit, Keywords, Roster, Search};

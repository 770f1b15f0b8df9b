//! The game in words, for the window and the terminal alike.
//!
//! Sentences live in the Fluent files under `assets/i18n`.

mod catalog;
mod language;
mod log;
mod mahjong;
mod mods;
mod names;
mod prompts;
mod width;

pub use catalog::{Arg, Text};
pub use language::Language;
pub use log::{Line, Tone};
pub use mahjong::Announcer;
pub use names::{Aliases, Narrator};
pub use width::half_width;

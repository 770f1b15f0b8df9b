//! The game in words, for the window and the terminal alike.
//!
//! Sentences live in the Fluent files under `assets/i18n`. This crate also reads
//! text files in the encodings that people really save them in.

mod catalog;
mod file;
mod language;
mod log;
mod mahjong;
mod mods;
mod names;
mod prompts;

pub use catalog::{Arg, Text};
pub use file::{
    ReadError, check_writable, decode_text, half_width, read_text_file, read_text_within, rename, write_file,
};
pub use language::Language;
pub use log::{Line, Tone};
pub use mahjong::Announcer;
pub use names::{Aliases, Narrator};

//! Four-player mahjong: a match as a value, its presets, and its bots. `docs/mahjong.md` has the rules.
//!
//! The game changes its table only by applying its own [`Event`]s to a [`View`] that sees everything,
//! so a player's view is built by the very same code.

mod asking;
mod bots;
mod event;
mod game;
mod rules;
mod scoring;
mod settlement;
mod shape;
mod tile;
mod tiles;
mod view;
mod wall;

pub use asking::{Answer, Choice, Choices, Pick, Prompt, Reason};
pub use bots::{Critic, Motive, Strength, suggest_swap, suggest_void};
pub use event::{Direction, Event, Kong, Source};
pub use game::{Mahjong, SEATS, Sight, Standing};
pub use rules::{Cause, Fan, OptionError, Options, Preset, PresetError, Rules};
use rules::{Condition, NextDealer};
pub use scoring::{Score, Wait};
pub use settlement::{Payment, Why};
pub use shape::{is_complete, waits};
pub use tile::{Suit, Tile};
pub use tiles::{NotationError, Tiles};
pub use view::{Meld, Offered, SeatView, View, Win};

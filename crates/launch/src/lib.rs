//! Starts games, locally and on a server. The window and the terminal share this, so that
//! the same flags and seed give the same game in both.

mod dealer;
mod flags;
mod games;
mod local;
mod mahjong;
mod mods;
mod record;
mod sanguosha;
mod seed;
mod thinkers;

use std::path::PathBuf;

use taoyuan_files::ReadError;
use taoyuan_mahjong::OptionError;
use taoyuan_sanguosha::modding::{ModFault, ModSource};
use taoyuan_sanguosha::{ContentError, ScenarioError, SetupError};

pub use dealer::Games;
pub use flags::{QuickGame, VariantFlags};
pub use games::{AnyLocalGame, AnyRecord, AnyVariant, ByGame, GameName, Playable};
pub use local::{LocalGame, Resumed};
pub use mahjong::{HouseRule, HouseRuleError, Presets};
pub use mods::{Delivery, Installed, ModListing, Mods, write_starter_mod};
pub use record::{
    Archive, Divergence, Filed, Outcome, Record, RecordError, Recorder, SeatSummary, Shelf, Snapshot,
    Summary, Timeline,
};
pub use sanguosha::{GeneralWish, Lesson, Misstep, Variant, Wishes};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no general called {0:?}; `taoyuan-cli list generals` shows them all")]
    UnknownGeneral(String),
    #[error("{0}")]
    Mode(String),
    #[error("{flag} is not for {}; is --game right?", game.id())]
    OtherGame { flag: &'static str, game: GameName },
    #[error("mahjong is for four players")]
    NotFour,
    #[error(transparent)]
    Options(#[from] OptionError),
    #[error("{0:?}: {1}")]
    HouseRule(PathBuf, HouseRuleError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("its seed is not 64 hexadecimal digits")]
    Seed,
    #[error("today's rules no longer give this game: {0}")]
    Diverged(Divergence),
    #[error("that seat has nothing left to play")]
    NothingToPlay,
    /// [`Mods::trust`] these, if the player agrees, and try again.
    #[error("it has scripts that are not from this computer")]
    Untrusted(Vec<ModSource>),
    #[error("its mod {:?} does not compile: {}", .0, .1.iter().take(1).map(ModFault::to_string).collect::<String>())]
    Scripts(String, Vec<ModFault>),
}

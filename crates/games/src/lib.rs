//! Starts games, locally and on a server. The window and the terminal share this, so that
//! the same flags and seed give the same game in both.

mod dealer;
mod flags;
mod list;
mod local;
mod mahjong;
mod playable;
mod receiving;
mod recording;
mod review;
mod sanguosha;
mod thinkers;

use std::path::PathBuf;

use taoyuan_files::ReadError;
use taoyuan_mahjong::OptionError;
use taoyuan_records::{DealError, Divergence, RecordError};
use taoyuan_sanguosha::{ContentError, ScenarioError, SetupError};
use taoyuan_text::MistakeWords;
use taoyuan_words::Text;

pub use dealer::Games;
pub use flags::{QuickGame, VariantFlags};
pub use list::{AnyLocalGame, AnyRecord, AnyVariant, ByGame, GameName};
pub use local::{LocalGame, Resumed};
pub use mahjong::{HouseRule, HouseRuleError, Presets};
pub use playable::{Playable, Told};
pub use receiving::Receipt;
pub use recording::{online_record, owed_record, record_of_bots, record_of_room};
pub use review::{Misstep, Reviewed, review};
pub use sanguosha::{Lesson, Wishes};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Deal(#[from] DealError),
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
    Record(#[from] RecordError),
    #[error("today's rules no longer give this game: {0}")]
    Diverged(Divergence),
    #[error("that seat has nothing left to play")]
    NothingToPlay,
}

impl LaunchError {
    /// In the player's language, where it is about a file.
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Deal(DealError::Scenario(error)) => text.scenario_error(error),
            Self::Deal(DealError::Content(error)) => text.content_error(error),
            Self::HouseRule(path, error) => format!("{path:?}: {}", error.describe(text)),
            Self::Read(error) => text.message(&error.flaw().message()),
            Self::Record(error) => error.describe(text),
            error => error.to_string(),
        }
    }
}

macro_rules! from_dealing {
    ($($error:ty),*) => {$(
        impl From<$error> for LaunchError {
            fn from(error: $error) -> Self {
                Self::Deal(error.into())
            }
        }
    )*};
}

from_dealing!(ContentError, ScenarioError, SetupError);

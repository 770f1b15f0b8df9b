//! Starts games, locally and on a server. The window and the terminal share this, so that
//! the same flags and seed give the same game in both.

mod dealer;
mod lesson;
mod local;
mod mods;
mod origin;
mod record;
mod variant;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_bots::Level;
use taoyuan_room::{Chair, Message, Pace, Room};
use taoyuan_sanguosha::modding::{ModFault, ModSource};
use taoyuan_sanguosha::{Content, ContentError, Role, Sanguosha, ScenarioError, SetupError};
use taoyuan_table::{Seat, SeatSet, Seed};
use taoyuan_text::ReadError;

pub use dealer::Games;
pub use lesson::Lesson;
pub use local::{LocalGame, Resumed};
pub use mods::{Delivery, Installed, ModListing, Mods, write_starter_mod};
pub use record::{
    Archive, Divergence, Filed, Misstep, Record, RecordError, Recorder, SeatSummary, Shelf, Snapshot,
    Summary, Timeline,
};
pub use variant::{Variant, VariantFlags};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no general called {0:?}; `taoyuan-cli list generals` shows them all")]
    UnknownGeneral(String),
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum GameName {
    #[default]
    Sanguosha,
}

/// The flags that describe a game against bots.
#[derive(Clone, Debug, clap::Args)]
pub struct QuickGame {
    /// Which game to play
    #[arg(long, value_enum, value_name = "G")]
    game: Option<GameName>,
    /// 2 to 10 [default: 8, or as many as the mode has]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The same seed and answers give the same game [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Your general, by id or by name. Its pack joins the game [default: choose among a few]
    #[arg(long, value_name = "ID")]
    general: Option<String>,
    /// lord, loyalist, rebel or renegade; dragon or tiger; landlord or peasant [default: a random one]
    #[arg(long, value_name = "R")]
    role: Option<Role>,
    /// random, easy, normal or hard [default: normal]
    #[arg(long, value_name = "LEVEL")]
    bots: Option<Level>,
}

impl QuickGame {
    pub fn wishes(&self, variant: &VariantFlags, mods: &Mods) -> Result<Wishes, LaunchError> {
        Ok(Wishes {
            variant: variant.variant(mods)?,
            players: self.players,
            people: 1,
            level: self.bots.unwrap_or(Wishes::default().level),
            role: self.role,
            general: self.general.clone().map_or(GeneralWish::Dealt, GeneralWish::Named),
            seed: self.seed,
        })
    }
}

/// What the player wants of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wishes {
    pub variant: Variant,
    /// `None` for the mode's usual number.
    pub players: Option<usize>,
    /// How many share the screen. With several, their roles are random.
    pub people: usize,
    pub level: Level,
    pub role: Option<Role>,
    pub general: GeneralWish,
    pub seed: Option<u64>,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            players: None,
            people: 1,
            level: Level::Normal,
            role: None,
            general: GeneralWish::Dealt,
            seed: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GeneralWish {
    /// One of the usual few.
    Dealt,
    Free,
    Named(String),
}

/// Puts a game in a room, with bots wherever there are no people.
fn seat_bots(
    game: Sanguosha,
    people: SeatSet,
    level: Level,
    pace: Pace,
    seed: Seed,
    now: Duration,
) -> Room<Sanguosha> {
    // Whatever the opponents' level, 托管 plays sensibly and at once.
    let chair = |seat| {
        if people.contains(seat) {
            Chair::person(Level::Normal.bot(&game, seat, seed))
        } else {
            Chair::bot(level.bot(&game, seat, seed))
        }
    };
    let room = Room::new(game.clone(), chair, pace, seed.derive(Seat::LIMIT as u64 + 1), now);
    // Where bots are given no time, as in the terminal, there is nothing to do but wait for them.
    if pace.think.is_zero() && pace.timers.is_none() { room } else { room.thinking_on(rayon::spawn) }
}

/// Keeps a client's content in step with the additions among a game's messages. Says whether they made sense.
pub fn follow_additions(content: &mut Arc<Content>, messages: &[Message<Sanguosha>]) -> bool {
    let latest =
        messages.iter().rev().find_map(|it| if let Message::Additions(it) = it { Some(it) } else { None });
    latest.is_none_or(|additions| Content::of_additions(additions).map(|new| *content = new).is_some())
}

/// The folder for settings and other stored things: the one named, or else the platform's own place.
pub fn data_folder(named: Option<&Path>) -> PathBuf {
    let platforms_own =
        || directories::ProjectDirs::from("", "", "Taoyuan").map(|dirs| dirs.data_dir().to_owned());
    named.map(Path::to_owned).or_else(platforms_own).unwrap_or_else(|| ".".into())
}

//! Starts games, locally and on a server. The window and the terminal share this, so that
//! the same flags and seed give the same game in both.

mod dealer;
mod variant;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use taoyuan_bots::Level;
use taoyuan_room::{Chair, Message, Pace, Room};
use taoyuan_sanguosha::{Content, ContentError, Offer, Role, Sanguosha, Scenario, ScenarioError, SetupError};
use taoyuan_table::{Chance, Game, Seat, SeatSet, Seed, Viewer};
use taoyuan_text::{Aliases, ReadError, read_text_file};

pub use dealer::Games;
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
    /// random, easy or normal [default: normal]
    #[arg(long, value_name = "LEVEL")]
    bots: Option<Level>,
}

impl QuickGame {
    pub fn wishes(&self, variant: &VariantFlags) -> Result<Wishes, LaunchError> {
        Ok(Wishes {
            variant: variant.variant()?,
            players: self.players,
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
            level: Level::Normal,
            role: None,
            general: GeneralWish::Dealt,
            seed: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GeneralWish {
    /// One of the usual few.
    Dealt,
    Free,
    Named(String),
}

/// A room with one person in it.
#[non_exhaustive]
pub struct LocalGame {
    pub room: Room<Sanguosha>,
    pub content: Arc<Content>,
    /// The person's seat.
    pub seat: Seat,
    pub seed: u64,
}

/// Short enough to read off the screen and type in again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl LocalGame {
    /// Bots take `think` over each of their moves.
    pub fn deal(wishes: &Wishes, think: Duration) -> Result<Self, LaunchError> {
        let (mut variant, mut named) = (wishes.variant.clone(), None);
        if let GeneralWish::Named(name) = &wishes.general {
            let all = Content::load(["all"])?;
            let general = Aliases::load()
                .general(&all, name)
                .ok_or_else(|| LaunchError::UnknownGeneral(name.clone()))?;
            variant.packs.insert(all.general(general).pack.clone());
            named = Some(all.general(general).id.clone());
        }
        let content = variant.content()?;
        let offer = match wishes.general {
            GeneralWish::Free => Some(Offer::Free),
            _ => named.and_then(|id| content.find_general(&id)).map(Offer::Only),
        };
        let seed = wishes.seed.unwrap_or_else(random_seed);
        let mut setup = variant.setup(wishes.players)?;
        let seat = setup.reserve(
            wishes.role,
            offer,
            &mut Chance::new(Seed::from(seed).derive(Seat::LIMIT as u64)),
        )?;
        Ok(Self::seat(Sanguosha::new(content, &setup, seed.into())?, seat, seed, wishes.level, think))
    }

    /// Plays on from a scenario's position, in the seat whose turn it is.
    pub fn from_scenario(path: &Path, wishes: &Wishes, think: Duration) -> Result<Self, LaunchError> {
        let aliases = Aliases::load();
        let game = Scenario::parse(&read_text_file(path)?)?.start(&|name| aliases.ids(name))?;
        let seat = game.view(Viewer::Spectator).turn.unwrap_or(Seat::FIRST);
        Ok(Self::seat(game, seat, wishes.seed.unwrap_or_else(random_seed), wishes.level, think))
    }

    fn seat(game: Sanguosha, seat: Seat, seed: u64, level: Level, think: Duration) -> Self {
        let content = game.content().clone();
        let room = seat_bots(
            game,
            SeatSet::only(seat),
            level,
            Pace { think, timers: None },
            seed.into(),
            Duration::ZERO,
        );
        Self { room, content, seat, seed }
    }

    /// Hands over the messages that are waiting for the person.
    pub fn collect(&mut self) -> Vec<Message<Sanguosha>> {
        self.room.collect(Viewer::Seat(self.seat))
    }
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
    // Whatever the opponents' level, 托管 plays as well as it can.
    let chair = |seat| {
        if people.contains(seat) {
            Chair::person(Level::Normal.bot(&game, seat, seed))
        } else {
            Chair::bot(level.bot(&game, seat, seed))
        }
    };
    Room::new(game.clone(), chair, pace, seed.derive(Seat::LIMIT as u64 + 1), now)
}

/// The folder for settings and other stored things: the one named, or else the platform's own place.
pub fn data_folder(named: Option<&Path>) -> PathBuf {
    let platforms_own =
        || directories::ProjectDirs::from("", "", "Taoyuan").map(|dirs| dirs.data_dir().to_owned());
    named.map(Path::to_owned).or_else(platforms_own).unwrap_or_else(|| ".".into())
}

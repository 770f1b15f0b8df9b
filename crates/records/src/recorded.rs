//! What records need of a game.

use std::fmt::Debug;

use taoyuan_game::{Hosted, Seat, Viewer, Wire};
use taoyuan_mods::Mods;
use taoyuan_room::{Entry, Message};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{ContentError, ScenarioError, SetupError};

use crate::{RecordError, Summary};

/// Why a stored beginning gives no game.
#[derive(Debug, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no general called {0:?}; `taoyuan-cli list generals` shows them all")]
    UnknownGeneral(String),
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    #[error("its seed is not 64 hexadecimal digits")]
    Seed,
    /// [`Mods::trust`] these, if the player agrees, and try again.
    #[error("it has scripts that are not from this computer")]
    Untrusted(Vec<ModSource>),
}

/// A game whose views and events have ids in them. The defaults are for one that has no mods.
pub trait Named: Hosted + Sync {
    /// What gives the ids their meaning.
    type Names: Clone + Debug + Send + Sync + 'static;

    fn names(&self) -> Self::Names;

    /// Keeps a client's names in step with the additions among some messages. Says whether they made sense.
    fn follow_additions(_names: &mut Self::Names, _messages: &[Message<Self>]) -> bool {
        true
    }

    /// While `work` runs, ids are written and read as their names.
    fn by_name<T>(_names: &Self::Names, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Every edition of the mods among them.
    fn mods(_names: &Self::Names) -> Vec<ModSource> {
        Vec::new()
    }

    /// The names that a record uses, with no script run. `editions` reads its mods.
    fn described(
        packs: &[String],
        editions: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<Self::Names, RecordError>;

    /// The same names, fit to play by.
    fn compiled(packs: &[String], sources: &[ModSource], mods: &Mods) -> Result<Self::Names, DealError>;
}

/// A game that can be stored and dealt again.
pub trait Recorded: Named {
    /// As records and rooms spell it.
    const ID: &'static str;
    /// All that is needed to deal it again.
    type Origin: Wire + Clone + Debug;
    /// Where a save goes on from if its answers no longer verify.
    type Position: Wire + Clone + Debug + PartialEq;

    fn origin_at(origin: &Self::Origin, position: Self::Position) -> Self::Origin;

    /// The seed, if it is one that a player can type.
    fn number(origin: &Self::Origin) -> Option<u64>;

    /// The game at its first prompt, and the seats for people.
    fn start(origin: &Self::Origin, names: &Self::Names) -> Result<(Self, Vec<Seat>), DealError>;

    /// From now on, it must have a [`position`](Self::position) whenever it can.
    fn keep_positions(&mut self) {}

    fn position(&self) -> Option<Self::Position>;

    /// Fills in how the game stands.
    fn summarise(&self, summary: &mut Summary);

    /// A file that plays these answers again from a position.
    fn bug_report(_position: &Self::Position, _packs: &[String], _answers: &[Entry]) -> Option<String> {
        None
    }

    /// As much of a view that sees everything as `viewer` may know, after these events.
    fn restricted(
        view: Self::View,
        viewer: Viewer,
        names: &Self::Names,
        past: (&Self::View, &[Self::Event]),
    ) -> Self::View;
}

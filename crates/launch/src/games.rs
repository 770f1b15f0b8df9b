//! The games that there are, and what rooms, records and screens need of each.

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_bots::Level;
use taoyuan_mahjong::{Mahjong, Rules};
use taoyuan_room::{Entry, Message, RoomOptions};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_table::{Bot, Hosted, Refusal, Seat, SeatSet, Seed, Testable, Viewer, Wire};
use taoyuan_text::{Line, Text};

use crate::seed::StoredSeed;
use crate::{LaunchError, LocalGame, Mods, Record, RecordError, Summary, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
pub enum GameName {
    #[default]
    Sanguosha,
    Mahjong,
}

impl GameName {
    pub const ALL: [Self; 2] = [Self::Sanguosha, Self::Mahjong];

    pub fn id(self) -> &'static str {
        ["sanguosha", "mahjong"][self as usize]
    }

    pub fn of(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }
}

/// Something that has a type of its own for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ByGame<S, M> {
    Sanguosha(S),
    Mahjong(M),
}

/// Does the same with what a [`ByGame`] holds, whichever that is: `either!(record, it => it.summary())`.
#[macro_export]
macro_rules! either {
    ($value:expr, $it:pat => $then:expr) => {
        match $value {
            $crate::ByGame::Sanguosha($it) => $then,
            $crate::ByGame::Mahjong($it) => $then,
        }
    };
}

pub type AnyVariant = ByGame<Variant, Arc<Rules>>;
pub type AnyRecord = ByGame<Record<Sanguosha>, Record<Mahjong>>;
pub type AnyLocalGame = ByGame<LocalGame<Sanguosha>, LocalGame<Mahjong>>;

impl<S, M> ByGame<S, M> {
    pub fn game(&self) -> GameName {
        match self {
            Self::Sanguosha(_) => GameName::Sanguosha,
            Self::Mahjong(_) => GameName::Mahjong,
        }
    }
}

impl AnyVariant {
    /// What a room plays, if this version knows its game and all of its options.
    pub fn of_room(options: &RoomOptions) -> Option<Self> {
        match GameName::of(&options.game)? {
            GameName::Sanguosha => Sanguosha::variant_of_room(options).map(Self::Sanguosha),
            GameName::Mahjong => Mahjong::variant_of_room(options).map(Self::Mahjong),
        }
    }

    /// Makes a room play this, at a size that it allows.
    pub fn set_room(&self, options: &mut RoomOptions) {
        match self {
            Self::Sanguosha(variant) => variant.set_room(options),
            Self::Mahjong(rules) => crate::mahjong::set_room(rules, options),
        }
    }
}

/// A game that can be dealt, seated, told and recorded. The defaults are for one that has no mods.
pub trait Playable: Hosted + Testable + Sync {
    const GAME: GameName;

    /// Which way of playing it a table has chosen.
    type Variant: Clone + Send + Sync;
    /// What gives the ids in its views and events their meaning.
    type Names: Clone + Debug + Send + Sync;
    /// All that is needed to deal it again. It is stored.
    type Origin: Wire + Clone + Debug;
    /// Where a save goes on from if its answers no longer verify. It is stored.
    type Position: Wire + Clone + Debug + PartialEq;

    fn variant_of_room(options: &RoomOptions) -> Option<Self::Variant>;

    fn names_for(variant: &Self::Variant, mods: &Mods) -> Result<Self::Names, LaunchError>;

    /// What a guest starts with, until the game's additions come.
    fn names_for_guest(options: &RoomOptions) -> Option<Self::Names>;

    fn names(&self) -> Self::Names;

    /// Keeps a client's names in step with the additions among some messages. Says whether they made sense.
    fn follow_additions(_names: &mut Self::Names, _messages: &[Message<Self>]) -> bool {
        true
    }

    /// For this many players, or for the usual number.
    fn deal(
        variant: &Self::Variant,
        names: &Self::Names,
        players: Option<usize>,
        seed: Seed,
    ) -> Result<Self, LaunchError>;

    fn bot(&self, level: Level, seat: Seat, seed: Seed) -> Box<dyn Bot<Self>>;

    fn viewer(view: &Self::View) -> Viewer;

    fn seats_in(view: &Self::View) -> SeatSet;

    /// Zero until play has begun.
    fn round(view: &Self::View) -> u16;

    /// `None` until the game is over, and nobody for a draw.
    fn winners_in(view: &Self::View) -> Option<SeatSet>;

    /// Whether a seat has no more part in the game.
    fn is_out(view: &Self::View, seat: Seat) -> bool;

    /// The log's line for an event, which `view` has had applied.
    fn line(text: &Text, names: &Self::Names, view: &Self::View, event: &Self::Event) -> Option<Line>;

    fn seat_name(text: &Text, names: &Self::Names, view: &Self::View, seat: Seat) -> String;

    fn refusal(text: &Text, names: &Self::Names, refusal: Refusal<Self::Reason>) -> String;

    #[doc(hidden)]
    fn origin(variant: &Self::Variant, players: Option<usize>, seed: StoredSeed) -> Self::Origin;

    #[doc(hidden)]
    fn origin_at(origin: &Self::Origin, position: Self::Position) -> Self::Origin;

    /// The seed, if it is one that a player can type.
    #[doc(hidden)]
    fn number(origin: &Self::Origin) -> Option<u64>;

    /// The game at its first prompt, and the seats for people.
    #[doc(hidden)]
    fn start(origin: &Self::Origin, names: &Self::Names) -> Result<(Self, Vec<Seat>), LaunchError>;

    /// From now on, it must have a [`position`](Self::position) whenever it can.
    #[doc(hidden)]
    fn keep_positions(&mut self) {}

    #[doc(hidden)]
    fn position(&self) -> Option<Self::Position>;

    /// Fills in how the game stands.
    #[doc(hidden)]
    fn summarise(&self, summary: &mut Summary);

    /// A file that plays these answers again from a position.
    #[doc(hidden)]
    fn bug_report(_position: &Self::Position, _packs: &[String], _answers: &[Entry]) -> Option<String> {
        None
    }

    /// As much of a view that sees everything as `viewer` may know, after these events.
    #[doc(hidden)]
    fn restricted(
        view: Self::View,
        viewer: Viewer,
        names: &Self::Names,
        past: (&Self::View, &[Self::Event]),
    ) -> Self::View;

    /// While `work` runs, ids are written and read as their names.
    #[doc(hidden)]
    fn by_name<T>(_names: &Self::Names, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[doc(hidden)]
    fn packs(_variant: &Self::Variant) -> Vec<String> {
        Vec::new()
    }

    /// Every edition of the mods among them.
    #[doc(hidden)]
    fn mods(_names: &Self::Names) -> Vec<ModSource> {
        Vec::new()
    }

    /// The names that a record uses, with no script run. `editions` reads its mods.
    #[doc(hidden)]
    fn described(
        packs: &[String],
        editions: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<Self::Names, RecordError>;

    /// The same names, fit to play by.
    #[doc(hidden)]
    fn compiled(packs: &[String], sources: &[ModSource], mods: &Mods) -> Result<Self::Names, LaunchError>;
}

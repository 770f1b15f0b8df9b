//! Records and saves. The format is described in `docs/formats.md`.

mod archive;
mod claim;
pub mod mahjong;
mod rate;
mod reading;
mod recorded;
mod recorder;
pub mod sanguosha;
mod seed;
mod timeline;
mod verifying;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet};
use taoyuan_mods::Mods;
use taoyuan_room::{Code, Entry, RoomView};
use taoyuan_sanguosha::modding::{ModSource, Wording};
use taoyuan_sanguosha::{Mode, Role, Side};

pub use archive::{Archive, Filed, Reception, Section, Snapshot, as_played_from};
pub use claim::Claim;
pub use rate::Rate;
pub use reading::{RecordError, read_record};
pub use recorded::{DealError, Named, Recorded};
pub use recorder::Recorder;
pub use seed::{StoredSeed, random_seed};
pub use timeline::Timeline;
pub use verifying::Divergence;

const FORMAT: u32 = 1;
const MAX_NESTING: usize = 64;

/// A game, finished or not, as it was read from a file.
#[derive(Clone, Debug)]
pub struct Record<G: Recorded> {
    pub(crate) file: File<G>,
    /// They run no script.
    names: G::Names,
    /// What the game began with, once its scripts may be run.
    rules: Option<G::Names>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Record", bound = "")]
pub(crate) struct File<G: Recorded> {
    pub(crate) summary: Summary,
    /// Those that the game began with. Later editions are among the answers.
    #[serde(default)]
    mods: Vec<ModSource>,
    pub(crate) origin: G::Origin,
    /// The table before the first answer, with everything face up.
    opening: G::View,
    /// In a save, the start of its last turn.
    #[serde(default)]
    pub(crate) position: Option<G::Position>,
    pub(crate) steps: Vec<Step<G::Event>>,
}

/// One answer, and all that followed from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step<Event> {
    ms: u64,
    pub seat: Seat,
    pub answer: String,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
}

/// What a list of records shows. It can be read without the rest of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub packs: Vec<String>,
    /// Of Sanguosha.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// Of mahjong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// In seconds since 1970.
    pub began: u64,
    pub rounds: u16,
    pub seats: Vec<SeatSummary>,
    /// `None` in a save.
    pub outcome: Option<Outcome>,
    /// The room and its round, if it was played online.
    #[serde(default)]
    pub room: Option<(Code, u32)>,
    /// The name of a named save.
    #[serde(default)]
    pub title: Option<String>,
    /// The id of the bots' level.
    #[serde(default)]
    pub bots: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// In Sanguosha, unless it is a draw.
    pub side: Option<Side>,
    /// Nobody, for a draw.
    pub winners: SeatSet,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatSummary {
    /// A person's nickname, online.
    pub name: Option<String>,
    pub general: Option<String>,
    /// The name of a mod's general.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<Wording>,
    /// The second general of a pair, with the name of a mod's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deputy: Option<(String, Option<Wording>)>,
    pub role: Option<Role>,
    /// In mahjong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    /// Whether it was played at the computer that made this record.
    pub own: bool,
    /// Its player surrendered or left, and so has not won, whatever became of the seat.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub quit: bool,
}

impl SeatSummary {
    /// The id of each, with the name of a mod's.
    pub fn generals(&self) -> impl Iterator<Item = (&str, Option<&Wording>)> {
        let main = self.general.as_deref().map(|id| (id, self.called.as_ref()));
        main.into_iter().chain(self.deputy.iter().map(|(id, called)| (id.as_str(), called.as_ref())))
    }
}

impl Summary {
    pub fn seat_members(&mut self, room: &RoomView) {
        for member in &room.members {
            if let Some(seat) = member.seat.and_then(|seat| self.seats.get_mut(seat.index())) {
                (seat.name, seat.own) = (Some(member.name.clone()), Some(member.id) == room.you);
                seat.quit = member.has_quit();
            }
        }
    }

    /// Nobody has won, or everybody has.
    pub fn is_draw(&self) -> bool {
        self.outcome.is_some_and(|it| it.winners.is_empty() || it.winners.len() == self.seats.len())
    }

    /// The seats that were played at this computer.
    pub fn own_seats(&self) -> impl Iterator<Item = (Seat, &SeatSummary)> {
        SeatSet::ALL.iter().zip(&self.seats).filter(|(_, seat)| seat.own)
    }

    /// The seats whose players surrendered or left.
    pub fn quitters(&self) -> SeatSet {
        SeatSet::ALL.iter().zip(&self.seats).filter(|(_, each)| each.quit).map(|(seat, _)| seat).collect()
    }

    /// The seat of the one person who played at this computer, if there was just one.
    pub fn own_seat(&self) -> Option<(Seat, &SeatSummary)> {
        let mut own = self.own_seats();
        own.next().filter(|_| own.next().is_none())
    }
}

impl<Event> Step<Event> {
    pub fn entry(&self) -> Entry {
        Entry { seat: self.seat, words: self.answer.clone(), at: Duration::from_millis(self.ms) }
    }
}

impl<G: Recorded> Record<G> {
    pub fn summary(&self) -> &Summary {
        &self.file.summary
    }

    pub fn names(&self) -> &G::Names {
        &self.names
    }

    pub fn origin(&self) -> &G::Origin {
        &self.file.origin
    }

    /// In a save, the start of its last turn.
    pub fn position(&self) -> Option<&G::Position> {
        self.file.position.as_ref()
    }

    pub fn steps(&self) -> &[Step<G::Event>] {
        &self.file.steps
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &G::Event> {
        self.file.steps.iter().flat_map(|step| &step.events)
    }

    /// Readies it to be verified or played on, unless it has scripts that the player has not agreed to.
    pub fn admit(&mut self, mods: &Mods) -> Result<(), DealError> {
        let strangers: Vec<ModSource> =
            G::mods(&self.names).into_iter().filter(|source| !mods.trusts(source)).collect();
        if !strangers.is_empty() {
            return Err(DealError::Untrusted(strangers));
        }
        if self.rules.is_none() {
            self.rules = Some(G::compiled(&self.file.summary.packs, &self.file.mods, mods)?);
        }
        Ok(())
    }
}

pub fn notation() -> ron::Options {
    ron::Options::default()
        .with_default_extension(
            Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::UNWRAP_NEWTYPES,
        )
        .with_recursion_limit(MAX_NESTING)
}

fn unix_seconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

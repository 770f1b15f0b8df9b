//! Records and saves. The format is described in `docs/formats.md`.

mod archive;
mod reading;
mod recorder;
mod review;
mod timeline;
mod verifying;

use std::sync::Arc;
use std::time::Duration;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use taoyuan_room::{Code, Entry, RoomView};
use taoyuan_sanguosha::modding::{ModSource, Wording};
use taoyuan_sanguosha::{Content, Event, Mode, Outcome, Position, Role, View};
use taoyuan_table::{Seat, SeatSet};

pub use archive::{Archive, Filed, Shelf, Snapshot};
pub use reading::RecordError;
pub use recorder::Recorder;
pub use review::Misstep;
pub use timeline::Timeline;
pub use verifying::Divergence;

use crate::origin::Origin;
use crate::{LaunchError, Mods};

const FORMAT: u32 = 1;
const MAX_NESTING: usize = 64;

/// A game, finished or not, as it was read from a file.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) file: File,
    /// It names things, and runs no script.
    content: Arc<Content>,
    /// What the game began with, once its scripts may be run.
    rules: Option<Arc<Content>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Record")]
pub(crate) struct File {
    pub(crate) summary: Summary,
    /// Those that the game began with. Later editions are among the answers.
    #[serde(default)]
    mods: Vec<ModSource>,
    pub(crate) origin: Origin,
    /// The table before the first answer, with everything face up.
    opening: View,
    /// In a save, the start of its last turn.
    #[serde(default)]
    pub(crate) position: Option<Position>,
    pub(crate) steps: Vec<Step>,
}

/// One answer, and all that followed from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    ms: u64,
    seat: Seat,
    answer: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    events: Vec<Event>,
}

/// What a list of records shows. It can be read without the rest of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub game: String,
    pub packs: Vec<String>,
    pub mode: Mode,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SeatSummary {
    /// A person's nickname, online.
    pub name: Option<String>,
    pub general: Option<String>,
    /// The name of a mod's general.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<Wording>,
    pub role: Option<Role>,
    /// Whether it was played at the computer that made this record.
    pub own: bool,
}

impl Summary {
    fn seat_members(&mut self, room: &RoomView) {
        for member in &room.members {
            if let Some(seat) = member.seat.and_then(|seat| self.seats.get_mut(seat.index())) {
                (seat.name, seat.own) = (Some(member.name.clone()), Some(member.id) == room.you);
            }
        }
    }

    /// The seats that were played at this computer.
    pub fn own_seats(&self) -> impl Iterator<Item = (Seat, &SeatSummary)> {
        SeatSet::ALL.iter().zip(&self.seats).filter(|(_, seat)| seat.own)
    }

    /// The seat of the one person who played at this computer, if there was just one.
    pub fn own_seat(&self) -> Option<(Seat, &SeatSummary)> {
        let mut own = self.own_seats();
        own.next().filter(|_| own.next().is_none())
    }
}

impl Step {
    pub(crate) fn entry(&self) -> Entry {
        Entry { seat: self.seat, words: self.answer.clone(), at: Duration::from_millis(self.ms) }
    }
}

impl Record {
    pub fn summary(&self) -> &Summary {
        &self.file.summary
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Every edition of its mods.
    pub(crate) fn sources(&self) -> Vec<ModSource> {
        self.content.mods().iter().map(|edition| edition.source().clone()).collect()
    }

    /// Readies it to be verified or played on, unless it has scripts that the player has not agreed to.
    pub fn admit(&mut self, mods: &Mods) -> Result<(), LaunchError> {
        let strangers: Vec<ModSource> =
            self.sources().into_iter().filter(|source| !mods.trusts(source)).collect();
        if !strangers.is_empty() {
            return Err(LaunchError::Untrusted(strangers));
        }
        if self.rules.is_none() {
            self.rules = Some(Mods::compiled(&self.file.summary.packs, &self.file.mods, &mods.editions())?);
        }
        Ok(())
    }
}

fn notation() -> ron::Options {
    ron::Options::default()
        .with_default_extension(
            Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::UNWRAP_NEWTYPES,
        )
        .with_recursion_limit(MAX_NESTING)
}

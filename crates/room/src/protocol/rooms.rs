//! A room as its members and the lobby see it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, WaitKind};

use super::{Code, words};
use crate::Presence;

words! {
    RoomState {
        Waiting = "waiting",
        /// The owner can start.
        Ready = "ready",
        /// The players are making their choices before play.
        Dealing = "dealing",
        Playing = "playing",
        /// The result is up.
        Settling = "settling",
        Dismissed = "dismissed",
    }
}

impl RoomState {
    /// The only changes of state that a room makes.
    pub fn may_become(self, next: Self) -> bool {
        use RoomState::*;
        match self {
            Waiting => matches!(next, Ready | Dismissed),
            Ready => matches!(next, Waiting | Dealing | Dismissed),
            Dealing => matches!(next, Playing | Dismissed),
            Playing => matches!(next, Settling | Dismissed),
            Settling => matches!(next, Waiting | Dismissed),
            Dismissed => false,
        }
    }

    pub fn is_gathering(self) -> bool {
        matches!(self, Self::Waiting | Self::Ready)
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Dealing | Self::Playing)
    }
}

/// How many seconds a person has to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timers {
    pub play: u16,
    pub response: u16,
    pub rescue: u16,
    pub nullify: u16,
}

impl Default for Timers {
    fn default() -> Self {
        Self { play: 60, response: 20, rescue: 15, nullify: 8 }
    }
}

impl Timers {
    pub const RANGE: RangeInclusive<u16> = 3..=600;

    pub(crate) fn limit(self, kind: WaitKind) -> Duration {
        Duration::from_secs(u64::from(match kind {
            WaitKind::Move | WaitKind::Setup => self.play,
            WaitKind::Rescue => self.rescue,
            WaitKind::Interrupt => self.nullify,
            _ => self.response,
        }))
    }

    pub(crate) fn are_sensible(self) -> bool {
        [self.play, self.response, self.rescue, self.nullify]
            .iter()
            .all(|seconds| Self::RANGE.contains(seconds))
    }
}

/// The game, mode, packs, house rules and bots go by the ids that a [`Dealer`](crate::Dealer) knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomOptions {
    pub game: String,
    pub mode: String,
    pub seats: usize,
    pub packs: Vec<String>,
    pub house: BTreeMap<String, String>,
    pub timers: Timers,
    /// The level of the bots that fill empty seats. With none, every seat needs a person.
    pub bots: Option<String>,
    /// Whether the lobby lists the room.
    pub public: bool,
    /// Whether a game in play takes up changes to its mods.
    pub reloads: bool,
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self {
            game: "sanguosha".to_owned(),
            mode: "identity".to_owned(),
            seats: 8,
            packs: vec!["standard".to_owned()],
            house: BTreeMap::new(),
            timers: Timers::default(),
            bots: Some("normal".to_owned()),
            public: true,
            reloads: false,
        }
    }
}

/// A player's record on one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub games: u32,
    pub wins: u32,
    pub points: i32,
}

/// Tells one member of a room from the others, for as long as the room lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub avatar: Option<String>,
    pub stats: Stats,
    pub owner: bool,
    pub ready: bool,
    pub presence: Presence,
    pub surrendered: bool,
    /// The seat that they have chosen for the next game.
    pub choice: Option<Seat>,
    /// Once a game is dealt.
    pub seat: Option<Seat>,
}

impl MemberView {
    /// Whether they cannot win, whatever becomes of their seat.
    pub fn has_quit(&self) -> bool {
        self.surrendered || self.presence == Presence::Gone
    }
}

/// How a player's connection is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    pub round_trip_ms: u16,
    /// Whether it goes through a relay, rather than straight to the server.
    pub relayed: bool,
}

/// Shows that a game's seed was fixed before it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// Counts the room's games from 1.
    pub round: u32,
    /// SHA-256 of the seed.
    pub hash: [u8; 32],
    /// Only once the game is over.
    pub seed: Option<[u8; 32]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub code: Code,
    pub state: RoomState,
    pub options: RoomOptions,
    pub locked: bool,
    pub members: Vec<MemberView>,
    /// `None` for a spectator.
    pub you: Option<MemberId>,
    /// Their names.
    pub spectators: Vec<String>,
    pub deal: Option<Deal>,
}

impl RoomView {
    pub fn me(&self) -> Option<&MemberView> {
        self.members.iter().find(|member| Some(member.id) == self.you)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub code: Code,
    pub owner: String,
    pub mode: String,
    pub state: RoomState,
    pub people: usize,
    pub seats: usize,
    pub locked: bool,
}

//! What a hall keeps, so that it can go on after a crash.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_table::Seat;

use crate::{Code, Entry, MemberId, PlayerId, RoomOptions, RoomState, Stats};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub trait Store: Send {
    /// Every room, with the answers of its game so far.
    fn rooms(&mut self) -> Result<Vec<(StoredRoom, Vec<Entry>)>, StoreError>;
    /// A player who has finished no game has the default.
    fn stats(&mut self, player: &PlayerId) -> Result<Stats, StoreError>;
    /// Makes all of the changes last, or none of them.
    fn commit(&mut self, changes: &[Change]) -> Result<(), StoreError>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    SaveRoom(Box<StoredRoom>),
    /// `number` counts the game's answers from 0.
    AddAnswer {
        room: Code,
        number: u32,
        entry: Entry,
    },
    ClearAnswers(Code),
    /// A finished game, which outlives its room.
    KeepRecord {
        room: Code,
        round: u32,
        text: String,
    },
    /// Its answers go with it.
    DeleteRoom(Code),
    /// Adds to a player's record.
    AddResult {
        player: PlayerId,
        name: String,
        gain: Stats,
    },
}

/// A stored format: a field may be added with a default, but not removed or renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    pub code: Code,
    pub(super) state: RoomState,
    pub(super) options: RoomOptions,
    /// The salt and the salted hash, in hex.
    pub(super) password: Option<(String, String)>,
    /// The first who has not gone is the owner.
    pub(super) members: Vec<Member>,
    pub(super) kicked: Vec<PlayerId>,
    pub(super) last_member: MemberId,
    pub(super) round: u32,
    /// What the dealer has [pinned](super::Dealer::pin) for the present game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pinned: Option<Arc<str>>,
    /// The present game's, in hex.
    pub(super) seed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) stats: Stats,
    pub(super) ready: bool,
    pub(super) seat: Option<Seat>,
    /// They left in mid-game, and a bot has their seat.
    pub(super) gone: bool,
    pub(super) conceded: bool,
}

//! What a hall keeps, so that it can go on after a crash.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet};

use crate::{Code, Entry, MemberId, OwedRecord, PlayerId, RoomOptions, RoomState, Stats};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub trait Store: Send {
    fn load(&mut self) -> Result<Loaded, StoreError>;
    /// A player who has finished no game has the default.
    fn stats(&mut self, player: &PlayerId) -> Result<Stats, StoreError>;
    /// The oldest few of the records that a player has yet to receive.
    fn owed(&mut self, player: &PlayerId) -> Result<Vec<OwedRecord>, StoreError>;
    /// Makes the changes last, but for those that clash with damaged data. After an error, none has been made.
    fn commit(&mut self, changes: &[Change]) -> Result<Vec<Refused>, StoreError>;
}

#[derive(Default)]
pub struct Loaded {
    pub rooms: Vec<(StoredRoom, StoredGame)>,
    /// Rooms that cannot be read, each with the reason.
    pub damaged: Vec<(Code, String)>,
    /// Those that have been closed and set aside before.
    pub set_aside: Vec<Code>,
}

/// A change that the store will never take.
pub struct Refused {
    /// The room that cannot go on without it.
    pub room: Option<Code>,
    pub why: String,
}

/// How far a room's present game has come.
#[derive(Clone, Debug, Default)]
pub struct StoredGame {
    pub answers: Vec<Entry>,
    pub bookmark: Option<Bookmark>,
}

/// The position at the start of the turn that a game was in after so many answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub answers: u32,
    pub position: String,
}

/// A player who was not there when their game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Debt {
    pub player: PlayerId,
    pub seat: Seat,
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
    MoveBookmark(Code, Bookmark),
    /// The bookmark goes with them.
    ClearAnswers(Code),
    /// A finished game, which outlives its room.
    KeepRecord {
        room: Code,
        round: u32,
        hash: [u8; 32],
        text: String,
        owed_to: Vec<Debt>,
    },
    /// The player has the record of the deal with this hash.
    ClearDebt(PlayerId, [u8; 32]),
    /// Copies all that is stored of a room, just as it is, to where nothing changes it.
    SetAside {
        room: Code,
        why: String,
        /// Whether the room ends here.
        closed: bool,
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
    /// Where the present game's answers start from, if not from the deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) position: Option<Arc<str>>,
}

impl StoredRoom {
    pub(super) fn new(code: Code, options: RoomOptions, password: Option<(String, String)>) -> Self {
        let (members, kicked, last_member, round, pinned, seed, position) = Default::default();
        let state = RoomState::Waiting;
        Self { code, state, options, password, members, kicked, last_member, round, pinned, seed, position }
    }

    pub(super) fn seed(&self) -> Option<[u8; 32]> {
        hex::FromHex::from_hex(self.seed.as_ref()?).ok()
    }

    pub(super) fn people(&self) -> SeatSet {
        self.members.iter().filter_map(|member| member.seat).collect()
    }

    /// What shows that no hall has left a room like this.
    pub(super) fn flaw(&self, game: &StoredGame) -> Option<&'static str> {
        let seats = SeatSet::table(self.options.seats.min(Seat::LIMIT));
        let seated = self.members.iter().filter(|member| member.seat.is_some()).count();
        let flaws = [
            (
                self.options.seats > Seat::LIMIT || !self.options.timers.are_sensible(),
                "its options are impossible",
            ),
            (self.state.is_gathering() == self.seed().is_some(), "its state does not go with its seed"),
            (self.state.is_gathering() && !game.answers.is_empty(), "it has answers and no game"),
            (self.people().intersection(seats).len() != seated, "its members' seats are impossible"),
            (
                game.answers.iter().any(|it| !seats.contains(it.seat)),
                "an answer is from a seat that it lacks",
            ),
        ];
        flaws.into_iter().find_map(|(holds, flaw)| holds.then_some(flaw))
    }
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
    /// 托管
    #[serde(default)]
    pub(super) delegated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) avatar: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) choice: Option<Seat>,
}

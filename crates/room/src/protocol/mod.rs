//! What a client and a hall say to each other. The encoding is private to one protocol version.

mod names;
mod rooms;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use taoyuan_table::Seat;

pub(crate) use names::hash;
pub use names::{Code, MAX_CHAT, MAX_NAME, MAX_PASSWORD, PlayerId, Secret, plain_text};
pub use rooms::{Deal, Listing, MemberId, MemberView, RoomOptions, RoomState, RoomView, Stats, Timers};

/// Raise it whenever anything that is sent changes, the games' own types and content included.
pub(crate) const VERSION: u32 = 4;
/// The largest message from a client, in bytes.
pub const MAX_REQUEST: usize = 8 << 10;
/// The largest message from a server.
pub const MAX_UPDATE: usize = 4 << 20;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// A client's first message. The version comes first in every version.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hello {
    pub(crate) version: u32,
    pub(crate) nickname: String,
    pub(crate) secret: Secret,
}

impl Hello {
    pub fn new(nickname: &str, secret: Secret) -> Self {
        Self { version: VERSION, nickname: plain_text(nickname, MAX_NAME), secret }
    }
}

/// Every later message from a client. A repeated number has no second effect.
#[derive(Serialize, Deserialize)]
pub(crate) struct Numbered {
    pub(crate) number: u64,
    pub(crate) ask: Ask,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ask {
    List,
    /// An empty password is none.
    Create {
        options: RoomOptions,
        password: String,
    },
    Join {
        code: Code,
        password: String,
        watch: bool,
    },
    QuickMatch,
    Leave,
    Ready(bool),
    SetOptions(RoomOptions),
    SetPassword(String),
    Kick(MemberId),
    Start,
    Rematch,
    Surrender,
    Dissolve,
    Say(String),
    /// A [`Request`](crate::Request) for the game in play.
    Table(Vec<u8>),
    /// An update has been missed: send everything afresh.
    Resync,
}

/// Every message from a server.
#[derive(Serialize, Deserialize)]
pub(crate) struct Update {
    pub(crate) number: u64,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notice {
    /// Opens a connection, and a resync. The player's room follows, if they have one.
    Welcome {
        stats: Stats,
        in_room: bool,
    },
    Lobby(Vec<Listing>),
    Room(Box<RoomView>),
    Left(Departure),
    /// [`Message`](crate::Message)s from the game in play.
    Table(Vec<u8>),
    Said {
        name: String,
        seat: Option<Seat>,
        text: String,
    },
    /// The store cannot be written, so nothing moves; or it can be again.
    Paused(bool),
    /// Every answer of the game, once it is over. With the seed, they make its record.
    Answers(Vec<crate::Entry>),
    /// In place of the answers, where playing them again would take the host's scripts.
    Record(String),
    /// Something from the server's [`Dealer`](crate::Dealer).
    Parcel(Vec<u8>),
    /// Ends what a request has caused. Each request gets one.
    Done {
        number: u64,
        result: Result<(), Denial>,
    },
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$each])* $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}
use words;

words! {
    /// Why a request was not carried out. It has changed nothing.
    Denial {
        NoSuchRoom = "no_such_room",
        WrongPassword = "wrong_password",
        Full = "full",
        /// The game has begun, so it can only be watched.
        Started = "started",
        Kicked = "kicked",
        TooManyTries = "too_many_tries",
        TooManyRooms = "too_many_rooms",
        InAGame = "in_a_game",
        NotInRoom = "not_in_room",
        NotSeated = "not_seated",
        NotOwner = "not_owner",
        NoSuchMember = "no_such_member",
        /// The room is not in a state for it.
        NotNow = "not_now",
        BadOptions = "bad_options",
        TooLong = "too_long",
        TooFast = "too_fast",
        Paused = "paused",
    }
}

words! {
    /// Why a player is no longer in their room.
    Departure {
        Asked = "asked",
        Kicked = "kicked",
        Dissolved = "dissolved",
        Abandoned = "abandoned",
        Fault = "fault",
    }
}

words! {
    /// Why a server ends a connection. Its place in this list is the QUIC error code, so that
    /// clients of any version can read it: add to the end only.
    Farewell {
        Closing = "closing",
        OtherVersion = "other_version",
        Full = "full",
        /// The same player has connected again.
        Replaced = "replaced",
        Malformed = "malformed",
        Flooding = "flooding",
        NotReading = "not_reading",
    }
}

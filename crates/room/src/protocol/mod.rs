//! What a client and a hall say to each other. The encoding is private to one protocol version.

mod gestures;
mod names;
mod rooms;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use taoyuan_game::Seat;

pub use gestures::{Emoji, Gesture, Thing};
pub use names::{Code, MAX_CHAT, MAX_NAME, MAX_PASSWORD, Persona, PlayerId, Secret, plain_text};
pub(crate) use names::{hash, is_avatar};
pub use rooms::{Deal, Listing, MemberId, MemberView, Ping, RoomOptions, RoomState, RoomView, Stats, Timers};

/// Raise it whenever anything that is sent changes, the games' own types and content included.
pub const VERSION: u32 = 6;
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
    pub(crate) persona: Persona,
    pub(crate) secret: Secret,
    /// The room in which the player believes that they have a place.
    pub(crate) room: Option<Code>,
}

impl Hello {
    pub fn new(persona: Persona, secret: Secret) -> Self {
        Self { version: VERSION, persona, secret, room: None }
    }
}

/// Every later message from a client. A repeated number has no second effect.
#[derive(Serialize, Deserialize)]
pub struct Numbered {
    pub(crate) number: u64,
    pub(crate) ask: Petition,
}

/// What a client asks of the hall. What it asks of a game in play is a [`Request`](crate::Request).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Petition {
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
    /// Changes the player's nickname and avatar.
    Appear(Persona),
    /// With none, they take any seat that is left.
    ChooseSeat(Option<Seat>),
    /// A spectator becomes a player.
    SitDown,
    SetOptions(RoomOptions),
    SetPassword(String),
    Kick(MemberId),
    Start,
    Rematch,
    Surrender,
    Dissolve,
    Say(String),
    /// Only from a seat at the table. It counts as a line of chat.
    Gesture(Gesture),
    /// A [`Request`](crate::Request) for the game in play.
    Play(Vec<u8>),
    /// An update has been missed: send everything afresh.
    Resync,
    /// The [`OwedRecord`] of the deal with this hash is safe on the player's disk.
    Received([u8; 32]),
}

/// Every message from a server.
#[derive(Serialize, Deserialize)]
pub struct Update {
    pub(crate) number: u64,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// Opens a connection, and a resync. The player's room follows, if they have one.
    Welcome {
        stats: Stats,
        place: Place,
    },
    Lobby(Vec<Listing>),
    Room(Box<RoomView>),
    Left(Departure),
    /// [`Message`](crate::Message)s from the game in play.
    Play(Vec<u8>),
    Said {
        /// `None` for a spectator.
        member: Option<MemberId>,
        name: String,
        seat: Option<Seat>,
        watching: bool,
        text: String,
    },
    Gestured {
        member: MemberId,
        seat: Seat,
        gesture: Gesture,
    },
    /// Somebody else in the room has come, gone or changed.
    Stirred {
        name: String,
        seat: Option<Seat>,
        how: Stir,
    },
    /// The owner has changed the options, so this player is no longer ready.
    Unreadied,
    /// The rules have been corrected, so the game goes on from the start of its turn. A new snapshot follows.
    Rewound,
    /// Of every member who is connected.
    Pings(Vec<(MemberId, Ping)>),
    /// The store cannot be written, so nothing moves; or it can be again.
    Paused(bool),
    /// Every answer of the game, once it is over. With the seed, they make its record.
    Answers(Vec<crate::Entry>),
    /// In place of the answers, where playing them again would take the host's scripts.
    Record(String),
    Owed(Box<OwedRecord>),
    /// Something from the server's [`Dealer`](crate::Dealer).
    Parcel(Vec<u8>),
    /// Ends what a request has caused. Each request gets one.
    Done {
        number: u64,
        result: Result<(), Denial>,
    },
}

/// Where a player is, as they are welcomed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Room,
    Lobby,
    /// In the lobby. They have left this room in mid-game, and joining it gives them their seat back.
    Vacated(Code),
    /// In the lobby, though their hello named a room.
    Lost(Departure),
}

/// The record of a game that has ended without one of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwedRecord {
    pub room: Code,
    pub round: u32,
    /// The [`Deal`]'s.
    pub hash: [u8; 32],
    pub seat: Seat,
    pub text: String,
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        TooManyGames = "too_many_games",
        SeatTaken = "seat_taken",
        /// The room was damaged, and is no longer served.
        SetAside = "set_aside",
    }
}

words! {
    /// Why a player is no longer in their room.
    Departure {
        Asked = "asked",
        Kicked = "kicked",
        Dissolved = "dissolved",
        Abandoned = "abandoned",
        /// The room has failed, or was damaged in the store. Its data is kept.
        SetAside = "set_aside",
    }
}

words! {
    Stir {
        Joined = "joined",
        Watches = "watches",
        SatDown = "sat_down",
        Left = "left",
        /// They have left in mid-game.
        Deserted = "deserted",
        Surrendered = "surrendered",
        Dropped = "dropped",
        Returned = "returned",
    }
}

words! {
    /// Why a server ends a connection. Its place in this list is the QUIC error code, so that
    /// clients of any version can read it: add to the end only.
    Farewell {
        /// The client should simply connect again.
        Closing = "closing",
        /// The server has the older protocol. A server of version 4 gives this for any other version.
        HostOutdated = "host_outdated",
        Full = "full",
        /// The same player has connected again.
        Replaced = "replaced",
        Malformed = "malformed",
        Flooding = "flooding",
        NotReading = "not_reading",
        /// The client has the older protocol. So it has if it meets a code that it does not know.
        GuestOutdated = "guest_outdated",
        /// The host has stopped the server. Its rooms go on at the next start.
        Stopped = "stopped",
    }
}

//! Rooms, with no socket and no clock: requests and the time go in, and messages come out.
//!
//! A [`Room`] is one game in play. Every kind of play goes through it, so a client cannot tell
//! where its room runs. A [`Hall`] is a whole server's worth of rooms, with their lobby, and a
//! [`Session`] is a client's end of the line to it.

mod hall;
mod playing;
mod protocol;
mod rate;
mod session;

pub use hall::{
    Bookmark, Change, Dealer, Debt, Finished, Hall, Job, Limits, Line, Loaded, Output, Parcel, Refused,
    Report, Source, Store, StoreError, StoredGame, StoredRoom, Terms,
};
pub use playing::{
    AnyRoom, Bookmarks, Chair, Entry, Follower, GRACE, Habit, Message, Offer, Pace, PastSignal, Presence,
    Progress, Request, Room, Signals, Thinker,
};
pub use protocol::{
    Code, Deal, Denial, Departure, Emoji, Farewell, Gesture, Hello, Listing, MAX_CHAT, MAX_NAME,
    MAX_PASSWORD, MAX_REQUEST, MAX_UPDATE, MemberId, MemberView, Notice, Numbered, OwedRecord, Persona,
    Petition, Ping, Place, PlayerId, RoomOptions, RoomState, RoomView, Secret, Stats, Stir, Thing, Timers,
    Update, VERSION, plain_text,
};
pub use session::{Heard, Session};

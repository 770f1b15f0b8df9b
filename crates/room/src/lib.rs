//! Rooms, with no socket and no clock: requests and the time go in, and messages come out.
//!
//! A [`Room`] is one game in play. Every kind of play goes through it, so a client cannot tell
//! where its room runs. A [`Hall`] is a whole server's worth of rooms, with their lobby, and a
//! [`Session`] is a client's end of the line to it.

mod hall;
mod playing;
mod protocol;
mod session;

pub use hall::{Change, Dealer, Hall, Limits, Line, Output, Parcel, Store, StoreError, StoredRoom};
pub use playing::{
    AnyRoom, Chair, Entry, Follower, GRACE, Message, Offer, Pace, Presence, Progress, Request, Room, Thinker,
};
pub use protocol::{
    Ask, Code, Deal, Denial, Departure, Farewell, Hello, Listing, MAX_CHAT, MAX_NAME, MAX_PASSWORD,
    MAX_REQUEST, MAX_UPDATE, MemberId, MemberView, Notice, PlayerId, RoomOptions, RoomState, RoomView,
    Secret, Stats, Timers, plain_text,
};
pub use session::{Heard, Session};

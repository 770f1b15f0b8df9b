//! One table's life: who plays each seat, when bots move, and what each person is told.
//!
//! A [`Room`] has no socket and no clock. Requests and the time go in, and messages come out.
//! Every kind of play goes through it, so a client cannot tell where its room runs.

mod message;
mod room;

pub use message::{MAX_CHAT, Message, Offer, Request};
pub use room::{Chair, Room};

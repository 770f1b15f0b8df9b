//! One game in play.

mod any;
mod chair;
mod follower;
mod message;
mod room;
mod thinking;

pub use any::{AnyRoom, Entry, Progress};
pub use chair::{Chair, GRACE, Pace, Presence};
pub use follower::Follower;
pub use message::{Message, Offer, Request};
pub use room::Room;
pub use thinking::Thinker;

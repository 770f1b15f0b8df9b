//! One game in play.

mod any;
mod chair;
mod follower;
mod habit;
mod message;
mod past;
mod room;
mod thinking;

pub use any::{AnyRoom, Bookmarks, Entry, Progress};
pub use chair::{Chair, GRACE, Pace, Presence};
pub use follower::Follower;
pub use habit::Habit;
pub use message::{Message, Offer, PastSignal, Request};
pub use room::{Room, Signals};
pub use thinking::Thinker;

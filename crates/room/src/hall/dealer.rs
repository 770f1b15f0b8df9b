//! What a hall needs to know about games and mods.

use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::SeatSet;

use crate::{AnyRoom, Entry, RoomOptions, RoomView};

/// Data for clients. Each connection is sent one with this stamp only once.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub stamp: u64,
    pub bytes: Arc<[u8]>,
}

/// All that decides how a game begins.
#[derive(Clone, Debug)]
pub struct Terms {
    pub options: RoomOptions,
    /// What the dealer has [pinned](Dealer::pin). A game with any runs scripts, and so may be slow.
    pub pinned: Option<Arc<str>>,
    pub seed: [u8; 32],
    /// The position that it starts from, if not from the deal.
    pub position: Option<Arc<str>>,
    /// Bots have the other seats.
    pub people: SeatSet,
}

/// Knows the games that a hall can hold. Several threads use it at once.
pub trait Dealer: Send + Sync {
    /// Whether a game can be dealt with these options. It runs no script.
    fn allows(&self, options: &RoomOptions) -> bool;

    /// The seats that go to people before any other, unless they have chosen their own.
    fn first_seats(&self, _options: &RoomOptions) -> SeatSet {
        SeatSet::EMPTY
    }

    /// All that the options name which may have changed by the time that the game is dealt again, after a restart.
    /// It is stored with the game.
    fn pin(&self, options: &RoomOptions) -> Option<String>;

    /// What was pinned, with the amendments among these answers.
    fn pin_amended(&self, pinned: &str, answers: &[Entry]) -> Option<String>;

    /// `None` if the terms make no sense to it.
    fn deal(&self, terms: &Terms, now: Duration) -> Option<Box<dyn AnyRoom>>;

    /// The record of a room's game, which has ended with these answers.
    fn record(&self, terms: &Terms, room: &RoomView, answers: &[Entry]) -> Option<String>;

    /// Whether its parcels or amendments may have changed since this was last asked.
    fn has_news(&self) -> bool;

    /// What would bring a game with these options up to date.
    fn amendments(&self, options: &RoomOptions) -> Vec<String>;

    /// What those at a game with these options should have, or with `None` everybody.
    fn parcels(&self, options: Option<&RoomOptions>) -> Vec<Parcel>;
}

//! What a hall needs to know about games and mods.

use std::sync::Arc;
use std::time::Duration;

use taoyuan_table::{SeatSet, Seed};

use crate::{AnyRoom, Entry, RoomOptions, RoomView};

/// Data for clients. Each connection is sent one with this stamp only once.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub stamp: u64,
    pub bytes: Arc<[u8]>,
}

/// Knows the games that a hall can hold.
pub trait Dealer: Send {
    /// All that the options name which may have changed by the time that the game is dealt again, after a restart.
    /// It is stored with the game.
    fn pin(&mut self, _options: &RoomOptions) -> Option<String> {
        None
    }

    /// A game with people in these seats and bots in the rest. `None` if the options make no sense to it.
    fn deal(
        &mut self,
        options: &RoomOptions,
        pinned: Option<&str>,
        seed: Seed,
        people: SeatSet,
        now: Duration,
    ) -> Option<Box<dyn AnyRoom>>;

    /// The record of a room's game, which has just ended with these answers.
    fn record(&mut self, _room: &RoomView, _pinned: Option<&str>, _answers: &[Entry]) -> Option<String> {
        None
    }

    /// Whether its parcels or amendments may have changed since this was last asked.
    fn has_news(&mut self) -> bool {
        false
    }

    /// What would bring a game with these options up to date.
    fn amendments(&mut self, _options: &RoomOptions) -> Vec<String> {
        Vec::new()
    }

    /// What those at a game with these options should have, or with `None` everybody.
    fn parcels(&mut self, _options: Option<&RoomOptions>) -> Vec<Parcel> {
        Vec::new()
    }
}

//! The games that a server offers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use taoyuan_bots::Level;
use taoyuan_room::{AnyRoom, Dealer, Entry, Pace, RoomOptions, RoomView};
use taoyuan_sanguosha::{Content, Sanguosha};
use taoyuan_table::{SeatSet, Seed};

use crate::{Recorder, Variant, seat_bots};

/// Deals Sanguosha.
pub struct Games {
    think: Duration,
    /// Rooms with the same packs share their content.
    contents: BTreeMap<BTreeSet<String>, Arc<Content>>,
}

impl Games {
    /// A server does not wait for its clients' animations, so its bots take longer than local ones.
    pub const THINK: Duration = Duration::from_millis(1500);

    /// Bots take `think` over each of their moves.
    pub fn new(think: Duration) -> Self {
        Self { think, contents: BTreeMap::new() }
    }

    /// The content that a room with these options plays with, if this version has its game.
    pub fn content(&mut self, options: &RoomOptions) -> Option<Arc<Content>> {
        let variant = Variant::of_room(options)?;
        if !self.contents.contains_key(&variant.packs) {
            let content = variant.content().ok().filter(|content| !content.cards().is_empty())?;
            self.contents.insert(variant.packs.clone(), content);
        }
        self.contents.get(&variant.packs).cloned()
    }
}

impl Dealer for Games {
    fn record(&mut self, room: &RoomView, answers: &[Entry]) -> Option<String> {
        Some(Recorder::of_room(room, &self.content(&room.options)?, answers)?.text(None))
    }

    fn deal(
        &mut self,
        options: &RoomOptions,
        seed: Seed,
        people: SeatSet,
        now: Duration,
    ) -> Option<Box<dyn AnyRoom>> {
        let level = options.bots.as_deref().map_or(Ok(Level::Normal), str::parse).ok()?;
        let setup = Variant::of_room(options)?.setup(Some(options.seats)).ok()?;
        let game = Sanguosha::new(self.content(options)?, &setup, seed).ok()?;
        Some(Box::new(seat_bots(
            game,
            people,
            level,
            Pace { think: self.think, timers: Some(options.timers) },
            seed,
            now,
        )))
    }
}

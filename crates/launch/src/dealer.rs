//! The games that a server offers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use taoyuan_bots::Level;
use taoyuan_mahjong::Mahjong;
use taoyuan_room::{AnyRoom, Chair, Dealer, Entry, Pace, Parcel, Room, RoomOptions, RoomView};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Sanguosha};
use taoyuan_table::{Seat, SeatSet, Seed};

use crate::{AnyVariant, ByGame, GameName, Mods, Playable, Recorder, Variant};

pub struct Games {
    think: Duration,
    mods: Mods,
    /// The version of the mods that the hall last heard of, and their catalogue.
    heard: Option<(u64, Parcel)>,
    /// Rooms with the same packs, and no mods, share their content.
    contents: BTreeMap<BTreeSet<String>, Arc<Content>>,
}

impl Games {
    /// A server does not wait for its clients' animations, so its bots take longer than local ones.
    pub const THINK: Duration = Duration::from_millis(1500);

    /// Bots take `think` over each of their moves.
    pub fn new(think: Duration, mods: Mods) -> Self {
        Self { think, mods, heard: None, contents: BTreeMap::new() }
    }

    fn content(&mut self, options: &RoomOptions, pinned: Option<&str>) -> Option<Arc<Content>> {
        let packs = Variant::of_room(options)?.packs;
        if let Some(pinned) = pinned {
            let sources: Vec<ModSource> = ron::from_str(pinned).ok()?;
            return Mods::compiled(&Vec::from_iter(packs), &sources, &self.mods.editions()).ok();
        }
        if !self.contents.contains_key(&packs) {
            self.contents.insert(packs.clone(), Content::load(packs.iter().map(String::as_str)).ok()?);
        }
        self.contents.get(&packs).cloned()
    }
}

impl Dealer for Games {
    fn pin(&mut self, options: &RoomOptions) -> Option<String> {
        let editions = self.mods.editions();
        let used =
            editions.iter().map(|edition| edition.source()).filter(|it| options.packs.contains(&it.id));
        ron::to_string(&Some(used.collect::<Vec<_>>()).filter(|used| !used.is_empty())?).ok()
    }

    fn deal(
        &mut self,
        options: &RoomOptions,
        pinned: Option<&str>,
        seed: Seed,
        people: SeatSet,
        now: Duration,
    ) -> Option<Box<dyn AnyRoom>> {
        let level = options.bots.as_deref().map_or(Ok(Level::Normal), str::parse).ok()?;
        let pace = Pace { think: self.think, timers: Some(options.timers) };
        Some(match AnyVariant::of_room(options)? {
            ByGame::Sanguosha(variant) => {
                let game =
                    Sanguosha::deal(&variant, &self.content(options, pinned)?, Some(options.seats), seed);
                Box::new(seat_bots(game.ok()?, people, level, pace, seed, now))
            }
            ByGame::Mahjong(rules) => {
                Box::new(seat_bots(Mahjong::new(rules, seed), people, level, pace, seed, now))
            }
        })
    }

    fn record(&mut self, room: &RoomView, pinned: Option<&str>, answers: &[Entry]) -> Option<String> {
        Some(match GameName::of(&room.options.game)? {
            GameName::Sanguosha => {
                Recorder::<Sanguosha>::of_room(room, &self.content(&room.options, pinned)?, answers)?
                    .text(None)
            }
            GameName::Mahjong => Recorder::<Mahjong>::of_room(room, &(), answers)?.text(None),
        })
    }

    fn has_news(&mut self) -> bool {
        let version = self.mods.version();
        let is_news = self.heard.as_ref().is_none_or(|&(heard, _)| heard != version);
        if is_news {
            self.heard = Some((version, self.mods.catalogue()));
        }
        is_news
    }

    fn amendments(&mut self, options: &RoomOptions) -> Vec<String> {
        self.mods.amendments(&options.packs)
    }

    fn parcels(&mut self, options: Option<&RoomOptions>) -> Vec<Parcel> {
        match options {
            Some(options) => self.mods.pictures(&options.packs),
            None => self.heard.iter().map(|(_, catalogue)| catalogue.clone()).collect(),
        }
    }
}

/// Puts a game in a room, with bots wherever there are no people.
pub(crate) fn seat_bots<G: Playable>(
    game: G,
    people: SeatSet,
    level: Level,
    pace: Pace,
    seed: Seed,
    now: Duration,
) -> Room<G> {
    // Whatever the opponents' level, 托管 plays sensibly and at once.
    let chair = |seat| {
        if people.contains(seat) {
            Chair::person(game.bot(Level::Normal, seat, seed))
        } else {
            Chair::bot(game.bot(level, seat, seed))
        }
    };
    let room = Room::new(game.clone(), chair, pace, seed.derive(Seat::LIMIT as u64 + 1), now);
    // Where bots are given no time, as in the terminal, there is nothing to do but wait for them.
    if pace.think.is_zero() && pace.timers.is_none() { room } else { room.thinking_on(rayon::spawn) }
}

//! The games that a server offers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use taoyuan_game::{Seat, SeatSet, Seed};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_records::{StoredSeed, notation};
use taoyuan_room::{
    AnyRoom, Bookmarks, Chair, Dealer, Entry, Pace, Parcel, Room, RoomOptions, RoomView, Terms,
};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Sanguosha, Variant};
use taoyuan_sanguosha_bots::Level;

use crate::recording::record_of_room_from;
use crate::thinkers::thinker;
use crate::{AnyVariant, ByGame, GameName, Playable};

/// Of how many sets of packs the content is kept ready.
const CONTENTS_KEPT: usize = 256;

pub struct Games {
    think: Duration,
    mods: Mods,
    ready: Mutex<Ready>,
}

/// What has been worked out from the mods as they are.
#[derive(Default)]
struct Ready {
    /// The version of the mods that the hall last heard of, and their catalogue.
    heard: Option<(u64, Parcel)>,
    contents: BTreeMap<BTreeSet<String>, Arc<Content>>,
}

impl Games {
    /// A server does not wait for its clients' animations, so its bots take longer than local ones.
    pub const THINK: Duration = Duration::from_millis(1500);

    /// Bots take `think` over each of their moves.
    pub fn new(think: Duration, mods: Mods) -> Self {
        Self { think, mods, ready: Mutex::default() }
    }

    fn ready(&self) -> MutexGuard<'_, Ready> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Rooms with the same packs share it.
    fn present_content(&self, variant: &Variant) -> Option<Arc<Content>> {
        let known = self.ready().contents.get(&variant.packs).cloned();
        known.or_else(|| {
            let (content, contents) = (self.mods.content_of(variant).ok()?, &mut self.ready().contents);
            if contents.len() >= CONTENTS_KEPT {
                contents.clear();
            }
            contents.insert(variant.packs.clone(), content.clone());
            Some(content)
        })
    }

    fn content(&self, terms: &Terms) -> Option<Arc<Content>> {
        let variant = Sanguosha::variant_of_room(&terms.options)?;
        let Some(pinned) = &terms.pinned else {
            // A mod with a pack's id may have been installed since the deal.
            let shared = self.present_content(&variant).filter(|content| content.mods().is_empty());
            return shared.or_else(|| Content::load(variant.packs.iter().map(String::as_str)).ok());
        };
        let sources: Vec<ModSource> = ron::from_str(pinned).ok()?;
        Mods::compiled(&Vec::from_iter(variant.packs), &sources, &self.mods.editions()).ok()
    }

    fn seat<G: Playable>(&self, terms: &Terms, names: &G::Names, now: Duration) -> Option<Box<dyn AnyRoom>> {
        let (mut game, _) = G::start(&origin::<G>(terms)?, names).ok()?;
        game.keep_positions();
        let pace = Pace { think: self.think, timers: Some(terms.options.timers) };
        let room = seat_bots(game, terms.people, level(&terms.options)?, pace, terms.seed.into(), now);
        Some(Box::new(room.with_bookmarks(Positions::<G>(None))))
    }
}

fn level(options: &RoomOptions) -> Option<Level> {
    options.bots.as_deref().map_or(Ok(Level::Normal), str::parse).ok()
}

fn origin<G: Playable>(terms: &Terms) -> Option<G::Origin> {
    let seed = StoredSeed::Hex(hex::encode(terms.seed));
    let dealt = G::origin(&G::variant_of_room(&terms.options)?, Some(terms.options.seats), seed);
    match &terms.position {
        Some(position) => Some(G::origin_at(&dealt, notation().from_str(position).ok()?)),
        None => Some(dealt),
    }
}

fn record<G: Playable>(
    terms: &Terms,
    names: &G::Names,
    room: &RoomView,
    answers: &[Entry],
) -> Option<String> {
    Some(record_of_room_from::<G>(&origin::<G>(terms)?, room, names, answers)?.text(None))
}

/// Holds the position that it gave last.
struct Positions<G: Playable>(Option<G::Position>);

impl<G: Playable> Bookmarks<G> for Positions<G> {
    fn take(&mut self, game: &G) -> Option<String> {
        let position = game.position().filter(|position| self.0.as_ref() != Some(position))?;
        notation().to_string(self.0.insert(position)).ok()
    }

    fn contradicts(&self, game: &G, stored: &str) -> bool {
        notation().from_str(stored).is_ok_and(|stored| game.position() != Some(stored))
    }
}

impl Dealer for Games {
    fn allows(&self, options: &RoomOptions) -> bool {
        let can_be_dealt = |variant: Variant| {
            let (content, setup) =
                (self.present_content(&variant)?, variant.setup(Some(options.seats)).ok()?);
            setup.check(&content).ok()
        };
        level(options).is_some()
            && match AnyVariant::of_room(options) {
                Some(ByGame::Sanguosha(variant)) => can_be_dealt(variant).is_some(),
                other => other.is_some(),
            }
    }

    fn first_seats(&self, options: &RoomOptions) -> SeatSet {
        let setup = Sanguosha::variant_of_room(options).and_then(|it| it.setup(Some(options.seats)).ok());
        setup.map_or(SeatSet::EMPTY, |setup| setup.commanders())
    }

    fn pin(&self, options: &RoomOptions) -> Option<String> {
        let editions = self.mods.editions();
        let used =
            editions.iter().map(|edition| edition.source()).filter(|it| options.packs.contains(&it.id));
        ron::to_string(&Some(used.collect::<Vec<_>>()).filter(|used| !used.is_empty())?).ok()
    }

    fn pin_amended(&self, pinned: &str, answers: &[Entry]) -> Option<String> {
        let mut sources: Vec<ModSource> = ron::from_str(pinned).ok()?;
        sources.extend(answers.iter().filter_map(|entry| ModSource::reloaded_by(&entry.words)));
        ron::to_string(&sources).ok()
    }

    fn deal(&self, terms: &Terms, now: Duration) -> Option<Box<dyn AnyRoom>> {
        match GameName::of(&terms.options.game)? {
            GameName::Sanguosha => self.seat::<Sanguosha>(terms, &self.content(terms)?, now),
            GameName::Mahjong => self.seat::<Mahjong>(terms, &(), now),
        }
    }

    fn record(&self, terms: &Terms, room: &RoomView, answers: &[Entry]) -> Option<String> {
        match GameName::of(&terms.options.game)? {
            GameName::Sanguosha => record::<Sanguosha>(terms, &self.content(terms)?, room, answers),
            GameName::Mahjong => record::<Mahjong>(terms, &(), room, answers),
        }
    }

    fn has_news(&self) -> bool {
        let version = self.mods.version();
        let is_news = self.ready().heard.as_ref().is_none_or(|&(heard, _)| heard != version);
        if is_news {
            *self.ready() =
                Ready { heard: Some((version, self.mods.catalogue())), contents: BTreeMap::new() };
        }
        is_news
    }

    fn amendments(&self, options: &RoomOptions) -> Vec<String> {
        self.mods.amendments(&options.packs)
    }

    fn parcels(&self, options: Option<&RoomOptions>) -> Vec<Parcel> {
        match options {
            Some(options) => self.mods.pictures(&options.packs),
            None => self.ready().heard.iter().map(|(_, catalogue)| catalogue.clone()).collect(),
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
    // Whatever the opponents' level, 托管 plays sensibly and at once, and every seat that a person plays has hints.
    let chair = |seat| {
        if people.contains(seat) {
            Chair::person(game.bot(Level::Normal, seat, seed))
        } else if game.commander_of(seat).is_some_and(|commander| people.contains(commander)) {
            Chair::bot(game.bot(Level::Normal, seat, seed))
        } else {
            Chair::bot(game.bot(level, seat, seed))
        }
    };
    let room = Room::new(game.clone(), chair, pace, seed.derive(Seat::LIMIT as u64 + 1), now)
        .with_signals(G::signals);
    // Where bots are given no time, as in the terminal, there is nothing to do but wait for them.
    if pace.think.is_zero() && pace.timers.is_none() {
        room
    } else {
        room.thinking_on(thinker(game.additions().is_some()))
    }
}

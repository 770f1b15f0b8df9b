//! A room with its game's type forgotten, so that one hall can hold rooms of any game.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Deed, Events, Hosted, Seat, SeatSet, Status, Viewer, WaitKind};

use super::{Habit, Presence, Room};
use crate::protocol::{decode, encode};

/// An answer, a concession or an amendment, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    pub words: String,
    /// How long the game had lasted.
    pub at: Duration,
}

impl Entry {
    /// Gives it to a game. Says whether the rules take it.
    pub fn apply<G: Hosted>(&self, game: &mut G, events: &mut Events<G::Event>) -> bool {
        Deed::from_words(game, &self.words).apply(game, self.seat, events)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Dealing,
    Playing,
    Over { winners: SeatSet },
    Failed(String),
}

/// Writes and reads a game's positions, as they are stored.
pub trait Bookmarks<G>: Send + Sync {
    /// The game's latest position, unless that is the one which it gave last.
    fn take(&mut self, game: &G) -> Option<String>;
    /// Whether a stored position can be read, and is not the game's latest.
    fn contradicts(&self, game: &G, stored: &str) -> bool;
}

/// The methods of [`Room`], with requests and messages as bytes.
pub trait AnyRoom: Send {
    /// Says whether the bytes were a request at all.
    fn handle(&mut self, seat: Seat, request: &[u8], now: Duration) -> bool;
    fn tick(&mut self, now: Duration) -> bool;
    fn deadline(&self) -> Option<Duration>;
    fn collect(&mut self, viewer: Viewer) -> Option<Vec<u8>>;
    fn welcome(&mut self, viewer: Viewer, now: Duration) -> Vec<u8>;
    fn set_presence(&mut self, seat: Seat, presence: Presence, now: Duration);
    fn set_watched(&mut self, watched: bool);
    fn set_hurried(&mut self, hurried: bool);
    fn delegate(&mut self, seat: Seat, now: Duration);
    fn delegated(&self) -> SeatSet;
    /// `None` for a bot's seat.
    fn habit(&mut self, seat: Seat) -> Option<&mut Habit>;
    fn take_position(&mut self) -> Option<String>;
    fn contradicts(&self, position: &str) -> bool;
    fn concede(&mut self, seat: Seat, now: Duration);
    fn amend(&mut self, amendment: String, now: Duration) -> bool;
    fn restart_clocks(&mut self, now: Duration);
    fn progress(&self) -> Progress;
    /// What has been answered since the last call, each with this time.
    fn take_journal(&mut self, at: Duration) -> Vec<Entry>;
    /// Gives a stored answer again. Says whether the rules still take it.
    fn replay(&mut self, entry: &Entry, now: Duration) -> bool;
}

impl<G: Hosted> AnyRoom for Room<G> {
    fn handle(&mut self, seat: Seat, request: &[u8], now: Duration) -> bool {
        decode(request).map(|request| Room::handle(self, seat, request, now)).is_some()
    }

    fn tick(&mut self, now: Duration) -> bool {
        Room::tick(self, now)
    }

    fn deadline(&self) -> Option<Duration> {
        Room::deadline(self)
    }

    fn collect(&mut self, viewer: Viewer) -> Option<Vec<u8>> {
        Some(Room::collect(self, viewer))
            .filter(|messages| !messages.is_empty())
            .map(|messages| encode(&messages))
    }

    fn welcome(&mut self, viewer: Viewer, now: Duration) -> Vec<u8> {
        encode(&Room::welcome(self, viewer, now))
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence, now: Duration) {
        Room::set_presence(self, seat, presence, now);
    }

    fn set_watched(&mut self, watched: bool) {
        Room::set_watched(self, watched);
    }

    fn set_hurried(&mut self, hurried: bool) {
        Room::set_hurried(self, hurried);
    }

    fn delegate(&mut self, seat: Seat, now: Duration) {
        Room::delegate(self, seat, true, now);
    }

    fn delegated(&self) -> SeatSet {
        Room::delegated(self)
    }

    fn habit(&mut self, seat: Seat) -> Option<&mut Habit> {
        self.person(seat).map(|person| &mut person.habit)
    }

    fn take_position(&mut self) -> Option<String> {
        self.bookmarks.as_mut()?.take(&self.game)
    }

    fn contradicts(&self, position: &str) -> bool {
        self.bookmarks.as_ref().is_some_and(|bookmarks| bookmarks.contradicts(&self.game, position))
    }

    fn concede(&mut self, seat: Seat, now: Duration) {
        Room::concede(self, seat, now);
    }

    fn restart_clocks(&mut self, now: Duration) {
        Room::restart_clocks(self, now);
    }

    fn progress(&self) -> Progress {
        match (self.failure(), self.game.status(), self.game.wait()) {
            (Some(why), ..) => Progress::Failed(why.to_owned()),
            (_, Status::Over, _) => Progress::Over { winners: self.game.winners() },
            (.., Some(wait)) if wait.kind == WaitKind::Setup => Progress::Dealing,
            _ => Progress::Playing,
        }
    }

    fn take_journal(&mut self, at: Duration) -> Vec<Entry> {
        let entry = |(seat, deed): (Seat, Deed<G>)| Entry { seat, words: deed.into_words(&self.game), at };
        self.journal.drain(..).map(entry).collect()
    }

    fn replay(&mut self, entry: &Entry, now: Duration) -> bool {
        let taken = match Deed::from_words(&self.game, &entry.words) {
            Deed::Answer(answer) => {
                self.game.wait().is_some_and(|wait| self.answer(entry.seat, wait.prompt, answer, now).is_ok())
            }
            Deed::Concession => {
                self.game.seats().contains(entry.seat).then(|| Room::concede(self, entry.seat, now)).is_some()
            }
            Deed::Amendment(words) => Room::amend(self, words, now),
        };
        self.journal.clear();
        taken
    }

    fn amend(&mut self, amendment: String, now: Duration) -> bool {
        Room::amend(self, amendment, now)
    }
}

//! A spell of work on one game. It owns all that it touches, so any thread can do it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::{STUCK_AFTER, Seat, SeatSet, Viewer};

use super::resuming::resume;
use crate::hall::{Bookmark, Dealer, Line, StoredGame, Terms};
use crate::{AnyRoom, Code, Entry, Habit, Notice, Presence, Progress, RoomView};

/// Bots that reply to each other get this many answers before the results go out.
const ANSWERS_AT_ONCE: usize = 16;
/// The same, when nobody is waiting for the results.
const ANSWERS_IN_A_HURRY: usize = 500;
/// In bytes. A longer one would not fit in an update, and stays on the server.
pub(in crate::hall) const LONGEST_RECORD: usize = crate::MAX_UPDATE / 2;

/// What a hall wants of a game.
pub(in crate::hall) enum Order {
    /// The line's request of this number.
    Request {
        line: Line,
        number: u64,
        seat: Seat,
        bytes: Vec<u8>,
    },
    /// Sends the line everything afresh, and from then on whatever happens.
    Welcome(Line, Viewer),
    Forget(Line),
    Presence(Seat, Presence),
    Habit(Seat, Habit),
    Delegate(Seat),
    Concede(Seat),
    Amend(String),
    RestartClocks,
    /// The game is over: make its record.
    Record(Box<RoomView>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hall) enum Tempo {
    /// Its players are all away, so its clocks stand still.
    Asleep,
    Normal,
    /// Everybody has left, and bots play it out for its record.
    Hurried,
}

/// A game, with those who are at it.
pub(super) struct Seated {
    pub(super) terms: Terms,
    pub(super) stored: StoredGame,
    /// Whether it has come from the store.
    pub(super) is_restored: bool,
    /// `None` until the first job has dealt it.
    pub(super) game: Option<Box<dyn AnyRoom>>,
    pub(super) audience: Vec<(Line, Viewer)>,
    /// At the first of these times, the game had lasted for the second.
    pub(super) clock: (Duration, Duration),
}

/// What has come of one job, or of several that the hall is to hear of together.
#[derive(Default)]
pub(in crate::hall) struct Outcome {
    /// The stored answers no longer give the game, so it has begun again on these terms.
    pub(in crate::hall) rewound: Option<Terms>,
    /// Each with its number.
    pub(in crate::hall) answers: Vec<(u32, Entry)>,
    pub(in crate::hall) bookmark: Option<Bookmark>,
    pub(in crate::hall) mail: Vec<(Line, Notice)>,
    /// The lines whose requests were nonsense.
    pub(in crate::hall) offenders: Vec<Line>,
    pub(in crate::hall) delegated: SeatSet,
    pub(in crate::hall) ending: Option<Ending>,
}

pub(in crate::hall) struct Ending {
    pub(in crate::hall) record: Option<String>,
    /// What those in the room make their own records from.
    pub(in crate::hall) keepsake: Notice,
    pub(in crate::hall) habits: Vec<(Seat, Habit)>,
}

pub struct Job {
    pub(super) ticket: Ticket,
    pub(super) dealer: Arc<dyn Dealer>,
    pub(super) seated: Box<Seated>,
    pub(super) orders: Vec<Order>,
    pub(super) tempo: Tempo,
    pub(super) now: Duration,
    pub(super) outcome: Box<Outcome>,
}

/// Tells a game from every other, even from a later one in a room of the same code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hall) struct Ticket {
    pub(in crate::hall) room: Code,
    pub(in crate::hall) seed: [u8; 32],
}

/// A [`Job`] that has been done.
pub struct Finished {
    pub(in crate::hall) ticket: Ticket,
    pub(super) began: Duration,
    /// Or why the game cannot go on.
    pub(super) result: Result<(Box<Seated>, Box<Outcome>, Progress), String>,
}

impl Job {
    pub fn room(&self) -> Code {
        self.ticket.room
    }

    /// Whether it runs a mod's scripts, and so may take any time. Other jobs take milliseconds.
    pub fn has_scripts(&self) -> bool {
        self.seated.terms.pinned.is_some()
    }

    pub fn run(mut self) -> Finished {
        let done =
            catch_unwind(AssertUnwindSafe(|| self.work())).unwrap_or_else(|_| Err("it panicked".to_owned()));
        let result = done.map(|progress| (self.seated, self.outcome, progress));
        Finished { ticket: self.ticket, began: self.now, result }
    }

    fn work(&mut self) -> Result<Progress, String> {
        let now = self.now;
        let mut game = match self.seated.game.take() {
            Some(game) => game,
            None => self.deal().ok_or("its game cannot be dealt")?,
        };
        game.set_hurried(self.tempo == Tempo::Hurried);
        std::mem::take(&mut self.orders).into_iter().for_each(|order| self.obey(&mut *game, order));
        let most = match self.tempo {
            Tempo::Asleep => 0,
            Tempo::Normal => ANSWERS_AT_ONCE,
            Tempo::Hurried => ANSWERS_IN_A_HURRY,
        };
        _ = (0..most).all(|_| game.tick(now));
        self.post(&mut *game);

        let Seated { stored, clock, .. } = &mut *self.seated;
        for entry in game.take_journal(clock.1 + now.saturating_sub(clock.0)) {
            self.outcome.answers.push((stored.answers.len() as u32, entry.clone()));
            stored.answers.push(entry);
        }
        if let Some(position) = game.take_position() {
            self.outcome.bookmark = Some(Bookmark { answers: stored.answers.len() as u32, position });
        }
        self.outcome.delegated = game.delegated();
        match self.seated.game.insert(game).progress() {
            Progress::Failed(why) => Err(why),
            _ if self.seated.stored.answers.len() as u64 > STUCK_AFTER as u64 => {
                Err("it never ends".to_owned())
            }
            progress => Ok(progress),
        }
    }

    fn deal(&mut self) -> Option<Box<dyn AnyRoom>> {
        let Seated { terms, stored, clock, .. } = &mut *self.seated;
        let (game, rewound) = resume(&*self.dealer, terms, stored, self.now)?;
        if let Some(rewound) = rewound {
            (*terms, self.outcome.rewound) = (rewound.clone(), Some(rewound));
            stored.answers.clear();
        }
        stored.bookmark = None;
        *clock = (self.now, stored.answers.last().map_or(Duration::ZERO, |last| last.at));
        Some(game)
    }

    fn obey(&mut self, game: &mut dyn AnyRoom, order: Order) {
        let now = self.now;
        match order {
            Order::Request { line, number, seat, bytes } => {
                if !game.handle(seat, &bytes, now) {
                    self.outcome.offenders.push(line);
                }
                self.post(game);
                self.outcome.mail.push((line, Notice::Done { number, result: Ok(()) }));
            }
            Order::Welcome(line, viewer) => {
                self.seated.audience.retain(|&(each, _)| each != line);
                self.post(game);
                self.seated.audience.push((line, viewer));
                game.set_watched(self.is_watched());
                self.outcome.mail.push((line, Notice::Play(game.welcome(viewer, now))));
            }
            Order::Forget(line) => {
                self.seated.audience.retain(|&(each, _)| each != line);
                game.set_watched(self.is_watched());
            }
            Order::Presence(seat, presence) => game.set_presence(seat, presence, now),
            Order::Habit(seat, habit) => game.habit(seat).into_iter().for_each(|it| it.clone_from(&habit)),
            Order::Delegate(seat) => game.delegate(seat, now),
            Order::Concede(seat) if !matches!(game.progress(), Progress::Over { .. }) => {
                game.concede(seat, now)
            }
            Order::Concede(_) => {}
            Order::Amend(amendment) => _ = game.amend(amendment, now),
            Order::RestartClocks => game.restart_clocks(now),
            Order::Record(room) => self.outcome.ending = Some(self.end(game, &room)),
        }
    }

    fn is_watched(&self) -> bool {
        self.seated.audience.iter().any(|&(_, viewer)| viewer == Viewer::Spectator)
    }

    fn post(&mut self, game: &mut dyn AnyRoom) {
        let public = game.collect(Viewer::Spectator);
        for &(line, viewer) in &self.seated.audience {
            let share = if viewer == Viewer::Spectator { public.clone() } else { game.collect(viewer) };
            self.outcome.mail.extend(share.map(|bytes| (line, Notice::Play(bytes))));
        }
    }

    fn end(&self, game: &mut dyn AnyRoom, room: &RoomView) -> Ending {
        let Seated { terms, stored, .. } = &*self.seated;
        let record = self.dealer.record(terms, room, &stored.answers);
        let keepsake = if terms.pinned.is_some() || terms.position.is_some() {
            Notice::Record(record.clone().filter(|text| text.len() <= LONGEST_RECORD).unwrap_or_default())
        } else {
            Notice::Answers(stored.answers.clone())
        };
        let habits = terms.people.iter().filter_map(|seat| Some((seat, game.habit(seat)?.clone()))).collect();
        Ending { record, keepsake, habits }
    }
}

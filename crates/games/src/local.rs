//! A game on this computer: a room, the people at the screen, and the record that is kept of it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use taoyuan_game::{Seat, Viewer};
use taoyuan_mods::Mods;
use taoyuan_records::{Archive, Claim, Record, Recorder, Section, Snapshot, random_seed};
use taoyuan_room::{AnyRoom, Message, Pace, Room};
use taoyuan_sanguosha_bots::Level;

use crate::dealer::seat_bots;
use crate::{AnyLocalGame, AnyRecord, ByGame, LaunchError, Playable};

pub struct LocalGame<G: Playable> {
    pub room: Room<G>,
    /// The seat of whoever is at the screen.
    pub seat: Seat,
    /// Every person's seat.
    pub people: Vec<Seat>,
    /// The deal's, if it came from a number, and otherwise only the bots'.
    pub seed: u64,
    pub recorder: Recorder<G>,
    /// Names its files.
    id: String,
    claim: Option<Arc<Claim>>,
    never_saved: bool,
    /// How long it had lasted when it was opened, and when that was.
    clock: (Duration, Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    Exactly,
    /// The rules have changed, so it goes on from the start of its last turn, or in mahjong of its last round.
    AtTurnStart,
}

impl AnyLocalGame {
    /// Goes on with a save. An automatic one is written over from here on. A named one is left as it is, and so
    /// is one that another copy of the program is playing: this game then gets a save of its own.
    pub fn open(path: &Path, mods: &Mods, think: Duration) -> Result<(Self, Resumed), LaunchError> {
        let claim = Claim::of(path);
        match AnyRecord::read(path)? {
            ByGame::Sanguosha(it) => LocalGame::resume(it, (path, claim), mods, think)
                .map(|(game, how)| (Self::Sanguosha(game), how)),
            ByGame::Mahjong(it) => LocalGame::resume(it, (path, claim), mods, think)
                .map(|(game, how)| (Self::Mahjong(game), how)),
        }
    }
}

impl<G: Playable> LocalGame<G> {
    fn resume(
        mut record: Record<G>,
        (path, claim): (&Path, Option<Arc<Claim>>),
        mods: &Mods,
        think: Duration,
    ) -> Result<(Self, Resumed), LaunchError> {
        record.admit(mods)?;
        let summary = record.summary();
        let own: Vec<Seat> = summary.own_seats().map(|(seat, _)| seat).collect();
        if own.is_empty() || summary.outcome.is_some() {
            return Err(LaunchError::NothingToPlay);
        }
        let (mut game, how) =
            match (Self::replaying(&record, record.steps().len(), own.clone(), think), record.position()) {
                (Err(LaunchError::Diverged(_)), Some(position)) => {
                    let origin = G::origin_at(record.origin(), position.clone());
                    let names =
                        (summary.packs.clone(), G::compiled(&summary.packs, &G::mods(record.names()), mods)?);
                    let seed = G::number(&origin).unwrap_or_else(random_seed);
                    (
                        Self::begin(&origin, names, Some(own), level_of(&record), seed, think)?,
                        Resumed::AtTurnStart,
                    )
                }
                (game, _) => (game?, Resumed::Exactly),
            };
        game.recorder.summary.began = summary.began;
        let stem = path.file_stem().and_then(|stem| stem.to_str()).filter(|_| !Archive::is_received(path));
        if let (None, Some(stem), Some(claim)) = (&summary.title, stem, claim) {
            (game.id, game.claim) = (stem.to_owned(), Some(claim));
        }
        Ok((game, how))
    }

    /// A new game against bots, from the first decision once this many of a record's events have happened.
    /// A record with scripts must have been [admitted](Record::admit).
    pub fn take_over(
        record: &Record<G>,
        events: usize,
        seat: Seat,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let game = Self::replaying(record, record.answers_for(events), vec![seat], think)?;
        let lives = !G::is_out(&game.recorder.game.view(Viewer::Spectator), seat);
        if lives && !game.recorder.is_over() { Ok(game) } else { Err(LaunchError::NothingToPlay) }
    }

    pub(crate) fn begin(
        origin: &G::Origin,
        (packs, names): (Vec<String>, G::Names),
        people: Option<Vec<Seat>>,
        level: Level,
        seed: u64,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let (game, seats) = G::start(origin, &names)?;
        let recorder = Recorder::new(origin, packs, game.clone());
        Ok(Self::seat(game, recorder, people.unwrap_or(seats), level, seed, think))
    }

    fn replaying(
        record: &Record<G>,
        answers: usize,
        people: Vec<Seat>,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let (start, recorder) = record.replay(answers).map_err(LaunchError::Diverged)?;
        let seed = G::number(record.origin()).unwrap_or_else(random_seed);
        let mut game = Self::seat(start, recorder, people, level_of(record), seed, think);
        record
            .steps()
            .iter()
            .take(answers)
            .for_each(|step| _ = game.room.replay(&step.entry(), Duration::ZERO));
        Ok(game)
    }

    pub(crate) fn seat(
        game: G,
        mut recorder: Recorder<G>,
        mut people: Vec<Seat>,
        level: Level,
        seed: u64,
        think: Duration,
    ) -> Self {
        people.sort();
        recorder.set_own(&people);
        recorder.summary.bots = Some(level.id().to_owned());
        let seats = people.iter().copied().collect();
        let room = seat_bots(game, seats, level, Pace { think, timers: None }, seed.into(), Duration::ZERO);
        let (seat, clock) =
            (people.first().copied().unwrap_or(Seat::FIRST), (recorder.lasted, Instant::now()));
        Self {
            room,
            seat,
            people,
            seed,
            recorder,
            id: Archive::fresh_id(),
            claim: None,
            never_saved: true,
            clock,
        }
    }

    pub fn names(&self) -> G::Names {
        self.recorder.game.names()
    }

    /// All that somebody needs to start at the screen, in place of any messages that were waiting for them.
    pub fn sit_down(&mut self, seat: Seat, now: Duration) -> Vec<Message<G>> {
        self.seat = seat;
        self.room.welcome(Viewer::Seat(seat), now)
    }

    /// Hands over the messages that are waiting for the person at the screen.
    pub fn collect(&mut self) -> Vec<Message<G>> {
        self.room.collect(Viewer::Seat(self.seat))
    }

    /// Whom the screen must be handed to, if the game waits for another person and not for this one.
    pub fn next_person(&self) -> Option<Seat> {
        self.room.prompted().starting_at(self.seat).next().filter(|&next| next != self.seat)
    }

    /// Brings the record up to date. Says whether anything was new.
    pub fn catch_up(&mut self) -> bool {
        let answers = self.room.take_journal(self.clock.0 + self.clock.1.elapsed());
        answers.iter().for_each(|entry| _ = self.recorder.note(entry));
        !answers.is_empty()
    }

    /// Catches up, and gives what is to be saved, unless nothing is new since the last call.
    pub fn snapshot(&mut self, archive: &Archive) -> Option<Snapshot> {
        let has_news = self.catch_up();
        if !std::mem::take(&mut self.never_saved) && !has_news {
            return None;
        }
        self.claim = self.claim.take().or_else(|| Claim::of(&archive.path(Section::Saves, &self.id)));
        Some(archive.snapshot(&self.id, &self.recorder, self.claim.clone()))
    }
}

fn level_of<G: Playable>(record: &Record<G>) -> Level {
    record.summary().bots.as_ref().and_then(|id| id.parse().ok()).unwrap_or(Level::Normal)
}

//! A game on this computer: a room, the people at the screen, and the record that is kept of it.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use taoyuan_bots::Level;
use taoyuan_room::{AnyRoom, Message, Pace, Room};
use taoyuan_sanguosha::modding::Mod;
use taoyuan_sanguosha::{Content, Life, Sanguosha, Scenario};
use taoyuan_table::{Game, Seat, Viewer};
use taoyuan_text::{Aliases, read_text_file};

use crate::origin::{Origin, StoredSeed};
use crate::{Archive, GeneralWish, LaunchError, Mods, Record, Recorder, Snapshot, Wishes, seat_bots};

#[non_exhaustive]
pub struct LocalGame {
    pub room: Room<Sanguosha>,
    pub content: Arc<Content>,
    /// The seat of whoever is at the screen.
    pub seat: Seat,
    /// Every person's seat.
    pub people: Vec<Seat>,
    /// The deal's, if it came from a number, and otherwise only the bots'.
    pub seed: u64,
    pub recorder: Recorder,
    /// Names its files.
    id: String,
    never_saved: bool,
    /// How long it had lasted when it was opened, and when that was.
    clock: (Duration, Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    Exactly,
    /// The rules have changed, so it goes on from the start of its last turn.
    AtTurnStart,
}

/// Short enough to read off the screen and type in again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

pub(crate) fn unix_seconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

pub(crate) fn fresh_id() -> String {
    format!("{}-{:09}", unix_seconds(), random_seed())
}

impl LocalGame {
    /// Bots take `think` over each of their moves.
    pub fn deal(wishes: &Wishes, mods: &Mods, think: Duration) -> Result<Self, LaunchError> {
        let (mut variant, mut general) = (wishes.variant.clone(), wishes.general.clone());
        if let GeneralWish::Named(name) = &mut general {
            let aliases = Aliases::load();
            let search = |content: Arc<Content>| Some((aliases.general(&content, name)?, content));
            let found = search(variant.content(mods)?).or(search(mods.everything()?));
            let (found, all) = found.ok_or_else(|| LaunchError::UnknownGeneral(name.clone()))?;
            variant.packs.insert(all.general(found).pack.clone());
            name.clone_from(&all.general(found).id);
        }
        let (packs, seed) =
            (variant.packs.iter().cloned().collect(), wishes.seed.unwrap_or_else(random_seed));
        let content = variant.content(mods)?;
        let reserved =
            vec![(wishes.role.filter(|_| wishes.people == 1), general); wishes.people.clamp(1, Seat::LIMIT)];
        let origin =
            Origin::Deal { variant, players: wishes.players, seed: StoredSeed::Number(seed), reserved };
        Self::begin(&origin, (packs, content), None, wishes.level, seed, think)
    }

    /// Plays on from a scenario's position, in the seat whose turn it is.
    pub fn from_scenario(
        path: &Path,
        wishes: &Wishes,
        mods: &Mods,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        Self::from_text(read_text_file(path)?, wishes, mods, think)
    }

    pub(crate) fn from_text(
        text: String,
        wishes: &Wishes,
        mods: &Mods,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let scenario = Scenario::parse(&text)?;
        let (packs, content) =
            (scenario.packs().into_iter().map(str::to_owned).collect(), mods.content(scenario.packs())?);
        Self::begin(
            &Origin::Scenario(text),
            (packs, content),
            None,
            wishes.level,
            wishes.seed.unwrap_or_else(random_seed),
            think,
        )
    }

    /// Goes on with a save. An automatic one is written over from here on, and a named one is left as it is.
    pub fn resume(path: &Path, mods: &Mods, think: Duration) -> Result<(Self, Resumed), LaunchError> {
        let mut record = Record::read(path)?;
        record.admit(mods)?;
        let summary = record.summary();
        let own: Vec<Seat> = summary.own_seats().map(|(seat, _)| seat).collect();
        if own.is_empty() || summary.outcome.is_some() {
            return Err(LaunchError::NothingToPlay);
        }
        let (mut game, how) = match (
            Self::replaying(&record, record.file.steps.len(), own.clone(), think),
            &record.file.position,
        ) {
            (Err(LaunchError::Diverged(_)), Some(position)) => {
                let origin = Origin::Position(Box::new(position.clone()));
                (
                    Self::begin(
                        &origin,
                        (
                            summary.packs.clone(),
                            Mods::compiled(&summary.packs, &record.sources(), &mods.editions())?,
                        ),
                        Some(own),
                        level_of(&record),
                        random_seed(),
                        think,
                    )?,
                    Resumed::AtTurnStart,
                )
            }
            (game, _) => (game?, Resumed::Exactly),
        };
        game.recorder.summary.began = summary.began;
        if let (None, Some(stem)) = (&summary.title, path.file_stem().and_then(|stem| stem.to_str())) {
            game.id = stem.to_owned();
        }
        Ok((game, how))
    }

    /// A new game against bots, from the first decision once this many of a record's events have happened.
    /// A record with scripts must have been [admitted](Record::admit).
    pub fn take_over(
        record: &Record,
        events: usize,
        seat: Seat,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let game = Self::replaying(record, record.answers_for(events), vec![seat], think)?;
        let lives =
            game.recorder.game.view(Viewer::Spectator).seat(seat).is_some_and(|it| it.life != Life::Dead);
        if lives && !game.recorder.is_over() { Ok(game) } else { Err(LaunchError::NothingToPlay) }
    }

    fn begin(
        origin: &Origin,
        (packs, content): (Vec<String>, Arc<Content>),
        people: Option<Vec<Seat>>,
        level: Level,
        seed: u64,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let (game, seats) = origin.start(&content)?;
        let recorder = Recorder::new(origin, packs, game.clone());
        Ok(Self::seat(game, recorder, people.unwrap_or(seats), level, seed, think))
    }

    fn replaying(
        record: &Record,
        answers: usize,
        people: Vec<Seat>,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let (start, recorder) = record.replay(answers).map_err(LaunchError::Diverged)?;
        let seed = record.file.origin.number().unwrap_or_else(random_seed);
        let mut game = Self::seat(start, recorder, people, level_of(record), seed, think);
        record
            .file
            .steps
            .iter()
            .take(answers)
            .for_each(|step| _ = game.room.replay(&step.entry(), Duration::ZERO));
        Ok(game)
    }

    fn seat(
        game: Sanguosha,
        mut recorder: Recorder,
        mut people: Vec<Seat>,
        level: Level,
        seed: u64,
        think: Duration,
    ) -> Self {
        people.sort();
        recorder.set_own(&people);
        recorder.summary.bots = Some(level.id().to_owned());
        let (content, seats) = (game.content().clone(), people.iter().copied().collect());
        let room = seat_bots(game, seats, level, Pace { think, timers: None }, seed.into(), Duration::ZERO);
        let (seat, clock) =
            (people.first().copied().unwrap_or(Seat::FIRST), (recorder.lasted, Instant::now()));
        Self { room, content, seat, people, seed, recorder, id: fresh_id(), never_saved: true, clock }
    }

    /// All that somebody needs to start at the screen, in place of any messages that were waiting for them.
    pub fn sit_down(&mut self, seat: Seat, now: Duration) -> Vec<Message<Sanguosha>> {
        self.seat = seat;
        self.room.welcome(Viewer::Seat(seat), now)
    }

    /// Offers the game a new edition of a mod. Says whether it is one of the game's own that it cannot take up.
    pub fn refuses_reload(&mut self, edition: &Mod, now: Duration) -> bool {
        self.recorder.summary.packs.iter().any(|id| id == edition.id())
            && self.room.failure().is_none()
            && !self.recorder.is_over()
            && !self.room.amend(edition.source().reloading(), now)
    }

    /// Hands over the messages that are waiting for the person at the screen.
    pub fn collect(&mut self) -> Vec<Message<Sanguosha>> {
        self.room.collect(Viewer::Seat(self.seat))
    }

    /// Whom the screen must be handed to, if the game waits for another person and not for this one.
    pub fn next_person(&self) -> Option<Seat> {
        self.room.prompted().starting_at(self.seat).next().filter(|&next| next != self.seat)
    }

    /// Brings the record up to date. Gives what is to be saved, unless nothing is new since the last call.
    pub fn snapshot(&mut self, archive: &Archive) -> Option<Snapshot> {
        let answers = self.room.take_journal(self.clock.0 + self.clock.1.elapsed());
        answers.iter().for_each(|entry| _ = self.recorder.note(entry));
        (std::mem::take(&mut self.never_saved) || !answers.is_empty())
            .then(|| archive.snapshot(&self.id, &self.recorder))
    }
}

fn level_of(record: &Record) -> Level {
    record.summary().bots.as_ref().and_then(|id| id.parse().ok()).unwrap_or(Level::Normal)
}

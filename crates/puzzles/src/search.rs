//! The search: some answer of the player's side must win against every answer of the defenders.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use taoyuan_game::{Events, Game, Hosted, Seat, WaitKind};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Shortfall};

use crate::answers::Answers;
use crate::{Bound, Verdict};

/// A win is looked for in up to so many moves, and a line is followed for up to so many choices of anybody's.
pub(crate) const MOST_MOVES: u8 = 60;
const MOST_CHOICES: usize = 300;
/// About 40 MB.
const MOST_REMEMBERED: usize = 1_500_000;

/// What has been proved of points of the play phase, by their fingerprints.
#[derive(Default)]
pub(crate) struct Memory(Mutex<HashMap<u64, Known>>);

/// The shortest win takes from `least` to `most` moves.
#[derive(Clone, Copy)]
struct Known {
    least: u8,
    most: u8,
}

/// As many moves as a win takes that does not exist.
const NEVER: u8 = u8::MAX;

/// The answer to whether a game can be won within some number of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    Won,
    /// Not with any number.
    Lost,
    NotYet,
}

pub(crate) struct Exhausted;

pub(crate) struct Search<'a> {
    memory: &'a Memory,
    pub(crate) steps_left: u32,
    /// The ways in which lines have fallen short.
    pub(crate) shortfalls: Vec<Shortfall>,
    events: Events<Event>,
}

/// Whether the seat is the player's or an ally's.
pub(crate) fn attacks(game: &Sanguosha, seat: Seat) -> bool {
    let sight = game.sight(seat);
    game.puzzle_player().is_some_and(|player| {
        let sides = sight.allegiance(seat).zip(sight.allegiance(player));
        seat == player || sides.is_some_and(|(own, players)| own.is_allied_with(players))
    })
}

pub(crate) fn is_won(game: &Sanguosha) -> bool {
    game.puzzle_player().is_some_and(|player| game.winners().contains(player))
}

/// Where several are asked at once, the defenders answer last, so that no win rests on a guess.
pub(crate) fn next_to_answer(game: &Sanguosha) -> Option<Seat> {
    game.wait().and(game.unanswered().iter().min_by_key(|&seat| !attacks(game, seat)))
}

impl Memory {
    fn known(&self) -> MutexGuard<'_, HashMap<u64, Known>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recall(&self, point: u64, moves: u8) -> Option<Finding> {
        match *self.known().get(&point)? {
            Known { least: NEVER, .. } => Some(Finding::Lost),
            Known { least, .. } if moves < least => Some(Finding::NotYet),
            Known { most, .. } => (moves >= most).then_some(Finding::Won),
        }
    }

    fn note(&self, point: u64, moves: u8, finding: Finding) {
        let mut known = self.known();
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        let Known { least, most } = known.entry(point).or_insert(Known { least: 0, most: NEVER });
        match finding {
            Finding::Won => *most = moves.min(*most),
            Finding::NotYet => *least = (moves + 1).max(*least),
            Finding::Lost => *least = NEVER,
        }
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(memory: &'a Memory, Bound(steps): Bound) -> Self {
        Self { memory, steps_left: steps, shortfalls: Vec::new(), events: Events::for_bots() }
    }

    pub(crate) fn step(&mut self) -> Result<(), Exhausted> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Exhausted)?;
        Ok(())
    }

    /// Tries one move, then two and so on, so that the win which it finds is a shortest one.
    pub(crate) fn judge(&mut self, game: &Sanguosha) -> Verdict {
        for moves in 0..=MOST_MOVES {
            match self.explore(game, moves, 0) {
                Ok(Finding::Won) => return Verdict::Won { moves },
                Ok(Finding::Lost) => return Verdict::Lost,
                Ok(Finding::NotYet) => {}
                Err(Exhausted) => break,
            }
        }
        Verdict::Unsettled
    }

    /// The game after this answer, and after the passes of those who then have no choice.
    pub(crate) fn after(
        &mut self,
        game: &Sanguosha,
        seat: Seat,
        answer: &Answer,
    ) -> Result<Sanguosha, Exhausted> {
        let mut game = game.clone();
        let mut next = Some((seat, answer.clone()));
        while let Some(((seat, answer), wait)) = next.zip(game.wait()) {
            self.step()?;
            self.events.list.clear();
            // The rules take whatever they have offered. If they ever did not, nothing would have been proved.
            game.answer(seat, wait.prompt, &answer, &mut self.events).map_err(|_| Exhausted)?;
            game.skip_forced();
            let is_a_reply = game.wait().is_some_and(|wait| wait.kind != WaitKind::Move);
            let mut asked = game.unanswered().iter().filter(|_| is_a_reply);
            next = asked.find_map(|seat| Some((seat, game.forced_answer(seat)?)));
        }
        Ok(game)
    }

    /// A move is an answer at the prompt of a play phase.
    pub(crate) fn explore(
        &mut self,
        game: &Sanguosha,
        moves: u8,
        choices: usize,
    ) -> Result<Finding, Exhausted> {
        let Some(seat) = next_to_answer(game) else {
            self.shortfalls.extend(game.shortfall().filter(|it| !self.shortfalls.contains(it)));
            return Ok(if is_won(game) { Finding::Won } else { Finding::Lost });
        };
        if choices == MOST_CHOICES {
            return Err(Exhausted);
        }
        let Some(point) = game.fingerprint() else { return self.branch(game, seat, moves, choices) };
        if let Some(finding) = self.memory.recall(point, moves) {
            return Ok(finding);
        }
        let Some(later) = moves.checked_sub(1) else { return Ok(Finding::NotYet) };
        let finding = self.branch(game, seat, later, choices)?;
        self.memory.note(point, moves, finding);
        Ok(finding)
    }

    fn branch(
        &mut self,
        game: &Sanguosha,
        seat: Seat,
        moves: u8,
        choices: usize,
    ) -> Result<Finding, Exhausted> {
        let is_attacker = attacks(game, seat);
        let mut otherwise = if is_attacker { Finding::Lost } else { Finding::Won };
        for answer in Answers::of(game.sight(seat), is_attacker) {
            self.step()?;
            let Some(answer) = answer else { continue };
            let next = self.after(game, seat, &answer)?;
            match (self.explore(&next, moves, choices + 1)?, is_attacker) {
                (Finding::Lost, true) | (Finding::Won, false) => {}
                (Finding::NotYet, true) => otherwise = Finding::NotYet,
                (decisive, _) => return Ok(decisive),
            }
        }
        Ok(otherwise)
    }
}

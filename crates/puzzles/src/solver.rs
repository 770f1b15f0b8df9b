//! Whether a puzzle can still be won, and the best answer for any seat.

use std::cmp::Reverse;
use std::sync::Arc;

use taoyuan_game::{Game, Seat};
use taoyuan_sanguosha::{Answer, Sanguosha};

use crate::answers::Answers;
use crate::search::{Exhausted, Finding, MOST_MOVES, Memory, Search, attacks};

/// How many steps a search may take. A step is one pick looked at, or one answer given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound(pub u32);

impl Bound {
    pub const PROOF: Self = Self(20_000_000);
    /// For an answer that somebody is waiting for.
    pub const THOUGHT: Self = Self(1_000_000);
    /// For an answer that holds up a frame.
    pub const GLANCE: Self = Self(50_000);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Whatever the defenders answer, and in no fewer moves of the play phase against their best.
    Won {
        moves: u8,
    },
    Lost,
    /// The bound was reached first.
    Unsettled,
}

/// It remembers what it has proved, so it is for one puzzle only. Its copies share that memory.
#[derive(Clone, Default)]
pub struct Solver(Arc<Memory>);

impl Solver {
    pub(crate) fn search(&self, bound: Bound) -> Search<'_> {
        Search::new(&self.0, bound)
    }

    pub fn judge(&self, game: &Sanguosha, bound: Bound) -> Verdict {
        self.search(bound).judge(game)
    }

    /// The answer with which this seat of the player's side wins soonest, or else why there is none.
    pub fn hint(&self, game: &Sanguosha, seat: Seat, bound: Bound) -> Result<Answer, Verdict> {
        self.quickest(game, seat, None, bound)
    }

    /// The best answer for any seat. Of equally good ones it gives `instinct`, if that is among them.
    pub fn best(
        &self,
        game: &Sanguosha,
        seat: Seat,
        instinct: Option<Answer>,
        bound: Bound,
    ) -> Option<Answer> {
        let guesses =
            game.puzzle_player().filter(|&player| player != seat && game.unanswered().contains(player));
        if attacks(game, seat) && guesses.is_none() {
            return self.quickest(game, seat, instinct.clone(), bound).ok().or(instinct);
        }
        self.weigh(game, seat, guesses, instinct.clone(), bound).or(instinct)
    }

    fn quickest(
        &self,
        game: &Sanguosha,
        seat: Seat,
        instinct: Option<Answer>,
        bound: Bound,
    ) -> Result<Answer, Verdict> {
        let mut search = self.search(bound);
        let unsettled = |Exhausted| Verdict::Unsettled;
        for moves in 0..MOST_MOVES {
            let mut is_lost = true;
            for answer in [instinct.clone()].into_iter().chain(Answers::of(game.sight(seat), true)) {
                search.step().map_err(unsettled)?;
                let Some(answer) = answer else { continue };
                let next = search.after(game, seat, &answer).map_err(unsettled)?;
                match search.explore(&next, moves, 0).map_err(unsettled)? {
                    Finding::Won => return Ok(answer),
                    finding => is_lost &= finding == Finding::Lost,
                }
            }
            if is_lost {
                return Err(Verdict::Lost);
            }
        }
        Err(Verdict::Unsettled)
    }

    /// Judges each of the seat's answers, against each of those that `guessed` may give to the same prompt.
    fn weigh(
        &self,
        game: &Sanguosha,
        seat: Seat,
        guessed: Option<Seat>,
        instinct: Option<Answer>,
        Bound(steps): Bound,
    ) -> Option<Answer> {
        /// Beyond it, the bound would leave each answer too few steps to tell anything.
        const MOST_WEIGHED: usize = 2_000;
        let listed = |seat| Answers::of(game.sight(seat), attacks(game, seat)).take(MOST_WEIGHED).flatten();
        let answers = Vec::from_iter(instinct.into_iter().chain(listed(seat)));
        let replies =
            Vec::from_iter(guessed.into_iter().flat_map(|seat| listed(seat).map(move |it| (seat, it))));
        let (mut steps_left, mut cases_left) = (steps, (answers.len() * replies.len().max(1)) as u32);
        let mut judge = |answer: &Answer, reply: Option<&(Seat, Answer)>| {
            let share = steps_left / cases_left;
            let mut search = self.search(Bound(share));
            let next = search.after(game, seat, answer).and_then(|next| match reply {
                // With no choice, the other has been passed for.
                Some((other, reply)) if replies.len() > 1 => search.after(&next, *other, reply),
                _ => Ok(next),
            });
            let verdict = next.map_or(Verdict::Unsettled, |next| search.judge(&next));
            (steps_left, cases_left) = (steps_left - share + search.steps_left, cases_left - 1);
            verdict
        };
        let (is_attacker, mut best) = (attacks(game, seat), None::<(Prospect, &Answer)>);
        for answer in &answers {
            let prospect = match replies.is_empty() {
                true => Prospect::of([judge(answer, None)]),
                false => Prospect::of(replies.iter().map(|reply| judge(answer, Some(reply)))),
            };
            if best.is_none_or(|(best, _)| if is_attacker { prospect > best } else { prospect < best }) {
                best = Some((prospect, answer));
            }
            if !is_attacker && prospect == Prospect::default() {
                break;
            }
        }
        best.map(|(_, answer)| answer.clone())
    }
}

/// How good an answer is for the player's side. The default is no hope at all.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    wins: usize,
    unsettled: usize,
    soonest: Option<Reverse<u8>>,
}

impl Prospect {
    fn of(verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        verdicts.into_iter().fold(Self::default(), |it, verdict| match verdict {
            Verdict::Won { moves } => {
                Self { wins: it.wins + 1, soonest: it.soonest.max(Some(Reverse(moves))), ..it }
            }
            Verdict::Unsettled => Self { unsettled: it.unsettled + 1, ..it },
            Verdict::Lost => it,
        })
    }
}

//! The solver in a seat: as a defender, as an ally, or beside the player to give hints.

use taoyuan_game::{Advice, Bot, Thought};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Sight};

use crate::{Bound, Solver, Verdict};

pub struct Perfect {
    solver: Solver,
    /// It chooses among answers that are equally good, so that a seat with nothing to fear still plays sensibly.
    instinct: Box<dyn Bot<Sanguosha>>,
    is_the_players: bool,
}

impl Perfect {
    /// For any seat but the player's.
    pub fn new(solver: Solver, instinct: Box<dyn Bot<Sanguosha>>) -> Self {
        Self { solver, instinct, is_the_players: false }
    }

    pub fn beside_the_player(solver: Solver, instinct: Box<dyn Bot<Sanguosha>>) -> Self {
        Self { solver, instinct, is_the_players: true }
    }

    fn within(&mut self, sight: Sight<'_>, bound: Bound) -> Answer {
        let instinct = self.instinct.answer(sight);
        let best = |game| match self.is_the_players {
            true => self.solver.hint(game, sight.me(), bound).ok(),
            false => self.solver.best(game, sight.me(), Some(instinct.clone()), bound),
        };
        sight.puzzle().and_then(best).unwrap_or(instinct)
    }
}

fn advice(answer: Answer, reason: &str, chance: u8) -> Advice<Answer> {
    let reason = reason.to_owned();
    Advice { answer, reason, seat: None, certainty: 100, chance, runner_up: None, expects: Vec::new() }
}

impl Bot<Sanguosha> for Perfect {
    fn observes(&self) -> bool {
        self.instinct.observes()
    }

    fn observe(&mut self, event: &Event) {
        self.instinct.observe(event);
    }

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        self.within(sight, Bound::THOUGHT)
    }

    /// A room takes the thoughts of a person's bot for hints, so that one thinks only when it is asked to.
    fn is_slow(&self) -> bool {
        !self.is_the_players
    }

    /// The player's answers only to show a solution, and must not lose the way in that.
    fn answer_at_once(&mut self, sight: Sight<'_>) -> Answer {
        self.within(sight, if self.is_the_players { Bound::PROOF } else { Bound::GLANCE })
    }

    fn ponder(&mut self, sight: Sight<'_>) -> Option<Thought<Sanguosha>> {
        let (solver, game, seat) = (self.solver.clone(), sight.puzzle()?.clone(), sight.me());
        if self.is_the_players {
            return Some(Box::new(move || match solver.hint(&game, seat, Bound::THOUGHT) {
                Ok(answer) => advice(answer, "puzzle-won", 100),
                Err(Verdict::Lost) => advice(Answer::Pass, "puzzle-lost", 0),
                Err(_) => advice(Answer::Pass, "puzzle-unsettled", 0),
            }));
        }
        let instinct = self.instinct.answer(sight);
        Some(Box::new(move || {
            advice(
                solver.best(&game, seat, Some(instinct.clone()), Bound::THOUGHT).unwrap_or(instinct),
                "best",
                0,
            )
        }))
    }
}

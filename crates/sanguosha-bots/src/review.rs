//! Judging a player's answers after the game, by what they could know at the time.

use taoyuan_game::{Chance, Regret};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Sight};

use crate::belief::Belief;
use crate::learning::Wits;
use crate::search::Search;

/// A fall in the chance of winning that is smaller than this many standard errors may be noise.
const SURELY: f32 = 2.5;

/// Follows one seat through a game.
pub struct Reviewer {
    belief: Belief,
    chance: Chance,
}

impl Reviewer {
    /// `sight` is of the game's start.
    pub fn new(sight: Sight) -> Self {
        Self { belief: Belief::new(sight, Wits::trained()), chance: Chance::new(0.into()) }
    }
}

/// Its measure is the chance of winning, from 0 to 1.
impl taoyuan_game::Reviewer<Sanguosha> for Reviewer {
    fn observe(&mut self, event: &Event) {
        self.belief.observe(event);
    }

    fn regret(&mut self, sight: Sight, given: Answer) -> Option<Regret<Answer>> {
        self.belief.keep_up_with(sight);
        let (given, better) = Search::new(sight, self.belief.clone(), self.chance.seed()).weigh(given)?;
        let (lead, error) = better.lead_over(&given);
        (lead > SURELY * error).then(|| Regret {
            before: better.chance(),
            after: (better.chance() - lead).max(0.0),
            better: better.answers[0].clone(),
        })
    }
}

//! One seat's bot.

use taoyuan_game::{Bot, Chance, Thought};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Sight};

use crate::Level;
use crate::belief::Belief;
use crate::search::Search;
use crate::tactics;

pub(crate) struct Player {
    pub(crate) level: Level,
    pub(crate) chance: Chance,
    pub(crate) belief: Option<Belief>,
}

impl Bot<Sanguosha> for Player {
    fn observes(&self) -> bool {
        self.belief.is_some()
    }

    fn observe(&mut self, event: &Event) {
        if let Some(belief) = &mut self.belief {
            belief.observe(event);
        }
    }

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        if self.is_slow()
            && let Some(thought) = self.ponder(sight)
        {
            return thought().answer;
        }
        self.answer_at_once(sight)
    }

    fn answer_at_once(&mut self, sight: Sight<'_>) -> Answer {
        self.belief.iter_mut().for_each(|belief| belief.keep_up_with(sight));
        match self.level {
            Level::Random => sight.random_answer(&mut self.chance),
            Level::Easy | Level::Normal | Level::Hard => {
                tactics::answer(sight, self.belief.as_ref(), &mut self.chance)
            }
        }
    }

    fn is_slow(&self) -> bool {
        self.level == Level::Hard
    }

    fn ponder(&mut self, sight: Sight<'_>) -> Option<Thought<Sanguosha>> {
        let belief = self.belief.as_mut()?;
        belief.keep_up_with(sight);
        let search = Search::new(sight, belief.clone(), self.chance.seed());
        Some(Box::new(move || search.advise()))
    }
}

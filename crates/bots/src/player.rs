//! One seat's bot.

use taoyuan_sanguosha::{Answer, Event, Sanguosha, Sight};
use taoyuan_table::{Bot, Chance};

use crate::Level;
use crate::belief::Belief;
use crate::stance::Stance;
use crate::tactics::Mind;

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
        let Some(prompt) = sight.prompt().filter(|_| self.level != Level::Random) else {
            return sight.random_answer(&mut self.chance);
        };
        let stance = self
            .belief
            .as_ref()
            .map_or_else(|| Stance::naive(sight), |belief| Stance::informed(sight, belief));
        let mind = Mind { sight, prompt: &prompt, stance, skilful: self.belief.is_some() };
        match mind.decide(&mut self.chance) {
            Some(picks) => Answer::Confirm(picks),
            None if prompt.may_pass => Answer::Pass,
            None => sight.random_answer(&mut self.chance),
        }
    }
}

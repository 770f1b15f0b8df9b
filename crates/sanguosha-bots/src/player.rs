//! One seat's bot.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use taoyuan_game::{Bot, Chance, Game, Seat, Signal, Thought, Viewer};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Sight};

use crate::Level;
use crate::belief::Belief;
use crate::search::Search;
use crate::{policy, tactics};

pub(crate) struct Player {
    pub(crate) level: Level,
    pub(crate) chance: Chance,
    /// The bots of one table may share it.
    pub(crate) belief: Option<Arc<Mutex<Belief>>>,
    /// Whether this one keeps it up to date.
    pub(crate) keeps_it: bool,
}

fn lock(belief: &Mutex<Belief>) -> MutexGuard<'_, Belief> {
    belief.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Player {
    fn kept(&self) -> Option<MutexGuard<'_, Belief>> {
        self.belief.as_deref().filter(|_| self.keeps_it).map(lock)
    }

    fn search(&mut self, sight: Sight) -> Option<Search> {
        let mut belief = lock(self.belief.as_ref()?);
        belief.keep_up_with(sight);
        Some(Search::new(sight, belief.clone(), self.chance.seed()))
    }
}

impl Bot<Sanguosha> for Player {
    fn observes(&self) -> bool {
        self.belief.is_some() && self.keeps_it
    }

    fn observe(&mut self, event: &Event) {
        self.kept().iter_mut().for_each(|belief| belief.observe(event));
    }

    fn catch_up(&mut self, seat: Seat, events: &[Event]) {
        if let Some(mut belief) = self.kept() {
            events
                .iter()
                .filter_map(|it| Sanguosha::share(it, Viewer::Seat(seat)))
                .for_each(|it| belief.observe(&it));
        }
    }

    fn hear(&mut self, from: Seat, signal: Signal) {
        self.kept().iter_mut().for_each(|belief| belief.hear(from, signal));
    }

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        match self.is_slow().then(|| self.search(sight)).flatten() {
            Some(search) => search.answer(),
            None => self.answer_at_once(sight),
        }
    }

    fn answer_at_once(&mut self, sight: Sight<'_>) -> Answer {
        match self.belief.as_deref().map(lock) {
            Some(mut belief) => {
                belief.keep_up_with(sight);
                policy::answer(sight, &belief, &mut self.chance)
            }
            None if self.level == Level::Random => sight.random_answer(&mut self.chance),
            None => tactics::answer(sight, None, &mut self.chance),
        }
    }

    fn is_slow(&self) -> bool {
        self.level == Level::Hard
    }

    fn ponder(&mut self, sight: Sight<'_>) -> Option<Thought<Sanguosha>> {
        let search = self.search(sight)?;
        Some(Box::new(move || search.advise()))
    }
}

//! Looks on while scripts run.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use taoyuan_game::Seat;
use taoyuan_sanguosha::modding::{Call, Datum, Guide, Host, ModFault, ModSource, Program, Stop, Why, Word};

pub(crate) trait Watcher: Copy + Send + Sync + 'static {
    fn reviewed(self, _: &dyn Guide) {}

    fn called(self, _function: &str, _arguments: &[Datum]) {}

    /// The game has taken a word without a fault.
    fn answered(self, word: &'static Word, result: &Datum);

    fn compile(self, source: &ModSource) -> Result<Arc<dyn Program>, Vec<ModFault>> {
        Ok(Arc::new(Watched(taoyuan_mod_scripts::compile(source)?, self)))
    }
}

struct Watched<T, W>(T, W);

impl<W: Watcher> Host for Watched<&mut dyn Host, W> {
    fn owner(&self) -> Seat {
        self.0.owner()
    }

    fn is_journalled(&self) -> bool {
        self.0.is_journalled()
    }

    fn say(&mut self, word: &'static Word, arguments: &[Datum]) -> Result<Datum, Stop> {
        self.0.say(word, arguments).inspect(|result| self.1.answered(word, result))
    }
}

impl<W: Watcher> Program for Watched<Arc<dyn Program>, W> {
    fn call(&self, function: &str, arguments: Vec<Datum>, host: &mut dyn Host) -> Result<Datum, ModFault> {
        self.1.called(function, &arguments);
        self.0.call(function, arguments, &mut Watched(host, self.1))
    }

    fn review(&self, guide: &dyn Guide) -> Vec<ModFault> {
        self.1.reviewed(guide);
        self.0.review(guide)
    }

    fn functions(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        self.0.functions()
    }

    fn has(&self, function: &str) -> bool {
        self.0.has(function)
    }

    fn blame(&self, function: &str, why: Why) -> ModFault {
        self.0.blame(function, why)
    }

    fn may_say(&self, function: &str, word: &str) -> bool {
        self.0.may_say(function, word)
    }

    fn calls(&self) -> &[Call] {
        self.0.calls()
    }
}

thread_local! {
    static HEARD: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
}

/// Notes each word that is said.
#[derive(Clone, Copy)]
pub(crate) struct Ear;

impl Watcher for Ear {
    fn answered(self, word: &'static Word, _: &Datum) {
        HEARD.with_borrow_mut(|heard| heard.insert(word.name));
    }
}

impl Ear {
    pub(crate) fn hears_in(trial: impl FnOnce()) -> BTreeSet<&'static str> {
        HEARD.take();
        trial();
        HEARD.take()
    }
}

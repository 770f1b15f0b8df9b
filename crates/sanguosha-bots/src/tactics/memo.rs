//! What was slow to work out for some picks, and several tactics may want.

use std::cell::RefCell;

use taoyuan_sanguosha::{Pick, Picks};

/// Longer picks seldom come up twice, and there are many of them.
const MOST_PICKS: usize = 3;

pub(super) struct Memo<T>(RefCell<Vec<(Picks, Option<T>)>>);

impl<T: Clone> Memo<T> {
    pub(super) fn new() -> Self {
        Self(RefCell::default())
    }

    pub(super) fn get(&self, picks: &[Pick], work_out: impl FnOnce() -> Option<T>) -> Option<T> {
        if let Some((_, known)) = self.0.borrow().iter().find(|(each, _)| each[..] == *picks) {
            return known.clone();
        }
        let found = work_out();
        if picks.len() <= MOST_PICKS {
            self.0.borrow_mut().push((Picks::from_slice(picks), found.clone()));
        }
        found
    }
}

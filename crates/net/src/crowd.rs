//! Counts connections, in all and from each household.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use taoyuan_room::Source;

pub(crate) struct Crowd {
    most: usize,
    most_from_one: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    households: HashMap<Source, usize>,
}

/// It counts until it is dropped.
pub(crate) struct Place(Arc<Crowd>, Option<Source>);

impl Crowd {
    pub(crate) fn new(most: usize, most_from_one: usize) -> Arc<Self> {
        Arc::new(Self { most, most_from_one, counts: Mutex::default() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if there is no room. Somebody of no household counts only towards the total.
    pub(crate) fn enter(self: &Arc<Self>, household: Option<Source>) -> Option<Place> {
        let mut counts = self.counts();
        let from_there = household.map(|household| counts.households.get(&household).copied().unwrap_or(0));
        if counts.all >= self.most || from_there.is_some_and(|count| count >= self.most_from_one) {
            return None;
        }
        counts.all += 1;
        counts.households.extend(household.zip(from_there.map(|count| count + 1)));
        Some(Place(self.clone(), household))
    }

    pub(crate) fn size(&self) -> usize {
        self.counts().all
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.all -= 1;
        let left = self.1.and_then(|household| Some((household, counts.households.remove(&household)? - 1)));
        counts.households.extend(left.filter(|&(_, count)| count > 0));
    }
}

//! How long a person takes to pass, so that the passes which are made for them can take as long.

use std::collections::VecDeque;
use std::time::Duration;

use taoyuan_game::{Chance, WaitKind};

/// It follows this many of their latest passes.
const REMEMBERED: usize = 24;
/// In milliseconds, for somebody who has not passed yet. Each pass of their own takes the place of one of these.
const USUAL: [usize; 4] = [2000, 500, 900, 1300];

#[derive(Clone, Debug, Default)]
pub struct Habit(VecDeque<(WaitKind, usize)>);

impl Habit {
    /// They could have done something else, and passed after this long.
    pub(super) fn note(&mut self, kind: WaitKind, took: Duration) {
        self.0.push_front((kind, took.as_millis() as usize));
        self.0.truncate(REMEMBERED);
    }

    /// A time that their next pass might take.
    ///
    /// A further draw from any distribution is as likely to fall in each gap between the earlier ones, or beyond
    /// either end. So this picks a gap, and never just repeats a time that the table has seen.
    pub(super) fn imitate(&self, kind: WaitKind, chance: &mut Chance) -> Duration {
        let of_kind = |same| self.0.iter().filter(move |it| (it.0 == kind) == same).map(|it| it.1);
        let mut times: Vec<usize> = of_kind(true).collect();
        let lacking = USUAL.len().saturating_sub(times.len());
        times.extend(of_kind(false).chain(USUAL).take(lacking));
        times.sort_unstable();

        let (least, most) = (times[0], times[times.len() - 1]);
        let spread = (most - least) / (times.len() - 1);
        let (from, to) = match chance.below(times.len() + 1) {
            0 => (least.saturating_sub(spread).max(least * 2 / 3), least),
            // Now and then far beyond, so that no time is too long to be an automatic pass's.
            gap if gap == times.len() => (most, most + spread * [1, 1, 2, 8][chance.below(4)]),
            gap => (times[gap - 1], times[gap]),
        };
        Duration::from_millis((from + chance.below(to - from + 1)) as u64)
    }
}

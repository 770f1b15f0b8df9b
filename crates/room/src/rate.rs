//! How often something may be done, and the counter that holds somebody to it.

use std::time::Duration;

/// Of all that a player says to a table.
pub(crate) const CHAT: Rate = Rate { every: Duration::from_secs(1), burst: 8 };

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) every: Duration,
    pub(crate) burst: u32,
}

/// A leaky bucket, kept as the time at which it will be empty.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bucket(Duration);

impl Bucket {
    pub(crate) fn has_room(self, rate: Rate, cost: u32, now: Duration) -> bool {
        self.0.max(now) + rate.every * cost <= now + rate.every * rate.burst
    }

    /// Says whether there was room.
    pub(crate) fn spend(&mut self, rate: Rate, cost: u32, now: Duration) -> bool {
        let fits = self.has_room(rate, cost, now);
        if fits {
            self.0 = self.0.max(now) + rate.every * cost;
        }
        fits
    }

    pub(crate) fn is_empty(self, now: Duration) -> bool {
        self.0 <= now
    }
}

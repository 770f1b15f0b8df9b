//! How much a hall allows, and the counters that hold clients to it.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

/// The limits that a host may raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub connections: usize,
    pub rooms: usize,
    pub connections_per_address: usize,
    pub rooms_per_address: usize,
    /// Wrong codes and passwords in a minute, for one connection and for one address.
    pub tries_per_minute: u32,
    pub requests_per_second: u32,
    /// Whether the limits for one address apply to this machine too.
    pub limit_loopback: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 5000,
            rooms: 1000,
            connections_per_address: 64,
            rooms_per_address: 16,
            tries_per_minute: 10,
            requests_per_second: 50,
            limit_loopback: false,
        }
    }
}

pub(super) const SPECTATORS_PER_ROOM: usize = 32;
pub(super) const ROOMS_LISTED: usize = 200;
pub(super) const CHAT: Rate = Rate { every: Duration::from_secs(1), burst: 8 };
/// What a request that can bring the whole table costs, in ordinary requests.
pub(super) const HEAVY: u32 = 10;

impl Limits {
    pub(super) fn requests(&self) -> Rate {
        Rate {
            every: Duration::from_secs(1) / self.requests_per_second.max(1),
            burst: self.requests_per_second.saturating_mul(4).max(HEAVY),
        }
    }

    pub(super) fn tries(&self) -> Rate {
        Rate { every: Duration::from_secs(60) / self.tries_per_minute.max(1), burst: self.tries_per_minute }
    }

    /// What a client's address is counted under, if it is counted. One household has a whole IPv6 /64.
    pub fn household(&self, address: IpAddr) -> Option<IpAddr> {
        match address.to_canonical() {
            address if address.is_loopback() && !self.limit_loopback => None,
            IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
            address => Some(address),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rate {
    every: Duration,
    burst: u32,
}

/// A leaky bucket, kept as the time at which it will be empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Bucket(Duration);

impl Bucket {
    pub(super) fn has_room(self, rate: Rate, cost: u32, now: Duration) -> bool {
        self.0.max(now) + rate.every * cost <= now + rate.every * rate.burst
    }

    /// Says whether there was room.
    pub(super) fn spend(&mut self, rate: Rate, cost: u32, now: Duration) -> bool {
        let fits = self.has_room(rate, cost, now);
        if fits {
            self.0 = self.0.max(now) + rate.every * cost;
        }
        fits
    }

    pub(super) fn is_empty(self, now: Duration) -> bool {
        self.0 <= now
    }
}

//! How much a hall allows.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use crate::rate::Rate;

/// Where a connection comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Address(IpAddr),
    /// A guest who has come by way of a relay is known only by their key.
    Key([u8; 32]),
}

/// The limits that a host may raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub connections: usize,
    pub rooms: usize,
    /// Connections by way of a relay, all together. Keys cost nothing, so a limit for each is not enough.
    pub relayed: usize,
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
            connections: 20_000,
            rooms: 2500,
            relayed: 2000,
            connections_per_address: 64,
            rooms_per_address: 16,
            tries_per_minute: 10,
            requests_per_second: 50,
            limit_loopback: false,
        }
    }
}

pub(crate) const SPECTATORS_PER_ROOM: usize = 32;
pub(super) const ROOMS_LISTED: usize = 200;
/// What a request that can bring the whole table costs, in ordinary requests.
pub(super) const HEAVY: u32 = 10;
/// How many of a connection's requests may wait for the disk, or for a slow game.
pub(super) const REQUESTS_WAITING: usize = 64;
/// Guests who come by way of a relay get this many addresses' worth of wrong tries and new games between them.
const RELAYED_HOUSEHOLDS: u32 = 50;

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

    /// Every game leaves a record, which is kept for good.
    pub(super) fn starts(&self) -> Rate {
        let rooms = u32::try_from(self.rooms_per_address).unwrap_or(u32::MAX).max(1);
        Rate { every: Duration::from_mins(4) / rooms, burst: rooms.saturating_mul(2) }
    }

    /// What a client is counted under, if they are counted. One household has a whole IPv6 /64.
    pub fn household(&self, source: Source) -> Option<Source> {
        let Source::Address(address) = source else { return Some(source) };
        Some(Source::Address(match address.to_canonical() {
            address if address.is_loopback() && !self.limit_loopback => return None,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

impl Rate {
    pub(super) fn for_all_relayed(self) -> Self {
        Self { every: self.every / RELAYED_HOUSEHOLDS, burst: self.burst.saturating_mul(RELAYED_HOUSEHOLDS) }
    }
}

//! Online play: the server with its SQLite store, the client, the relay, and ways for them to find each other.

mod addresses;
mod backup;
mod client;
mod crowd;
mod endpoint;
mod identity;
mod invite;
mod lan;
mod profile;
mod relay;
mod router;
mod server;
mod store;
#[cfg(test)]
mod tests;

pub use addresses::{Reach, everywhere, own_addresses};
pub use backup::{BackupError, Contents, Restored, back_up, copy_database, restore};
pub use client::{Client, ConnectError, Dialer, Event, Snag};
pub use invite::{Address, DEFAULT_PORT, Fingerprint, Host, Invite, InviteError, Relay, Relayed, Route};
pub use lan::{Announcement, Neighbour, Search};
pub use profile::{Hosted, Profile, ProfileError};
pub use relay::{DEFAULT_RELAY_PORT, RelayLimits, RelayServer};
pub use router::{Mapping, RouterError};
pub use server::{News, RelayState, Server, ServerError, ServerSettings};
pub use store::{Pruned, prune_records, stored_record};

/// 256 bits from the system.
fn entropy() -> [u8; 32] {
    ring::rand::generate(&ring::rand::SystemRandom::new()).expect("the system gives random numbers").expose()
}

/// SHA-256 of the parts, one after the other.
fn digest(parts: &[&[u8]]) -> [u8; 32] {
    let digest = ring::digest::digest(&ring::digest::SHA256, &parts.concat());
    std::array::from_fn(|index| digest.as_ref()[index])
}

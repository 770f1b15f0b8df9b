//! Online play over QUIC: the server with its SQLite store, the client, and ways for them to find each other.

mod addresses;
mod client;
mod framing;
mod identity;
mod invite;
mod lan;
mod profile;
mod router;
mod server;
mod store;
#[cfg(test)]
mod tests;
mod transport;

pub use addresses::{Reach, own_addresses};
pub use client::{Client, ConnectError, Dialer, Event};
pub use invite::{DEFAULT_PORT, Fingerprint, Invite, InviteError};
pub use lan::{Announcement, Neighbour, Search};
pub use profile::{Profile, ProfileError};
pub use router::{RouterError, open_port};
pub use server::{Server, ServerError};
pub use store::stored_record;

/// 256 bits from the system.
fn entropy() -> [u8; 32] {
    ring::rand::generate(&ring::rand::SystemRandom::new()).expect("the system gives random numbers").expose()
}

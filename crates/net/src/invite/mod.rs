//! Invites: one line that says how to reach a server, which certificate it has, and perhaps which room.

mod fingerprint;
mod packed;
mod reading;
mod routes;
#[cfg(test)]
mod tests;

use std::fmt;
use std::net::SocketAddr;

use taoyuan_room::Code;
use taoyuan_words::{Text, tr};

pub use fingerprint::Fingerprint;
pub use routes::{Address, Host, Relay, Relayed, Route};

pub const DEFAULT_PORT: u16 = 9427;
const SCHEME: &str = "taoyuan://";
const MOST_ADDRESSES: usize = 4;

/// It has at least one route, and a fingerprint if it has more than one address or a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    addresses: Vec<Address>,
    relayed: Option<Relayed>,
    /// `None` for a bare address, which is trusted on first use.
    fingerprint: Option<Fingerprint>,
    pub room: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error(
        "there is no invite in that: one starts with {SCHEME}, or is an address such as 192.0.2.7:{DEFAULT_PORT}"
    )]
    NotFound,
    #[error("the invite has been cut off or changed; ask for it again")]
    CutOff,
    #[error("the invite is from a newer Taoyuan; update yours")]
    Newer,
    #[error("a relay's URL starts with https://, and is given whole, with all that follows its #")]
    NotARelay,
}

impl InviteError {
    pub fn explain(self, text: &Text) -> String {
        match self {
            Self::NotFound => tr!(text, "invite-not-found"),
            Self::CutOff => tr!(text, "invite-cut-off"),
            Self::Newer => tr!(text, "invite-newer"),
            Self::NotARelay => tr!(text, "relay-not-a-url"),
        }
    }
}

impl Invite {
    pub fn new(address: impl Into<Address>, fingerprint: Option<Fingerprint>) -> Self {
        Self { addresses: vec![address.into()], relayed: None, fingerprint, room: None }
    }

    /// Takes the first few addresses, and to stay short only one of IPv6. `None` if there is no route.
    pub(crate) fn by_routes(
        fingerprint: Fingerprint,
        addresses: impl IntoIterator<Item = SocketAddr>,
        relayed: Option<Relayed>,
    ) -> Option<Self> {
        let (v6, v4): (Vec<_>, Vec<_>) = addresses.into_iter().partition(SocketAddr::is_ipv6);
        let v6 = v6
            .into_iter()
            .min_by_key(|address| crate::Reach::of(address.ip()) != Some(crate::Reach::InternetV6));
        let addresses: Vec<Address> = v4
            .into_iter()
            .take(MOST_ADDRESSES - usize::from(v6.is_some()))
            .chain(v6)
            .map(Address::from)
            .collect();
        let has_route = !addresses.is_empty() || relayed.is_some();
        has_route.then_some(Self { addresses, relayed, fingerprint: Some(fingerprint), room: None })
    }

    pub fn to_room(&self, room: Option<Code>) -> Self {
        Self { room, ..self.clone() }
    }

    /// The same, for the server that a bare address has turned out to be.
    pub fn pinned_to(&self, fingerprint: Fingerprint) -> Self {
        Self { fingerprint: Some(fingerprint), ..self.clone() }
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.fingerprint
    }

    pub fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    pub fn relay(&self) -> Option<&Relay> {
        self.relayed.as_ref().map(|relayed| &relayed.relay)
    }

    pub fn routes(&self) -> Vec<Route> {
        self.addresses
            .iter()
            .cloned()
            .map(Route::Address)
            .chain(self.relayed.clone().map(Route::Relayed))
            .collect()
    }

    /// Its address, if that is its only route.
    pub fn sole_address(&self) -> Option<&Address> {
        self.addresses.first().filter(|_| self.addresses.len() == 1 && self.relayed.is_none())
    }

    /// Where it leads, in a few words.
    pub fn describe(&self, text: &Text) -> String {
        match self.relay() {
            Some(relay) => tr!(text, "invite-through", relay = relay.address.to_string()),
            None => self.addresses.first().map(Address::to_string).unwrap_or_default(),
        }
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.sole_address(), self.fingerprint) {
            (Some(address), Some(fingerprint)) => write!(f, "{SCHEME}{address}/{fingerprint}")?,
            (Some(address), None) => write!(f, "{address}")?,
            (None, _) => write!(f, "{SCHEME}{}", packed::write(self).ok_or(fmt::Error)?)?,
        }
        self.room.map_or(Ok(()), |room| write!(f, "/{room}"))
    }
}

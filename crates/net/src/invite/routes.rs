//! The ways by which a server can be reached.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use iroh::{PublicKey, RelayUrl};
use serde::{Deserialize, Serialize};
use taoyuan_words::half_width;

use super::{Fingerprint, InviteError};

/// Short enough that any invite can be packed.
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Host {
    Ip(IpAddr),
    Name(String),
}

impl Host {
    pub(super) fn is_letter(c: char) -> bool {
        c.is_ascii_alphanumeric() || c == '.' || c == '-'
    }

    pub(crate) fn is_loopback(&self) -> bool {
        match self {
            Self::Ip(ip) => ip.is_loopback(),
            Self::Name(name) => name == "localhost",
        }
    }

    pub(super) fn is_well_formed(&self) -> bool {
        match self {
            Self::Ip(_) => true,
            Self::Name(name) => (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(Self::is_letter),
        }
    }
}

/// An IPv6 address may be in brackets.
impl FromStr for Host {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let host =
            text.trim_matches(['[', ']']).parse().map_or_else(|_| Self::Name(text.to_lowercase()), Self::Ip);
        host.is_well_formed().then_some(host).ok_or(InviteError::NotFound)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub host: Host,
    pub port: u16,
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: Host::Ip(address.ip()), port: address.port() }
    }
}

/// `host:port`, with an IPv6 address in brackets.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.host {
            Host::Ip(ip) => SocketAddr::new(*ip, self.port).fmt(f),
            Host::Name(name) => write!(f, "{name}:{}", self.port),
        }
    }
}

/// A machine that introduces two players, and carries their packets until they have a direct path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    pub address: Address,
    /// With none, its certificate must come from a public authority.
    pub pin: Option<Fingerprint>,
}

impl Relay {
    /// Those that iroh's makers run.
    pub fn public() -> Vec<Self> {
        let urls: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
        urls.iter().filter_map(|url| url.as_str().parse().ok()).collect()
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "https://{}/", self.address)?;
        self.pin.map_or(Ok(()), |pin| write!(f, "#{pin}"))
    }
}

/// Takes a URL, or the whole line on which a relay prints it.
impl FromStr for Relay {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let url: RelayUrl = half_width(text).trim().trim_start_matches("relay:").parse().ok()?;
            let address = Address { host: url.host_str()?.parse().ok()?, port: url.port_or_known_default()? };
            let pin = url.fragment().map(str::parse).transpose().ok()?;
            (url.scheme() == "https" && url.path() == "/").then_some(Self { address, pin })
        };
        read().ok_or(InviteError::NotARelay)
    }
}

/// A server's key, and the relay at which it waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relayed {
    pub(crate) key: PublicKey,
    pub relay: Relay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Address(Address),
    Relayed(Relayed),
}

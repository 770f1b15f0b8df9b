//! This machine's addresses, and who can reach each.

use std::net::{IpAddr, SocketAddr};

/// In the order in which addresses are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Internet,
    /// The same home or office network, or the same VPN.
    Lan,
    /// Anyone who has IPv6 themselves, if the router lets them in.
    InternetV6,
    ThisMachine,
}

impl Reach {
    pub fn of(address: IpAddr) -> Self {
        match address {
            address if address.is_loopback() => Self::ThisMachine,
            // 100.64.0.0/10 is shared by a carrier's customers, and used by VPNs.
            IpAddr::V4(v4) if v4.is_private() || v4.is_link_local() || v4.to_bits() >> 22 == 0x191 => {
                Self::Lan
            }
            IpAddr::V4(_) => Self::Internet,
            IpAddr::V6(v6) if v6.is_unique_local() => Self::Lan,
            IpAddr::V6(_) => Self::InternetV6,
        }
    }
}

/// The addresses at which a server that listens on `listening` answers, likeliest to work first.
pub fn own_addresses(listening: SocketAddr) -> Vec<(SocketAddr, Reach)> {
    let mut found = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs()
            .unwrap_or_default()
            .into_iter()
            .filter(|interface| !interface.is_link_local());
        found = interfaces
            .map(|interface| interface.ip())
            .filter(|ip| (ip.is_ipv4() || listening.is_ipv6()) && !ip.is_loopback())
            .collect();
        found.push(std::net::Ipv4Addr::LOCALHOST.into());
    }
    let mut addresses: Vec<_> =
        found.into_iter().map(|ip| (SocketAddr::new(ip, listening.port()), Reach::of(ip))).collect();
    addresses.sort_by_key(|&(address, reach)| (reach, address.is_ipv6()));
    addresses
}

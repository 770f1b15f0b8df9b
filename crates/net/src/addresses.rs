//! This machine's addresses, and who can reach each.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Parts of the names of adapters that lead only to a proxy, or to this machine's containers and virtual machines.
const LEADING_NOWHERE: [&str; 11] = [
    "docker",
    "virbr",
    "vmnet",
    "vboxnet",
    "virtualbox host-only",
    "vethernet (wsl",
    "vethernet (default switch",
    "clash",
    "mihomo",
    "singbox",
    "sing-box",
];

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
    /// `None` for an address at which no guest can arrive.
    pub fn of(address: IpAddr) -> Option<Self> {
        match address.to_canonical() {
            address if address.is_loopback() => Some(Self::ThisMachine),
            address if is_proxys(address) => None,
            IpAddr::V4(v4) => match v4.octets() {
                [0 | 224.., ..] | [169, 254, ..] | [192, 0, 0, _] => None,
                // A carrier's customers and Tailscale share the first; Hamachi and Radmin VPN borrow the others.
                [100, 64..128, ..] | [25 | 26, ..] => Some(Self::Lan),
                _ => Some(if v4.is_private() { Self::Lan } else { Self::Internet }),
            },
            IpAddr::V6(v6) => match v6.segments() {
                // Teredo and 6to4, whose gateways are gone.
                [0x2001, 0, ..] | [0x2002, ..] => None,
                [0x2000..0x4000, ..] => Some(Self::InternetV6),
                _ => v6.is_unique_local().then_some(Self::Lan),
            },
        }
    }
}

/// Proxies that capture a machine's traffic number their adapter from 198.18.0.0/15.
fn is_proxys(address: IpAddr) -> bool {
    matches!(address, IpAddr::V4(v4) if matches!(v4.octets(), [198, 18 | 19, ..]))
}

/// Every address of this machine, IPv6 and IPv4.
pub fn everywhere(port: u16) -> SocketAddr {
    (Ipv6Addr::UNSPECIFIED, port).into()
}

/// On a machine with no IPv6, [`everywhere`] means IPv4.
pub(crate) fn bind<T>(address: SocketAddr, bind: impl Fn(SocketAddr) -> io::Result<T>) -> io::Result<T> {
    bind(address).or_else(|error| {
        match address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse {
            true => bind((Ipv4Addr::UNSPECIFIED, address.port()).into()),
            false => Err(error),
        }
    })
}

/// The unspecified IPv6 address takes IPv4 too, whatever the system's habit.
pub(crate) fn socket(address: SocketAddr, kind: socket2::Type) -> io::Result<socket2::Socket> {
    let socket = socket2::Socket::new(socket2::Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        // Windows refuses the options for IPv4 on a socket that is bound to one IPv6 address.
        socket.set_only_v6(!address.ip().is_unspecified())?;
    }
    Ok(socket)
}

/// The addresses at which a server that listens on `listening` answers, likeliest to work first.
/// Loopback is among them only if it is all that there is.
pub fn own_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut found = match if_addrs::get_if_addrs() {
        Ok(all) => {
            usable(&Vec::from_iter(all.iter().filter(|it| it.is_oper_up()).map(|it| (&*it.name, it.ip()))))
        }
        // Wine refuses the list.
        Err(_) => usable(outward().ok().map(|ip| ("", ip)).as_slice()),
    };
    found.retain(|ip| ip.is_ipv4() || listening.is_ipv6());
    if found.is_empty() {
        found.push(Ipv4Addr::LOCALHOST.into());
    }
    found.into_iter().map(|ip| SocketAddr::new(ip, listening.port())).collect()
}

/// The address from which the default route leaves. Connecting a datagram socket sends nothing.
fn outward() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9))?;
    Ok(socket.local_addr()?.ip())
}

/// Takes each address with its adapter's name.
fn usable(addresses: &[(&str, IpAddr)]) -> Vec<IpAddr> {
    let leads_nowhere = |adapter: &str| {
        LEADING_NOWHERE.iter().any(|part| adapter.to_lowercase().contains(part))
            || addresses.iter().any(|&(each, ip)| each == adapter && is_proxys(ip))
    };
    let mut found: Vec<IpAddr> = addresses.iter().filter(|it| !leads_nowhere(it.0)).map(|it| it.1).collect();
    found.retain(|&ip| Reach::of(ip).is_some_and(|reach| reach != Reach::ThisMachine));
    found.sort_by_key(|&ip| (Reach::of(ip), ip.is_ipv6()));
    found.dedup();
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_a_guest_can_reach_are_offered() {
        let adapters = [
            ("Meta", "198.18.0.1"),
            ("Meta", "fdfe:dcba:9876::1"),
            ("VMware Network Adapter VMnet8", "192.168.79.1"),
            ("docker0", "172.17.0.1"),
            ("Teredo", "2001:0:2851:782c::1"),
            ("以太网", "169.254.3.4"),
            ("WLAN", "fe80::1"),
            ("WLAN", "2408:8207::7"),
            ("WLAN", "192.168.1.5"),
            ("Radmin VPN", "26.1.2.3"),
            ("lo", "127.0.0.1"),
            ("ppp0", "203.0.113.9"),
        ];
        let offered = usable(&adapters.map(|(name, ip)| (name, ip.parse().unwrap())));
        let offered: Vec<String> = offered.iter().map(IpAddr::to_string).collect();
        assert_eq!(offered, ["203.0.113.9", "192.168.1.5", "26.1.2.3", "2408:8207::7"]);
    }
}

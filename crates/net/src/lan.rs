//! Finding games on the local network (mDNS). Nothing here runs until a player asks for it.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use taoyuan_room::{MAX_NAME, plain_text};

use crate::{Invite, Reach};

const SERVICE: &str = "_taoyuan._udp.local.";
const MOST_NEIGHBOURS: usize = 64;

/// Stops its thread when dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> io::Result<Self> {
        ServiceDaemon::new().map(Self).map_err(io::Error::other)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Lets the local network find a server, until it is dropped.
pub struct Announcement {
    daemon: Daemon,
    name: String,
}

impl Announcement {
    pub fn start(invite: &Invite, host_name: &str) -> io::Result<Self> {
        let fingerprint = invite.fingerprint.ok_or(io::ErrorKind::InvalidInput)?.to_string();
        let label = format!("taoyuan-{}-{}", &fingerprint[..8], invite.port);
        let facts = [("name", host_name), ("fingerprint", &fingerprint)];
        let service =
            ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), invite.port, &facts[..])
                .map_err(io::Error::other)?;
        let announcement = Self { daemon: Daemon::start()?, name: service.get_fullname().to_owned() };
        announcement.daemon.0.register(service.enable_addr_auto()).map_err(io::Error::other)?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.name);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour {
    pub name: String,
    pub invite: Invite,
}

/// Listens for servers, until it is dropped.
pub struct Search {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    found: BTreeMap<String, Neighbour>,
}

impl Search {
    pub fn start() -> io::Result<Self> {
        let daemon = Daemon::start()?;
        Ok(Self {
            events: daemon.0.browse(SERVICE).map_err(io::Error::other)?,
            _daemon: daemon,
            found: BTreeMap::new(),
        })
    }

    /// Those found so far. It does not wait.
    pub fn found(&mut self) -> impl Iterator<Item = &Neighbour> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.found.len() < MOST_NEIGHBOURS => {
                    self.found.extend(
                        neighbour(&service).map(|neighbour| (service.get_fullname().to_owned(), neighbour)),
                    );
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values()
    }
}

fn neighbour(service: &ResolvedService) -> Option<Neighbour> {
    let usable =
        |ip: &std::net::IpAddr| !matches!(ip, std::net::IpAddr::V6(v6) if v6.is_unicast_link_local());
    let ip = service
        .get_addresses()
        .iter()
        .map(|ip| ip.to_ip_addr())
        .filter(usable)
        .min_by_key(|&ip| (Reach::of(ip) == Reach::ThisMachine, ip))?;
    let fingerprint = service.get_property_val_str("fingerprint")?.parse().ok()?;
    let invite = Invite::new(SocketAddr::new(ip, service.get_port()), Some(fingerprint));
    Some(Neighbour { name: plain_text(service.get_property_val_str("name")?, MAX_NAME), invite })
}

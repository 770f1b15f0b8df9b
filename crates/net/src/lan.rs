//! Finding games on the local network (mDNS). Nothing here runs until a player asks for it.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use taoyuan_room::{MAX_NAME, plain_text};

use crate::{Invite, Reach, Server};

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
    pub fn start(server: &Server, host_name: &str) -> io::Result<Self> {
        let (fingerprint, port) = (server.fingerprint().to_string(), server.address().port());
        let label = format!("taoyuan-{}-{port}", &fingerprint[..8]);
        let facts = [("name", host_name), ("fingerprint", &fingerprint)];
        let service = ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), port, &facts[..])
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
    let ips = service.get_addresses().iter().map(|ip| ip.to_ip_addr());
    let mut ips: Vec<_> = ips.filter_map(|ip| Some((Reach::of(ip)?, ip))).collect();
    ips.sort();
    // Whoever is not on the host's machine would reach their own.
    ips.truncate(ips.partition_point(|&(reach, _)| reach != Reach::ThisMachine).max(1));
    let fingerprint = service.get_property_val_str("fingerprint")?.parse().ok()?;
    let addresses = ips.into_iter().map(|(_, ip)| SocketAddr::new(ip, service.get_port()));
    let invite = Invite::by_routes(fingerprint, addresses, None)?;
    Some(Neighbour { name: plain_text(service.get_property_val_str("name")?, MAX_NAME), invite })
}

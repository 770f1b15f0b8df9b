//! Asks the router to forward the server's port (UPnP).

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions};
use taoyuan_words::{Text, tr};

use crate::Reach;

const TO_ANSWER: Duration = Duration::from_secs(4);
const TO_REMOVE: Duration = Duration::from_secs(2);
/// After a crash the router forgets the port within this time, unless it can only open ports for good.
const LEASE: Duration = Duration::from_hours(1);
/// Ports that are tried outside, counting up from the server's own.
const PORTS_TRIED: u16 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouterError {
    NoRouter,
    /// With the router's reason.
    Refused(String),
    /// The router is itself behind another NAT, so a port that it opened would lead nowhere.
    BehindAnother,
}

impl RouterError {
    fn refused(error: impl ToString) -> Self {
        Self::Refused(taoyuan_room::plain_text(&error.to_string(), 200))
    }

    pub fn explain(&self, text: &Text) -> String {
        match self {
            Self::NoRouter => tr!(text, "router-none"),
            Self::Refused(why) => tr!(text, "router-refused", why = why.as_str()),
            Self::BehindAnother => tr!(text, "router-behind-another"),
        }
    }
}

/// A forwarded port. It is renewed for as long as this is held, and removed when it is dropped.
#[derive(Debug)]
pub struct Mapping {
    outside: SocketAddr,
    stop: Sender<()>,
    /// It closes when the router has been told.
    removed: Mutex<Receiver<()>>,
}

impl Mapping {
    /// Blocks for some seconds. The search goes to the whole local network, or else to `router` alone.
    pub fn open(port: u16, router: Option<SocketAddr>) -> Result<Self, RouterError> {
        let gateway = find(router)?;
        let outside_ip = outside_address(&gateway)?;
        // Connecting a UDP socket sends nothing, but shows which of our addresses faces the router.
        let facing = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
            .and_then(|socket| socket.connect(gateway.addr).and_then(|()| socket.local_addr()));
        let local = SocketAddr::new(facing.map_err(RouterError::refused)?.ip(), port);

        let mut tries = (0..PORTS_TRIED).map(|step| forward(&gateway, port.wrapping_add(step), local));
        let untaken = tries.find(|outcome| !matches!(outcome, Err(AddPortError::PortInUse)));
        let outside_port = untaken.unwrap_or(Err(AddPortError::PortInUse)).map_err(RouterError::refused)?;

        let ((stop, stopped), (done, removed)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            while stopped.recv_timeout(LEASE / 3) == Err(RecvTimeoutError::Timeout) {
                _ = forward(&gateway, outside_port, local);
            }
            _ = gateway.remove_port(UDP, outside_port);
            drop::<Sender<()>>(done);
        });
        Ok(Self { outside: SocketAddr::new(outside_ip, outside_port), stop, removed: removed.into() })
    }

    /// Where the internet reaches the server.
    pub fn outside(&self) -> SocketAddr {
        self.outside
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        _ = self.stop.send(());
        _ = self.removed.get_mut().map(|removed| removed.recv_timeout(TO_REMOVE));
    }
}

fn find(router: Option<SocketAddr>) -> Result<Gateway, RouterError> {
    let mut search = SearchOptions::default();
    search.timeout = Some(TO_ANSWER);
    search.broadcast_address = router.unwrap_or(search.broadcast_address);
    search.allowed_gateway_ips.extend(router.map(|router| router.ip()));
    igd_next::search_gateway(search).map_err(|_| RouterError::NoRouter)
}

fn outside_address(gateway: &Gateway) -> Result<IpAddr, RouterError> {
    match gateway.get_external_ip() {
        Ok(ip) if Reach::of(ip) == Some(Reach::Internet) => Ok(ip),
        // Many routers give an empty address in place of a private one.
        Ok(_) | Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
            Err(RouterError::BehindAnother)
        }
        Err(error) => Err(RouterError::refused(error)),
    }
}

fn forward(gateway: &Gateway, port: u16, local: SocketAddr) -> Result<u16, AddPortError> {
    let add = |seconds| gateway.add_port(UDP, port, local, seconds, "Taoyuan");
    match add(LEASE.as_secs() as u32) {
        Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
        outcome => outcome,
    }
    .map(|()| port)
}

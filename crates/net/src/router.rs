//! Asks the router to forward the server's port (UPnP).

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use igd_next::{AddPortError, PortMappingProtocol, SearchOptions};

use crate::Reach;

const TO_ANSWER: Duration = Duration::from_secs(4);
/// The router forgets the port after this many seconds, unless it is one that can only open it for good.
const LEASE: u32 = 12 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouterError {
    NoRouter,
    /// With the router's reason.
    Refused(String),
    /// The port is forwarded, but the router's own address is not on the internet either.
    BehindAnother,
}

/// Gives the address at which the internet can then reach `port`. It blocks for some seconds.
/// The search goes to the whole local network, or else to `router` alone.
pub fn open_port(port: u16, router: Option<SocketAddr>) -> Result<SocketAddr, RouterError> {
    let mut search = SearchOptions::default();
    search.timeout = Some(TO_ANSWER);
    search.broadcast_address = router.unwrap_or(search.broadcast_address);
    search.allowed_gateway_ips.extend(router.map(|router| router.ip()));
    let gateway = igd_next::search_gateway(search).map_err(|_| RouterError::NoRouter)?;
    let refused =
        |error: &dyn ToString| RouterError::Refused(taoyuan_room::plain_text(&error.to_string(), 200));

    // Connecting a UDP socket sends nothing, but shows which of our addresses faces the router.
    let facing = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
        .and_then(|socket| socket.connect(gateway.addr).and_then(|()| socket.local_addr()));
    let local = SocketAddr::new(facing.map_err(|error| refused(&error))?.ip(), port);
    let forward = |lease| gateway.add_port(PortMappingProtocol::UDP, port, local, lease, "Taoyuan");
    forward(LEASE)
        .or_else(|error| {
            if matches!(error, AddPortError::OnlyPermanentLeasesSupported) { forward(0) } else { Err(error) }
        })
        .map_err(|error| refused(&error))?;

    let outside = gateway.get_external_ip().map_err(|error| refused(&error))?;
    if Reach::of(outside) == Reach::Internet && !outside.is_unspecified() {
        Ok(SocketAddr::new(outside, port))
    } else {
        Err(RouterError::BehindAnother)
    }
}

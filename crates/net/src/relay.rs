//! A relay of one's own. It needs no domain: its URL pins the certificate that it makes.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use iroh_relay::server::{CertConfig, ClientRateLimit, QuicConfig, RelayConfig, ServerConfig, TlsConfig};
use taoyuan_files::make_private;
use taoyuan_room::{Limits, Source};
use tokio::net::{TcpListener, TcpStream};

use crate::crowd::Crowd;
use crate::identity::{CERTIFICATE, Identity};
use crate::{Address, Host, Relay, ServerError, addresses, own_addresses};

pub const DEFAULT_RELAY_PORT: u16 = 9428;
/// In the data folder.
const FOLDER: &str = "relay";
/// For port 0: how often a port is tried that may be free for TCP and taken for UDP.
const PORTS_TRIED: usize = 8;
const BACKLOG: i32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelayLimits {
    pub connections: usize,
    pub connections_per_address: usize,
    /// What one connection may send. A host has one for all of its guests.
    pub kibibytes_per_second: NonZeroU32,
}

impl Default for RelayLimits {
    fn default() -> Self {
        Self {
            connections: 4000,
            connections_per_address: 256,
            kibibytes_per_second: const { NonZeroU32::new(2048).unwrap() },
        }
    }
}

/// It relays until it is dropped.
pub struct RelayServer {
    relay: Relay,
    _inner: iroh_relay::server::Server,
    _runtime: tokio::runtime::Runtime,
}

impl RelayServer {
    /// It takes the same port for TCP, which carries the packets, and for UDP, which helps to punch holes.
    /// `host` is what its URL calls this machine, if not by its own address.
    pub fn start(
        data_folder: &Path,
        listen: SocketAddr,
        host: Option<Host>,
        limits: RelayLimits,
    ) -> Result<Self, ServerError> {
        let folder = data_folder.join(FOLDER);
        let certificate = folder.join(CERTIFICATE);
        let identity = make_private(&folder).and_then(|()| Identity::load_or_make(&certificate));
        let identity = identity.map_err(|error| ServerError::file(&certificate, error))?;

        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let attempt = || runtime.block_on(open(listen, &identity, limits));
        let retries = if listen.port() == 0 { PORTS_TRIED } else { 0 };
        let (address, inner) = (0..retries)
            .find_map(|_| attempt().ok())
            .map_or_else(attempt, Ok)
            .map_err(|source| ServerError::Listen { address: listen, source })?;
        let own = || Host::Ip(own_addresses(address).first().unwrap_or(&address).ip());
        let address = Address { host: host.unwrap_or_else(own), port: address.port() };
        Ok(Self {
            relay: Relay { address, pin: Some(identity.fingerprint()) },
            _inner: inner,
            _runtime: runtime,
        })
    }

    pub fn url(&self) -> &Relay {
        &self.relay
    }
}

/// iroh's relay cannot limit its connections, so it listens on loopback, behind a door that does.
async fn open(
    listen: SocketAddr,
    identity: &Identity,
    limits: RelayLimits,
) -> io::Result<(SocketAddr, iroh_relay::server::Server)> {
    let door = addresses::bind(listen, listen_on_tcp)?;
    let (address, inside) = (door.local_addr()?, SocketAddr::from((Ipv4Addr::LOCALHOST, 0)));

    let mut relay = RelayConfig::new(inside);
    relay.tls = Some(TlsConfig::new(inside, CertConfig::Manual { server_config: identity.tls()? }));
    let bytes_per_second =
        limits.kibibytes_per_second.saturating_mul(const { NonZeroU32::new(1024).unwrap() });
    relay.limits.client_rx = Some(ClientRateLimit::new(bytes_per_second));
    relay.key_cache_capacity = Some(limits.connections.min(1 << 16));
    let mut config = ServerConfig::default();
    (config.relay, config.quic) = (Some(relay), Some(QuicConfig::new(address)));

    let inner = iroh_relay::server::Server::spawn(config)
        .await
        .map_err(|error| io::Error::other(format!("{error:#}")))?;
    let inside = inner.https_addr().ok_or(io::ErrorKind::NotConnected)?;
    tokio::spawn(let_in(door, inside, Crowd::new(limits.connections, limits.connections_per_address)));
    Ok((address, inner))
}

fn listen_on_tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = addresses::socket(address, socket2::Type::STREAM)?;
    // So that it can start again at once. On Windows it can anyway, and the option would let others take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

async fn let_in(door: TcpListener, inside: SocketAddr, crowd: Arc<Crowd>) {
    loop {
        let Ok((outer, from)) = door.accept().await else {
            // Such as for want of file descriptors, which only time can mend.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        if let Some(place) = crowd.enter(Limits::default().household(Source::Address(from.ip()))) {
            tokio::spawn(async move {
                _ = pass_on(outer, inside).await;
                drop(place);
            });
        }
    }
}

/// Ends as soon as either side does, so that a half-closed connection keeps no place.
async fn pass_on(mut outer: TcpStream, inside: SocketAddr) -> io::Result<u64> {
    let mut inner = TcpStream::connect(inside).await?;
    [&outer, &inner].iter().try_for_each(|stream| stream.set_nodelay(true))?;
    let ((mut from_outer, mut to_outer), (mut from_inner, mut to_inner)) = (outer.split(), inner.split());
    tokio::select! {
        ended = tokio::io::copy(&mut from_outer, &mut to_inner) => ended,
        ended = tokio::io::copy(&mut from_inner, &mut to_outer) => ended,
    }
}

//! Reaching a server at an address, with `quinn`.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{Endpoint, EndpointConfig, Runtime, TokioRuntime, TransportConfig};

use super::plain_socket::PlainSocket;
use super::{ALPN, CLIENT_WINDOW, Pin, SERVER_WINDOW, provider};
use crate::identity::Identity;

/// A connection with nothing heard on it for this long has dropped.
pub(crate) const IDLE: Duration = Duration::from_secs(10);
const SOCKET_BUFFER: usize = 4 << 20;

/// One stream for each connection, which the client opens, and nothing else.
fn one_stream(accepted: u32, idle: Duration) -> TransportConfig {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(accepted.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None);
    // Messages are small, so probing for larger packets would gain nothing.
    config.mtu_discovery_config(None).max_idle_timeout(idle.try_into().ok());
    config
}

fn socket(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = crate::addresses::socket(address, socket2::Type::DGRAM)?;
    // The system may grant less, which only matters under heavy load.
    _ = socket.set_recv_buffer_size(SOCKET_BUFFER);
    _ = socket.set_send_buffer_size(SOCKET_BUFFER);
    socket.bind(&address.into())?;
    Ok(socket.into())
}

fn open(
    address: SocketAddr,
    config: EndpointConfig,
    server: Option<quinn::ServerConfig>,
) -> io::Result<Endpoint> {
    let socket = match TokioRuntime.wrap_udp_socket(socket(address)?) {
        Ok(socket) => socket,
        Err(_) => Arc::new(PlainSocket::new(socket(address)?)?),
    };
    Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(TokioRuntime))
}

pub(crate) fn listen(address: SocketAddr, identity: &Identity) -> io::Result<Endpoint> {
    let mut tls = identity.tls()?;
    (tls.alpn_protocols, tls.send_tls13_tickets) = (vec![ALPN.to_vec()], 0);

    let mut transport = one_stream(1, IDLE);
    transport
        .send_window(SERVER_WINDOW)
        .stream_receive_window(CLIENT_WINDOW.into())
        .receive_window(CLIENT_WINDOW.into());
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(
        QuicServerConfig::try_from(tls).map_err(io::Error::other)?,
    ));
    config.transport_config(Arc::new(transport));

    // With a reset key that outlives the process, a restarted server can tell its old clients at once that they must reconnect.
    let reset_key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, &identity.derive("reset"));
    let mut endpoint = EndpointConfig::new(Arc::new(reset_key));
    endpoint.cid_generator(|| Box::new(quinn_proto::RandomConnectionIdGenerator::new(8)));
    open(address, endpoint, Some(config))
}

/// The local address from which to reach `server`.
pub(crate) fn facing(server: SocketAddr) -> IpAddr {
    match (server.is_ipv4(), server.ip().is_loopback()) {
        (_, true) => server.ip(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    }
}

pub(crate) fn dial_from(local: IpAddr) -> io::Result<Endpoint> {
    open((local, 0).into(), EndpointConfig::default(), None)
}

pub(crate) fn client_config(pin: Arc<Pin>, idle: Duration) -> io::Result<quinn::ClientConfig> {
    let builder = rustls::ClientConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?;
    let mut tls = builder.dangerous().with_custom_certificate_verifier(pin).with_no_client_auth();
    (tls.alpn_protocols, tls.resumption) = (vec![ALPN.to_vec()], rustls::client::Resumption::disabled());
    let mut transport = one_stream(0, idle);
    transport.keep_alive_interval(Some(idle * 3 / 10));
    let mut config =
        quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).map_err(io::Error::other)?));
    config.transport_config(Arc::new(transport));
    Ok(config)
}

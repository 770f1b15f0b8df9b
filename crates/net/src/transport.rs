//! QUIC and TLS settings for both ends.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{Endpoint, EndpointConfig, TransportConfig, VarInt};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};

use crate::Fingerprint;
use crate::identity::Identity;

const ALPN: &[u8] = b"taoyuan";
/// A connection with nothing heard on it for this long has dropped.
const IDLE_MS: u32 = 10_000;
const KEEP_ALIVE: Duration = Duration::from_secs(3);
const SOCKET_BUFFER: usize = 4 << 20;
/// How much a client may have sent that the server has not read.
const CLIENT_WINDOW: u32 = 64 << 10;
/// How much the server holds for a client that has not acknowledged it.
const SERVER_WINDOW: u64 = 256 << 10;

#[allow(deprecated, reason = "ring is far lighter to build than the post-quantum provider")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// One stream for each connection, which the client opens, and nothing else.
fn one_stream(accepted: u32) -> TransportConfig {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(accepted.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None);
    // Messages are small, so probing for larger packets would gain nothing.
    config.mtu_discovery_config(None).max_idle_timeout(Some(VarInt::from(IDLE_MS).into()));
    config
}

/// The unspecified IPv6 address takes IPv4 too, whatever the system's habit.
fn socket(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = socket2::Socket::new(socket2::Domain::for_address(address), socket2::Type::DGRAM, None)?;
    if address.is_ipv6() {
        // Windows refuses the options for IPv4 on a socket that is bound to one IPv6 address.
        socket.set_only_v6(!address.ip().is_unspecified())?;
    }
    // The system may grant less, which only matters under heavy load.
    _ = socket.set_recv_buffer_size(SOCKET_BUFFER);
    _ = socket.set_send_buffer_size(SOCKET_BUFFER);
    socket.bind(&address.into())?;
    Ok(socket.into())
}

pub(crate) fn listen(address: SocketAddr, identity: &Identity) -> io::Result<Endpoint> {
    let builder = rustls::ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13]);
    let tls = builder.and_then(|builder| {
        builder
            .with_no_client_auth()
            .with_single_cert(vec![identity.certificate.clone()], identity.key.clone_key().into())
    });
    let mut tls = tls.map_err(io::Error::other)?;
    (tls.alpn_protocols, tls.send_tls13_tickets) = (vec![ALPN.to_vec()], 0);

    let mut transport = one_stream(1);
    transport
        .send_window(SERVER_WINDOW)
        .stream_receive_window(CLIENT_WINDOW.into())
        .receive_window(CLIENT_WINDOW.into());
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(
        QuicServerConfig::try_from(tls).map_err(io::Error::other)?,
    ));
    config.transport_config(Arc::new(transport));

    // With a reset key that outlives the process, a restarted server can tell its old clients at once that they must reconnect.
    let reset_key =
        ring::digest::digest(&ring::digest::SHA256, &[b"reset", identity.key.secret_pkcs8_der()].concat());
    let mut endpoint =
        EndpointConfig::new(Arc::new(ring::hmac::Key::new(ring::hmac::HMAC_SHA256, reset_key.as_ref())));
    endpoint.cid_generator(|| Box::new(quinn_proto::RandomConnectionIdGenerator::new(8)));
    Endpoint::new(endpoint, Some(config), socket(address)?, Arc::new(quinn::TokioRuntime))
}

/// A socket of its own from which to reach `server`.
pub(crate) fn dial_from(server: SocketAddr) -> io::Result<Endpoint> {
    let local: std::net::IpAddr = match (server.is_ipv4(), server.ip().is_loopback()) {
        (_, true) => server.ip(),
        (true, false) => std::net::Ipv4Addr::UNSPECIFIED.into(),
        (false, false) => std::net::Ipv6Addr::UNSPECIFIED.into(),
    };
    Endpoint::new(EndpointConfig::default(), None, socket((local, 0).into())?, Arc::new(quinn::TokioRuntime))
}

/// Accepts one certificate alone, or the first that it meets. Either way the server must prove that it holds the key.
#[derive(Debug)]
pub(crate) struct Pin {
    expected: Option<Fingerprint>,
    pub(crate) met: OnceLock<Fingerprint>,
    provider: Arc<CryptoProvider>,
}

impl Pin {
    pub(crate) fn new(expected: Option<Fingerprint>) -> Arc<Self> {
        Arc::new(Self { expected, met: OnceLock::new(), provider: provider() })
    }

    pub(crate) fn was_contradicted(&self) -> bool {
        self.expected.zip(self.met.get()).is_some_and(|(expected, &met)| expected != met)
    }

    pub(crate) fn client_config(self: &Arc<Self>) -> io::Result<quinn::ClientConfig> {
        let builder = rustls::ClientConfig::builder_with_provider(provider())
            .with_protocol_versions(&[&rustls::version::TLS13])
            .map_err(io::Error::other)?;
        let mut tls =
            builder.dangerous().with_custom_certificate_verifier(self.clone()).with_no_client_auth();
        (tls.alpn_protocols, tls.resumption) = (vec![ALPN.to_vec()], rustls::client::Resumption::disabled());
        let mut transport = one_stream(0);
        transport.keep_alive_interval(Some(KEEP_ALIVE));
        let mut config =
            quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).map_err(io::Error::other)?));
        config.transport_config(Arc::new(transport));
        Ok(config)
    }
}

impl ServerCertVerifier for Pin {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        _ = self.met.set(Fingerprint::of(certificate));
        if self.was_contradicted() {
            Err(rustls::CertificateError::ApplicationVerificationFailure.into())
        } else {
            Ok(ServerCertVerified::assertion())
        }
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        rustls::crypto::verify_tls13_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}

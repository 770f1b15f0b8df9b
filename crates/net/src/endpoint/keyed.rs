//! Reaching a server by its key and a relay, with `iroh`.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{PortmapperConfig, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher};
use iroh_relay::RelayQuicConfig;
use iroh_relay::tls::CaTlsConfig;

use super::{ALPN, CLIENT_WINDOW, Pin, SERVER_WINDOW, provider};
use crate::{Host, Relay, Relayed};

/// Shorter than for a sole address, since another route may be working by then.
pub(crate) const IDLE: Duration = Duration::from_secs(6);
/// A direct path that is silent for this long gives way to the relay, before the connection is given up.
const PATH_IDLE: Duration = Duration::from_secs(4);
const KEEP_ALIVE: Duration = Duration::from_millis(1500);

/// An endpoint that knows one relay, and contacts nothing else unasked. It closes when it is dropped.
pub(crate) struct KeyedEndpoint {
    endpoint: Endpoint,
    relay: RelayUrl,
    pin: Arc<Pin>,
}

impl KeyedEndpoint {
    /// A guest's key is new each time, so that a relay cannot follow them from one evening to the next.
    pub(crate) async fn for_guest(relay: &Relay) -> io::Result<Self> {
        let transport =
            transport().max_concurrent_bidi_streams(0_u32.into()).max_concurrent_uni_streams(1_u32.into());
        Self::bind(relay, SecretKey::from_bytes(&crate::entropy()), transport.build(), Vec::new()).await
    }

    pub(crate) async fn for_server(relay: &Relay, key: SecretKey) -> io::Result<Self> {
        let transport = transport()
            .max_concurrent_bidi_streams(1_u32.into())
            .max_concurrent_uni_streams(0_u32.into())
            .send_window(SERVER_WINDOW)
            .stream_receive_window(CLIENT_WINDOW.into())
            .receive_window(CLIENT_WINDOW.into());
        Self::bind(relay, key, transport.build(), vec![ALPN.to_vec()]).await
    }

    async fn bind(
        relay: &Relay,
        key: SecretKey,
        transport: QuicTransportConfig,
        alpns: Vec<Vec<u8>>,
    ) -> io::Result<Self> {
        let url: RelayUrl = format!("https://{}/", relay.address).parse().map_err(io::Error::other)?;
        // It tells a player their outside address over UDP: one of ours on its own port, and any other on iroh's.
        let quic =
            relay.pin.map_or_else(RelayQuicConfig::default, |_| RelayQuicConfig::new(relay.address.port));
        let (mut probes, pin) = (NetReportConfig::default(), Pin::new(relay.pin));
        probes.captive_portal_check = false;
        let mut builder = Endpoint::builder(presets::Minimal)
            .crypto_provider(provider())
            .secret_key(key)
            .alpns(alpns)
            .transport_config(transport)
            .relay_mode(RelayMode::Custom(RelayConfig::new(url.clone(), Some(quic)).into()))
            .net_report_config(probes)
            .portmapper_config(PortmapperConfig::Disabled)
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build());
        if relay.pin.is_some() {
            let pin = pin.clone();
            builder = builder
                .ca_tls_config(CaTlsConfig::custom_server_cert_verifier(Arc::new(move |_| Ok(pin.clone()))));
        }
        // All who can use a relay on loopback are on this machine, so nothing needs to leave it.
        if relay.address.host.is_loopback() {
            let ip =
                if let Host::Ip(ip) = relay.address.host { ip } else { IpAddr::from(Ipv4Addr::LOCALHOST) };
            builder = builder.clear_ip_transports().bind_addr((ip, 0)).map_err(io::Error::other)?;
        }
        Ok(Self { endpoint: builder.bind().await.map_err(io::Error::other)?, relay: url, pin })
    }

    pub(crate) fn address_of(&self, server: &Relayed) -> EndpointAddr {
        EndpointAddr::new(server.key).with_relay_url(self.relay.clone())
    }

    pub(crate) fn has_relay(&self) -> bool {
        self.endpoint.home_relay_status().get().iter().any(|status| status.is_connected())
    }

    /// Whether the relay has shown another certificate than the one in its URL.
    pub(crate) fn met_impostor(&self) -> bool {
        self.pin.was_contradicted()
    }
}

fn transport() -> iroh::endpoint::QuicTransportConfigBuilder {
    QuicTransportConfig::builder()
        .datagram_receive_buffer_size(None)
        .mtu_discovery_config(None)
        .max_idle_timeout(IDLE.try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        .default_path_keep_alive_interval(KEEP_ALIVE)
        .default_path_max_idle_timeout(PATH_IDLE)
}

impl Deref for KeyedEndpoint {
    type Target = Endpoint;

    fn deref(&self) -> &Endpoint {
        &self.endpoint
    }
}

impl Drop for KeyedEndpoint {
    fn drop(&mut self) {
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            let endpoint = self.endpoint.clone();
            runtime.spawn(async move { endpoint.close().await });
        }
    }
}

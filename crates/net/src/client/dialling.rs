//! Trying every route of an invite at once.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use super::Snag;
use crate::endpoint::keyed::{self, KeyedEndpoint};
use crate::endpoint::{ALPN, Pin, Wire, addressed, voucher};
use crate::identity::SERVER_NAME;
use crate::{Address, Fingerprint, Host, Relayed, Route};

/// Of the addresses that a name has.
const MOST_LOOKED_UP: usize = 4;

/// The sockets from which one player dials, or several together.
#[derive(Clone, Default)]
pub(super) struct Sockets {
    addressed: Arc<Mutex<HashMap<IpAddr, quinn::Endpoint>>>,
    keyed: Arc<Mutex<Weak<KeyedEndpoint>>>,
}

impl Sockets {
    /// A server limits what comes from each key.
    pub(super) fn with_another_key(&self) -> Self {
        Self { addressed: self.addressed.clone(), keyed: Arc::default() }
    }
}

pub(super) struct Reached {
    pub(super) wire: Wire,
    pub(super) fingerprint: Fingerprint,
    _endpoint: Option<Arc<KeyedEndpoint>>,
}

#[derive(Clone)]
pub(super) struct Dial {
    pub(super) sockets: Sockets,
    pub(super) pinned: Option<Fingerprint>,
    pub(super) deadline: Instant,
}

impl Dial {
    /// The first route to answer is the nearest. Otherwise it gives what was wrong with each.
    pub(super) async fn any(self, routes: &[Route]) -> Result<Reached, Vec<Snag>> {
        let idle = if routes.len() > 1 { keyed::IDLE } else { addressed::IDLE };
        first_success(routes.iter().cloned().map(|route| {
            let dial = self.clone();
            async move {
                match route {
                    Route::Address(address) => dial.by_address(address, idle).await,
                    Route::Relayed(server) => dial.by_relay(&server).await,
                }
            }
        }))
        .await
    }

    async fn by_address(self, Address { host, port }: Address, idle: Duration) -> Result<Reached, Snag> {
        let found: Vec<SocketAddr> = match host {
            Host::Ip(ip) => vec![(ip, port).into()],
            Host::Name(name) => {
                match timeout_at(self.deadline, tokio::net::lookup_host((name, port))).await {
                    Ok(Ok(found)) => found.take(MOST_LOOKED_UP).collect(),
                    _ => return Err(Snag::UnknownName),
                }
            }
        };
        let snags =
            first_success(found.into_iter().map(|address| self.clone().by_socket(address, idle))).await;
        snags
            .map_err(|snags| snags.into_iter().find(|&snag| snag != Snag::NoAnswer).unwrap_or(Snag::NoAnswer))
    }

    async fn by_socket(self, address: SocketAddr, idle: Duration) -> Result<Reached, Snag> {
        let pin = Pin::new(self.pinned);
        let connecting = async {
            let (local, mut sockets) = (addressed::facing(address), self.sockets.addressed.lock().await);
            let endpoint = sockets.get(&local).cloned().or_else(|| addressed::dial_from(local).ok())?;
            let config = addressed::client_config(pin.clone(), idle).ok()?;
            sockets.entry(local).or_insert(endpoint).connect_with(config, address, SERVER_NAME).ok()
        };
        match (timeout_at(self.deadline, connecting.await.ok_or(Snag::NoAnswer)?).await, pin.accepted()) {
            _ if pin.was_contradicted() => Err(Snag::AnotherServer),
            (Ok(Ok(connection)), Some(fingerprint)) => {
                Ok(Reached { wire: Wire::Addressed(connection), fingerprint, _endpoint: None })
            }
            (Ok(Err(quinn::ConnectionError::ConnectionClosed(close))), _)
                if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
            {
                Err(Snag::Full)
            }
            _ => Err(Snag::NoAnswer),
        }
    }

    async fn by_relay(self, server: &Relayed) -> Result<Reached, Snag> {
        let endpoint = self.keyed_endpoint(server).await.ok_or(Snag::RelaySilent)?;
        let greeting = async {
            let connecting =
                endpoint.connect_with_opts(endpoint.address_of(server), ALPN, Default::default());
            let connection = connecting
                .await
                .map_err(|_| None)?
                .await
                .map_err(|error| is_refusal(&error).then_some(Snag::Full))?;
            let mut stream = connection.accept_uni().await.map_err(|_| None)?;
            let voucher = stream.read_to_end(voucher::LONGEST).await.map_err(|_| None)?;
            let fingerprint = voucher::check(&voucher, server.key).filter(|&it| Some(it) == self.pinned);
            Ok((connection, fingerprint.ok_or(Some(Snag::AnotherServer))?))
        };
        match timeout_at(self.deadline, greeting).await {
            Ok(Ok((connection, fingerprint))) => {
                Ok(Reached { wire: Wire::Keyed(connection), fingerprint, _endpoint: Some(endpoint) })
            }
            Ok(Err(Some(snag))) => Err(snag),
            _ if endpoint.has_relay() => Err(Snag::NotAtRelay),
            _ if endpoint.met_impostor() => Err(Snag::AnotherRelay),
            _ => Err(Snag::RelaySilent),
        }
    }

    async fn keyed_endpoint(&self, server: &Relayed) -> Option<Arc<KeyedEndpoint>> {
        let mut shared = self.sockets.keyed.lock().await;
        let endpoint = match shared.upgrade() {
            Some(endpoint) => endpoint,
            None => Arc::new(KeyedEndpoint::for_guest(&server.relay).await.ok()?),
        };
        *shared = Arc::downgrade(&endpoint);
        Some(endpoint)
    }
}

fn is_refusal(error: &iroh::endpoint::ConnectingError) -> bool {
    use iroh::endpoint::{ConnectingError, ConnectionError, TransportErrorCode};
    matches!(error, ConnectingError::ConnectionError { source: ConnectionError::ConnectionClosed(close), .. }
        if close.error_code == TransportErrorCode::CONNECTION_REFUSED)
}

/// Runs the attempts together. If none succeeds, their snags are in their order.
async fn first_success(
    attempts: impl Iterator<Item = impl Future<Output = Result<Reached, Snag>> + Send + 'static>,
) -> Result<Reached, Vec<Snag>> {
    let mut running: JoinSet<_> =
        attempts.enumerate().map(|(at, attempt)| async move { (at, attempt.await) }).collect();
    let mut snags = vec![Snag::NoAnswer; running.len()];
    while let Some(ended) = running.join_next().await {
        match ended {
            Ok((_, Ok(reached))) => return Ok(reached),
            Ok((at, Err(snag))) => snags[at] = snag,
            Err(_) => {}
        }
    }
    Err(snags)
}

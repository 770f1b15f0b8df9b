//! The routes by which the server can be reached at present.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{News, Tell};
use crate::{Fingerprint, Invite, Relayed, own_addresses};

const BETWEEN_LOOKS: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RelayState {
    /// The server uses no relay.
    #[default]
    Off,
    Calling,
    /// No relay has answered for a while, or the one in use has gone. The server goes on calling.
    Silent,
    Answering,
}

pub(super) struct Routes {
    pub(super) listening: SocketAddr,
    pub(super) fingerprint: Fingerprint,
    known: Mutex<Known>,
    tell: Tell,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Known {
    addresses: Vec<SocketAddr>,
    /// Once a relay has answered, it stays in the invite even while it is silent.
    pub(super) relayed: Option<Relayed>,
    pub(super) relay: RelayState,
}

impl Routes {
    pub(super) fn new(listening: SocketAddr, fingerprint: Fingerprint, tell: Tell) -> Arc<Self> {
        let known = Mutex::new(Known { addresses: own_addresses(listening), ..Known::default() });
        Arc::new(Self { listening, fingerprint, known, tell })
    }

    pub(super) fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Known)) {
        let mut known = self.known();
        let before = known.clone();
        change(&mut known);
        let after = known.clone();
        drop(known);
        if before.relay != after.relay {
            (self.tell)(News::Relay(after.relay));
        }
        if before.addresses != after.addresses {
            (self.tell)(News::Addresses);
        }
    }

    /// `forwarded` is an address that a router passes on to this server.
    pub(super) fn invite(&self, forwarded: Option<SocketAddr>) -> Invite {
        let Known { addresses, relayed, .. } = self.known().clone();
        Invite::by_routes(self.fingerprint, forwarded.into_iter().chain(addresses), relayed)
            .unwrap_or_else(|| Invite::new(self.listening, Some(self.fingerprint)))
    }

    pub(super) async fn follow_addresses(self: Arc<Self>) {
        while self.listening.ip().is_unspecified() {
            tokio::time::sleep(BETWEEN_LOOKS).await;
            let listening = self.listening;
            if let Ok(addresses) = tokio::task::spawn_blocking(move || own_addresses(listening)).await {
                self.change(|known| known.addresses = addresses);
            }
        }
    }
}

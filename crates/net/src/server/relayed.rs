//! Keeping the server's place at a relay.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use iroh::SecretKey;
use taoyuan_files::{read_text_file, write_file};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::door::Door;
use super::routes::{RelayState, Routes};
use crate::endpoint::keyed::KeyedEndpoint;
use crate::{Relay, Relayed};

/// The relay that was used last is given this long before others are tried, since old invites name it.
const HEAD_START: Duration = Duration::from_secs(6);
const TO_ANSWER: Duration = Duration::from_secs(10);
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// After this many calls to a silent relay, they are five times as far apart.
const EAGER_CALLS: u32 = 60;
/// A relay that has been gone for this many looks is called afresh.
const LOOKS_TO_GIVE_UP: u32 = 3;

pub(super) struct Attendant {
    pub(super) key: SecretKey,
    pub(super) voucher: Arc<[u8]>,
    /// The file that names the relay which was used last.
    pub(super) memory: PathBuf,
    pub(super) door: Arc<Door>,
    pub(super) routes: Arc<Routes>,
    /// The endpoint in use, for the server to close as it stops.
    pub(super) endpoint: watch::Sender<Option<iroh::Endpoint>>,
}

impl Attendant {
    /// Takes the first relay that answers, and keeps to it, since invites name it.
    pub(super) async fn attend(self, relays: Vec<Relay>) {
        let mut choosing = std::pin::pin!(self.choose(relays));
        let chosen = match timeout(TO_ANSWER, &mut choosing).await {
            Ok(chosen) => chosen,
            Err(_) => {
                self.routes.change(|known| known.relay = RelayState::Silent);
                choosing.await
            }
        };
        let Some((relay, mut endpoint)) = chosen else { return };
        // Without the file, the next start may pick another relay, which costs only a new invite.
        _ = write_file(&self.memory, format!("{relay}\n"));
        self.routes
            .change(|known| known.relayed = Some(Relayed { key: self.key.public(), relay: relay.clone() }));
        loop {
            self.endpoint.send_replace(Some(iroh::Endpoint::clone(&endpoint)));
            tokio::select! {
                () = self.door.take_keyed(&endpoint, &self.voucher) => return,
                () = self.until_lost(&endpoint) => {}
            }
            endpoint.close().await;
            endpoint = call(relay.clone(), self.key.clone()).await;
        }
    }

    async fn choose(&self, relays: Vec<Relay>) -> Option<(Relay, KeyedEndpoint)> {
        let last = read_text_file(&self.memory)
            .ok()
            .and_then(|url| url.parse().ok())
            .filter(|it| relays.contains(it));
        let calls = relays.into_iter().map(|relay| {
            let (waits, key) = (last.as_ref().is_some_and(|last| *last != relay), self.key.clone());
            async move {
                sleep(HEAD_START * u32::from(waits)).await;
                (relay.clone(), call(relay, key).await)
            }
        });
        JoinSet::from_iter(calls).join_next().await?.ok()
    }

    /// iroh calls a lost relay again by itself, but ever more rarely. A new endpoint is quicker, unless guests
    /// with a direct path are still using this one.
    async fn until_lost(&self, endpoint: &KeyedEndpoint) {
        let mut missed = 0;
        while missed < LOOKS_TO_GIVE_UP || self.door.keyed.size() > 0 {
            missed = if endpoint.has_relay() { 0 } else { missed + 1 };
            let state = if missed < LOOKS_TO_GIVE_UP { RelayState::Answering } else { RelayState::Silent };
            self.routes.change(|known| known.relay = state);
            sleep(BETWEEN_LOOKS).await;
        }
    }
}

/// Goes on until the relay answers.
async fn call(relay: Relay, key: SecretKey) -> KeyedEndpoint {
    let attempt = async || {
        // An endpoint that finds its relay silent at first does not look again for a long time.
        timeout(TO_ANSWER / 3, TcpStream::connect(relay.address.to_string())).await.ok()?.ok()?;
        let endpoint = KeyedEndpoint::for_server(&relay, key.clone()).await.ok()?;
        timeout(TO_ANSWER, endpoint.online()).await.ok()?;
        Some(endpoint)
    };
    let mut calls = 0_u32;
    loop {
        if let Some(endpoint) = attempt().await {
            return endpoint;
        }
        calls = calls.saturating_add(1);
        sleep(BETWEEN_LOOKS * if calls < EAGER_CALLS { 1 } else { 5 }).await;
    }
}

//! Letting connections in, by either transport. The hall counts those who have said hello; this counts the silent too.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use iroh::endpoint::IncomingAddr;
use taoyuan_room::{Limits, Line, Source};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::keeper::Input;
use super::lines::Greeted;
use crate::crowd::Crowd;
use crate::endpoint::Wire;

/// For the handshake and the hello together.
const TO_SAY_HELLO: Duration = Duration::from_secs(15);
/// Past this many handshakes at once, clients must first prove their address.
const CALM_HANDSHAKES: usize = 64;
/// Beyond the limit on connections, so many more are let in far enough to be told that the server is full.
const AT_THE_DOOR: usize = 256;

pub(super) struct Door {
    hall: Sender<Input>,
    limits: Limits,
    lines: AtomicU64,
    pub(super) addressed: Arc<Crowd>,
    pub(super) keyed: Arc<Crowd>,
}

impl Door {
    pub(super) fn new(hall: Sender<Input>, limits: Limits) -> Arc<Self> {
        let crowd =
            |most: usize| Crowd::new(most.saturating_add(AT_THE_DOOR), limits.connections_per_address);
        let (addressed, keyed) = (crowd(limits.connections), crowd(limits.relayed.min(limits.connections)));
        Arc::new(Self { hall, limits, lines: AtomicU64::new(0), addressed, keyed })
    }

    pub(super) async fn take_addressed(self: Arc<Self>, endpoint: quinn::Endpoint) {
        let handshakes = Arc::new(Semaphore::new(CALM_HANDSHAKES));
        while let Some(incoming) = endpoint.accept().await {
            let (source, calm) =
                (Source::Address(incoming.remote_address().ip()), handshakes.clone().try_acquire_owned());
            let Some(place) = self.addressed.enter(self.limits.household(source)) else {
                incoming.refuse();
                continue;
            };
            if calm.is_err() && !incoming.remote_address_validated() {
                _ = incoming.retry();
                continue;
            }
            let greeting = async move {
                let _calm = calm;
                Greeted::hear(Wire::Addressed(incoming.await.ok()?), source).await
            };
            self.serve(greeting, place);
        }
    }

    /// `voucher` goes out with the handshake, so that checking it costs a guest no round trip.
    pub(super) async fn take_keyed(self: &Arc<Self>, endpoint: &iroh::Endpoint, voucher: &Arc<[u8]>) {
        while let Some(incoming) = endpoint.accept().await {
            let household = match incoming.remote_addr() {
                IncomingAddr::Relay { endpoint_id, .. } => Some(Source::Key(*endpoint_id.as_bytes())),
                IncomingAddr::Ip(address) => self.limits.household(Source::Address(address.ip())),
                _ => None,
            };
            let Some(place) = self.keyed.enter(household) else {
                incoming.refuse();
                continue;
            };
            let voucher = voucher.clone();
            let greeting = async move {
                let mut accepting = incoming.accept().ok()?;
                accepting.alpn().await.ok()?;
                let early = accepting.into_0rtt();
                early.open_uni().await.ok()?.write_all(&voucher).await.ok()?;
                let connection = early.handshake_completed().await.ok()?;
                let source = Source::Key(*connection.remote_id().as_bytes());
                Greeted::hear(Wire::Keyed(connection), source).await
            };
            self.serve(greeting, place);
        }
    }

    fn serve(
        &self,
        greeting: impl Future<Output = Option<Greeted>> + Send + 'static,
        place: crate::crowd::Place,
    ) {
        let (line, hall) = (Line(self.lines.fetch_add(1, Ordering::Relaxed)), self.hall.clone());
        // Boxed, so that its space is given back once the connection is under way.
        let greeting = Box::pin(timeout(TO_SAY_HELLO, greeting));
        tokio::spawn(async move {
            let Ok(Some(greeted)) = greeting.await else { return };
            greeted.serve(line, &hall).await;
            drop(place);
        });
    }
}

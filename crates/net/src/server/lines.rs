//! Accepting connections, and carrying each one's messages to and from the hall.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use quinn::{Connection, Endpoint, Incoming, RecvStream, SendStream, VarInt};
use taoyuan_room::{Farewell, Limits, Line, MAX_REQUEST, MAX_UPDATE};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;

use super::keeper::Input;
use crate::framing::{self, FrameError};

/// For the handshake and the hello together.
const TO_SAY_HELLO: Duration = Duration::from_secs(15);
/// A client that takes none of its messages for this long, or lets [`MAX_UPDATE`] bytes of them pile up, is dropped.
const TO_READ: Duration = Duration::from_secs(20);
/// Past this many handshakes at once, clients must first prove their address.
const CALM_HANDSHAKES: usize = 64;
/// Beyond the limit on connections, so many more are let in far enough to be told that the server is full.
const AT_THE_DOOR: usize = 256;
/// How many of one client's messages may be waiting for the hall.
const IN_FLIGHT: usize = 8;

pub(super) fn code(farewell: Farewell) -> VarInt {
    (farewell as u32).into()
}

/// The hall's way to one client. It never waits.
pub(super) struct Outlet {
    connection: Connection,
    queue: mpsc::UnboundedSender<(Vec<u8>, OwnedSemaphorePermit)>,
    space: Arc<Semaphore>,
}

impl Outlet {
    pub(super) fn send(&self, message: Vec<u8>) {
        match u32::try_from(message.len())
            .ok()
            .and_then(|bytes| self.space.clone().try_acquire_many_owned(bytes).ok())
        {
            Some(space) => _ = self.queue.send((message, space)),
            None => self.close(Farewell::NotReading),
        }
    }

    pub(super) fn close(&self, farewell: Farewell) {
        self.connection.close(code(farewell), b"");
    }
}

pub(super) async fn accept(endpoint: Endpoint, hall: Sender<Input>, limits: Limits) {
    let handshakes = Arc::new(Semaphore::new(CALM_HANDSHAKES));
    // The hall counts only those who have said hello. This counts the silent too: each holds a clone.
    let mut households: HashMap<IpAddr, Arc<()>> = HashMap::new();
    for line in (0..).map(Line) {
        let Some(incoming) = endpoint.accept().await else { return };
        if line.0.is_multiple_of(256) {
            households.retain(|_, holders| Arc::strong_count(holders) > 1);
        }
        let household = limits
            .household(incoming.remote_address().ip())
            .map(|household| households.entry(household).or_default().clone());
        let crowding = household
            .as_ref()
            .is_some_and(|holders| Arc::strong_count(holders) - 1 > limits.connections_per_address);
        let calm = handshakes.clone().try_acquire_owned().ok();
        if crowding || endpoint.open_connections() >= limits.connections.saturating_add(AT_THE_DOOR) {
            incoming.refuse();
        } else if calm.is_none() && !incoming.remote_address_validated() {
            _ = incoming.retry();
        } else {
            let hall = hall.clone();
            tokio::spawn(async move {
                serve(incoming, line, hall, calm).await;
                drop(household);
            });
        }
    }
}

async fn serve(incoming: Incoming, line: Line, hall: Sender<Input>, handshake: Option<OwnedSemaphorePermit>) {
    let greeting = async {
        let connection = incoming.await.ok()?;
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        match framing::read(&mut receive, MAX_REQUEST).await {
            Ok(hello) => return Some((connection, send, receive, hello)),
            Err(_) => connection.close(code(Farewell::Malformed), b""),
        }
        None
    };
    let Ok(Some((connection, send, receive, hello))) = timeout(TO_SAY_HELLO, greeting).await else { return };
    drop(handshake);

    let (queue, queued) = mpsc::unbounded_channel();
    let outlet =
        Outlet { connection: connection.clone(), queue, space: Arc::new(Semaphore::new(MAX_UPDATE)) };
    _ = hall.send(Input::Opened(line, connection.remote_address().ip(), outlet));
    let farewell = tokio::select! {
        farewell = read(receive, hello, line, &hall) => farewell,
        farewell = write(send, queued) => farewell,
    };
    connection.close(code(farewell), b"");
    _ = hall.send(Input::Closed(line));
}

async fn read(mut stream: RecvStream, mut message: Vec<u8>, line: Line, hall: &Sender<Input>) -> Farewell {
    let in_flight = Arc::new(Semaphore::new(IN_FLIGHT));
    while let Ok(permit) = in_flight.clone().acquire_owned().await {
        _ = hall.send(Input::Message(line, message, permit));
        message = match framing::read(&mut stream, MAX_REQUEST).await {
            Ok(message) => message,
            Err(FrameError::Malformed) => return Farewell::Malformed,
            Err(FrameError::Ended) => break,
        };
    }
    Farewell::Closing
}

async fn write(
    mut stream: SendStream,
    mut queued: mpsc::UnboundedReceiver<(Vec<u8>, OwnedSemaphorePermit)>,
) -> Farewell {
    while let Some((message, _space)) = queued.recv().await {
        match timeout(TO_READ, framing::write(&mut stream, &message)).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => break,
            Err(_) => return Farewell::NotReading,
        }
    }
    Farewell::Closing
}

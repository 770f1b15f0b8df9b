//! Carrying one connection's messages to and from the hall.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use taoyuan_room::{Farewell, Line, MAX_REQUEST, MAX_UPDATE, Ping, Source};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{sleep, timeout};

use super::keeper::Input;
use crate::endpoint::framing::{self, FrameError};
use crate::endpoint::{Reader, Wire, Writer};

/// A client that takes none of its messages for this long, or lets [`MAX_UPDATE`] bytes of them pile up, is dropped.
const TO_READ: Duration = Duration::from_secs(20);
/// How many of one client's messages may be waiting for the hall.
const IN_FLIGHT: usize = 8;
/// A round trip that has changed by less than this many milliseconds, or by less than a quarter, is not news.
const SAME_PING: u16 = 10;

/// The hall's way to one client. It never waits.
pub(super) struct Outlet {
    wire: Wire,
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
        self.wire.close(farewell);
    }
}

/// A connection that has sent its first message.
pub(super) struct Greeted {
    wire: Wire,
    source: Source,
    writer: Writer,
    reader: Reader,
    hello: Vec<u8>,
}

impl Greeted {
    pub(super) async fn hear(wire: Wire, source: Source) -> Option<Self> {
        let (writer, mut reader) = wire.accept().await?;
        let hello =
            framing::read(&mut reader, MAX_REQUEST).await.inspect_err(|_| wire.close(Farewell::Malformed));
        Some(Self { hello: hello.ok()?, wire, source, writer, reader })
    }

    pub(super) async fn serve(self, line: Line, hall: &Sender<Input>) {
        let Self { wire, source, mut writer, mut reader, hello } = self;
        let (queue, queued) = mpsc::unbounded_channel();
        let outlet = Outlet { wire: wire.clone(), queue, space: Arc::new(Semaphore::new(MAX_UPDATE)) };
        _ = hall.send(Input::Opened(line, source, outlet));
        // In this order, so that the hall knows the player before their ping.
        let farewell = tokio::select! {
            biased;
            farewell = read(&mut reader, hello, line, hall) => farewell,
            farewell = write(&mut writer, queued) => farewell,
            never = measure(&wire, line, hall) => match never {},
        };
        wire.close(farewell);
        _ = hall.send(Input::Closed(line));
    }
}

async fn read(stream: &mut Reader, mut message: Vec<u8>, line: Line, hall: &Sender<Input>) -> Farewell {
    let in_flight = Arc::new(Semaphore::new(IN_FLIGHT));
    while let Ok(permit) = in_flight.clone().acquire_owned().await {
        _ = hall.send(Input::Message(line, message, permit));
        message = match framing::read(stream, MAX_REQUEST).await {
            Ok(message) => message,
            Err(FrameError::Malformed) => return Farewell::Malformed,
            Err(FrameError::Ended) => break,
        };
    }
    Farewell::Closing
}

async fn write(
    stream: &mut Writer,
    mut queued: mpsc::UnboundedReceiver<(Vec<u8>, OwnedSemaphorePermit)>,
) -> Farewell {
    while let Some((message, _space)) = queued.recv().await {
        match timeout(TO_READ, framing::write(stream, &message)).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => break,
            Err(_) => return Farewell::NotReading,
        }
    }
    Farewell::Closing
}

async fn measure(wire: &Wire, line: Line, hall: &Sender<Input>) -> Infallible {
    let mut told: Option<Ping> = None;
    loop {
        let is_news = |ping: &Ping| {
            told.is_none_or(|told| {
                told.relayed != ping.relayed
                    || told.round_trip_ms.abs_diff(ping.round_trip_ms)
                        >= SAME_PING.max(told.round_trip_ms / 4)
            })
        };
        if let Some(ping) = wire.ping().filter(is_news) {
            _ = hall.send(Input::Measured(line, *told.insert(ping)));
        }
        sleep(wire.between_pings()).await;
    }
}

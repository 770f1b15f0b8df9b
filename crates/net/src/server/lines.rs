//! Carrying one connection's messages to and from the hall.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use taoyuan_room::{Farewell, Line, MAX_REQUEST, Ping, Source};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::keeper::Input;
use super::outlet::Outlet;
use crate::endpoint::framing::{self, FrameError};
use crate::endpoint::{Reader, Wire, Writer};

/// How many of one client's messages may be waiting for the hall.
const IN_FLIGHT: usize = 8;
/// A round trip that has changed by less than this many milliseconds, or by less than a quarter, is not news.
const SAME_PING: u16 = 10;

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
        let Self { wire, source, writer, mut reader, hello } = self;
        let outlet = Outlet::new(wire.clone(), writer);
        _ = hall.send(Input::Opened(line, source, outlet.clone()));
        // In this order, so that the hall knows the player before their ping.
        let farewell = tokio::select! {
            biased;
            farewell = read(&mut reader, hello, line, hall) => farewell,
            farewell = outlet.write_backlogs() => farewell,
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

async fn measure(wire: &Wire, line: Line, hall: &Sender<Input>) -> Infallible {
    let mut told: Option<Ping> = None;
    // The handshake's round trip includes its arithmetic, so the second look comes soon.
    let mut pause = Duration::from_secs(1);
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
        sleep(std::mem::replace(&mut pause, wire.between_pings())).await;
    }
}

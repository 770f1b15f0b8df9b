//! The hall's thread. Everything that has come in is handled and then stored in one commit,
//! so the busier the server is, the more answers share each wait for the disk.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use taoyuan_room::{Hall, Line, Output};
use tokio::sync::OwnedSemaphorePermit;

use super::lines::Outlet;

/// At most this many inputs are handled before their results go out.
const BATCH: usize = 256;
/// An idle hall looks this often for news from its dealer.
const NEWS: Duration = Duration::from_millis(500);

pub(super) enum Input {
    Opened(Line, IpAddr, Outlet),
    /// The permit holds back the line's reader until the message has been handled.
    Message(Line, Vec<u8>, OwnedSemaphorePermit),
    Closed(Line),
    Stop,
}

pub(super) fn keep(mut hall: Hall, inbox: &Receiver<Input>, report: impl Fn(&str)) {
    let started = Instant::now();
    let mut outlets: HashMap<Line, Outlet> = HashMap::new();
    loop {
        for output in hall.flush(started.elapsed()) {
            match output {
                Output::Send(line, message) => _ = outlets.get(&line).map(|outlet| outlet.send(message)),
                Output::Close(line, farewell) => {
                    _ = outlets.remove(&line).map(|outlet| outlet.close(farewell))
                }
                Output::Report(text) => report(&text),
            }
        }
        let patience =
            hall.deadline().map_or(NEWS, |deadline| deadline.saturating_sub(started.elapsed()).min(NEWS));
        let first = match inbox.recv_timeout(patience) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for input in std::iter::once(first).chain(inbox.try_iter().take(BATCH)) {
            match input {
                Input::Opened(line, address, outlet) => {
                    outlets.insert(line, outlet);
                    hall.connect(line, address);
                }
                Input::Message(line, message, _permit) => hall.receive(line, &message, started.elapsed()),
                Input::Closed(line) => {
                    outlets.remove(&line);
                    hall.disconnect(line, started.elapsed());
                }
                Input::Stop => return,
            }
        }
    }
}

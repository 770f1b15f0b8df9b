//! The hall's way to one client. It never waits.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use taoyuan_room::{Farewell, MAX_UPDATE};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::endpoint::{Wire, Writer, framing};

/// A client that takes none of its messages for this long, or lets [`MAX_UPDATE`] bytes of them pile up, is dropped.
const TO_READ: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub(super) struct Outlet(Arc<Shared>);

struct Shared {
    wire: Wire,
    queue: Mutex<Queue>,
    has_backlog: Notify,
}

struct Queue {
    /// `None` while a backlog is being written.
    writer: Option<Writer>,
    backlog: Vec<u8>,
}

impl Outlet {
    pub(super) fn new(wire: Wire, writer: Writer) -> Self {
        let queue = Mutex::new(Queue { writer: Some(writer), backlog: Vec::new() });
        Self(Arc::new(Shared { wire, queue, has_backlog: Notify::new() }))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nearly every message fits into the stream at once. Only the rest wake the connection's task.
    pub(super) fn send(&self, message: &[u8]) {
        let (frame, Queue { writer, backlog }) = (framing::frame(message), &mut *self.queue());
        let attempt = writer.as_mut().filter(|_| backlog.is_empty());
        let attempt = attempt
            .map(|writer| Pin::new(writer).poll_write(&mut Context::from_waker(Waker::noop()), &frame));
        let rest = if let Some(Poll::Ready(Ok(written))) = attempt { &frame[written..] } else { &frame[..] };
        if backlog.len() + rest.len() > MAX_UPDATE {
            self.close(Farewell::NotReading);
        } else if !rest.is_empty() {
            backlog.extend(rest);
            self.0.has_backlog.notify_one();
        }
    }

    pub(super) fn close(&self, farewell: Farewell) {
        self.0.wire.close(farewell);
    }

    /// Goes on until the stream fails.
    pub(super) async fn write_backlogs(&self) -> Farewell {
        loop {
            self.0.has_backlog.notified().await;
            let (writer, backlog) = {
                let mut queue = self.queue();
                (queue.writer.take(), std::mem::take(&mut queue.backlog))
            };
            let (Some(mut writer), mut rest) = (writer, &backlog[..]) else { return Farewell::Closing };
            while !rest.is_empty() {
                let Ok(written) = timeout(TO_READ, writer.write(rest)).await else {
                    // Before the stream is dropped, which would look like a plain end.
                    self.close(Farewell::NotReading);
                    return Farewell::NotReading;
                };
                let Ok(written @ 1..) = written else { return Farewell::Closing };
                rest = &rest[written..];
            }
            self.queue().writer = Some(writer);
        }
    }
}

//! The hall's thread. Everything that has come in is handled and then stored in one commit,
//! so the busier the server is, the more answers share each wait for the disk.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use taoyuan_room::{Farewell, Finished, Hall, Line, Output, Ping, Source};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::runtime::Runtime;
use tokio::sync::OwnedSemaphorePermit;

use super::lines::Outlet;
use super::{News, Tell};

/// At most this many inputs are handled before their results go out.
const BATCH: usize = 256;
/// An idle hall looks this often for news from its dealer.
const NEWS: Duration = Duration::from_millis(500);
/// Each game that is at work has a thread to itself, so a slow one is in no queue before another.
const MOST_WORKERS: usize = 1024;
/// A mod's script at its limits needs this much.
const STACK: usize = 8 << 20;

pub(super) enum Input {
    Opened(Line, Source, Outlet),
    /// The permit holds back the line's reader until the message has been handled.
    Message(Line, Vec<u8>, OwnedSemaphorePermit),
    Measured(Line, Ping),
    Closed(Line),
    Finished(Box<Finished>),
    Stop,
}

struct Keeper {
    hall: Hall,
    started: Instant,
    outlets: HashMap<Line, Outlet>,
    /// Only its pool of blocking threads is used.
    workers: Runtime,
    inputs: Sender<Input>,
    tell: Tell,
}

pub(super) fn spawn(
    hall: Hall,
    inputs: Sender<Input>,
    inbox: Receiver<Input>,
    tell: Tell,
) -> io::Result<JoinHandle<()>> {
    let workers = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(MOST_WORKERS)
        .thread_name("worker")
        .thread_stack_size(STACK)
        .on_thread_start(|| _ = set_current_thread_priority(ThreadPriority::Min))
        .build()?;
    let mut keeper = Keeper { hall, started: Instant::now(), outlets: HashMap::new(), workers, inputs, tell };
    std::thread::Builder::new().name("hall".to_owned()).stack_size(STACK).spawn(move || {
        keeper.keep(&inbox);
        keeper.outlets.values().for_each(|outlet| outlet.close(Farewell::Stopped));
        // What a worker has not handed back was never confirmed, so the stop does not wait for it.
        keeper.workers.shutdown_background();
    })
}

impl Keeper {
    fn keep(&mut self, inbox: &Receiver<Input>) {
        loop {
            self.hall.flush(self.started.elapsed()).into_iter().for_each(|output| self.give(output));
            let due = self.hall.deadline().map(|deadline| deadline.saturating_sub(self.started.elapsed()));
            let first = match inbox.recv_timeout(due.unwrap_or(NEWS).min(NEWS)) {
                Ok(input) => input,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            for input in std::iter::once(first).chain(inbox.try_iter().take(BATCH)) {
                let now = self.started.elapsed();
                match input {
                    Input::Opened(line, source, outlet) => {
                        self.outlets.insert(line, outlet);
                        self.hall.connect(line, source);
                    }
                    Input::Message(line, message, _permit) => self.hall.receive(line, &message, now),
                    Input::Measured(line, ping) => self.hall.measure(line, ping, now),
                    Input::Closed(line) => {
                        self.outlets.remove(&line);
                        self.hall.disconnect(line, now);
                    }
                    Input::Finished(finished) => self.hall.finish(*finished, now),
                    Input::Stop => return drop(self.hall.flush(now)),
                }
            }
        }
    }

    fn give(&mut self, output: Output) {
        match output {
            Output::Send(line, message) => _ = self.outlets.get(&line).map(|outlet| outlet.send(message)),
            Output::Close(line, farewell) => {
                _ = self.outlets.remove(&line).map(|outlet| outlet.close(farewell))
            }
            Output::Work(job) => {
                let inputs = self.inputs.clone();
                self.workers.spawn_blocking(move || _ = inputs.send(Input::Finished(Box::new(job.run()))));
            }
            Output::Report(report) => (self.tell)(News::Hall(report)),
        }
    }
}

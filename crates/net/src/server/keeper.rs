//! The hall's thread. Everything that has come in is handled and then stored in one commit,
//! so the busier the server is, the more answers share each wait for the disk.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use taoyuan_room::{Farewell, Finished, Hall, Line, Output, Ping, Source};
use tokio::sync::OwnedSemaphorePermit;

use super::outlet::Outlet;
use super::workers::Workers;
use super::{News, Tell};

/// At most this many inputs are handled before their results go out.
const BATCH: usize = 512;
/// Rounds begin at least this far apart for every thousand connections. A commit and the waking of other threads cost
/// far more than an answer, so a full server that took each answer alone would have no time left.
const ROUND_FOR_A_THOUSAND: Duration = Duration::from_millis(1);
const LONGEST_ROUND: Duration = Duration::from_millis(8);
/// An idle hall looks this often for news from its dealer.
const NEWS: Duration = Duration::from_millis(500);

pub(super) enum Input {
    Opened(Line, Source, Outlet),
    /// The permit holds back the line's reader until the message has been handled.
    Message(Line, Vec<u8>, OwnedSemaphorePermit),
    Measured(Line, Ping),
    Closed(Line),
    Finished(Box<Finished>),
    Wake,
}

/// Stops the hall when it is dropped, however much is waiting for it.
pub(super) struct Keeping {
    pub(super) inputs: Sender<Input>,
    is_stopping: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Keeping {
    pub(super) fn start(hall: Hall, tell: Tell) -> io::Result<Self> {
        let ((inputs, inbox), is_stopping) = (channel(), Arc::<AtomicBool>::default());
        let (started, outlets, workers) = (Instant::now(), HashMap::new(), Workers::new()?);
        let (mut keeper, stop) =
            (Keeper { hall, started, outlets, workers, inputs: inputs.clone(), tell }, is_stopping.clone());
        let thread = std::thread::Builder::new().name("hall".to_owned()).spawn(move || {
            while !stop.load(Ordering::Relaxed) {
                keeper.round(&inbox);
            }
            keeper.outlets.values().for_each(|outlet| outlet.close(Farewell::Stopped));
            keeper.workers.abandon();
        })?;
        Ok(Self { inputs, is_stopping, thread: Some(thread) })
    }
}

impl Drop for Keeping {
    fn drop(&mut self) {
        self.is_stopping.store(true, Ordering::Relaxed);
        _ = self.inputs.send(Input::Wake);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Keeper {
    hall: Hall,
    started: Instant,
    outlets: HashMap<Line, Outlet>,
    workers: Workers,
    inputs: Sender<Input>,
    tell: Tell,
}

impl Keeper {
    fn round(&mut self, inbox: &Receiver<Input>) {
        let due = self.hall.deadline().map(|deadline| deadline.saturating_sub(self.started.elapsed()));
        let (first, began) = (inbox.recv_timeout(due.unwrap_or(NEWS).min(NEWS)), Instant::now());
        let handled =
            first.into_iter().chain(inbox.try_iter()).take(BATCH).map(|input| self.take(input)).count();
        self.hall.flush(self.started.elapsed()).into_iter().for_each(|output| self.give(output));
        if handled < BATCH {
            let round = ROUND_FOR_A_THOUSAND * (self.outlets.len() / 1000) as u32;
            std::thread::sleep(round.min(LONGEST_ROUND).saturating_sub(began.elapsed()));
        }
    }

    fn take(&mut self, input: Input) {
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
            Input::Wake => {}
        }
    }

    fn give(&mut self, output: Output) {
        match output {
            Output::Send(line, message) => _ = self.outlets.get(&line).map(|outlet| outlet.send(&message)),
            Output::Close(line, farewell) => {
                _ = self.outlets.remove(&line).map(|outlet| outlet.close(farewell))
            }
            Output::Work(job) => {
                let inputs = self.inputs.clone();
                self.workers.run(job, move |finished| _ = inputs.send(Input::Finished(Box::new(finished))));
            }
            Output::Report(report) => (self.tell)(News::Hall(report)),
        }
    }
}

//! The threads that do the hall's jobs.

use std::io;

use taoyuan_room::{Finished, Job};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::runtime::{Builder, Runtime};

/// A mod's script at its limits needs this much.
const STACK: usize = 8 << 20;
const MOST_SCRIPTED: usize = 1024;

/// Only the runtimes' pools of blocking threads are used.
pub(super) struct Workers {
    plain: Runtime,
    /// Each game has a thread to itself, so a slow one is in no queue before another.
    scripted: Runtime,
}

impl Workers {
    pub(super) fn new() -> io::Result<Self> {
        let pool = |threads, on_start: fn()| {
            let mut builder = Builder::new_current_thread();
            builder
                .max_blocking_threads(threads)
                .thread_name("worker")
                .thread_stack_size(STACK)
                .on_thread_start(on_start)
                .build()
        };
        let half_the_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        let scripted = pool(MOST_SCRIPTED, || _ = set_current_thread_priority(ThreadPriority::Min))?;
        Ok(Self { plain: pool(half_the_cores, || ())?, scripted })
    }

    pub(super) fn run(&self, job: Job, hand_back: impl FnOnce(Finished) + Send + 'static) {
        let pool = if job.has_scripts() { &self.scripted } else { &self.plain };
        pool.spawn_blocking(move || hand_back(job.run()));
    }

    /// What has not been handed back was never confirmed, so a stop does not wait for it.
    pub(super) fn abandon(self) {
        [self.plain, self.scripted].into_iter().for_each(Runtime::shutdown_background);
    }
}

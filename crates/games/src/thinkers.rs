//! The threads on which `hard` bots think. They are few and humble, however many rooms there are.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use taoyuan_room::Thinker;
use thread_priority::{ThreadPriority, set_current_thread_priority};

/// A mod's script at its limits needs this much.
const STACK: usize = 8 << 20;

fn pool(threads: usize) -> Option<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK);
    builder
        .thread_name(|_| "thinker".to_owned())
        .start_handler(|_| _ = set_current_thread_priority(ThreadPriority::Min))
        .build()
        .ok()
}

/// Games with scripts have a thread of their own, since one of their thoughts can take any time.
/// With no thread to be had, bots answer without thought.
pub(crate) fn thinker(has_scripts: bool) -> Thinker {
    static PLAIN: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        pool(std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1)))
    });
    static SCRIPTED: LazyLock<Option<ThreadPool>> = LazyLock::new(|| pool(1));
    match has_scripts {
        false => |job| PLAIN.as_ref().map_or((), |pool| pool.spawn_fifo(job)),
        true => |job| SCRIPTED.as_ref().map_or((), |pool| pool.spawn_fifo(job)),
    }
}

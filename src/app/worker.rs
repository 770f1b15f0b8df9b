//! The threads that a frame hands work to.

use std::thread::JoinHandle;

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    std::thread::spawn(move || {
        #[cfg(target_os = "linux")]
        wait_for_a_turn();
        work();
    })
}

/// Linux lets a thread that is woken take the core of the one that woke it, in the middle of a frame.
/// A batch thread does not, and still has its full share of the time.
#[cfg(target_os = "linux")]
fn wait_for_a_turn() {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};

    let (thread, batch) = (thread_priority::thread_native_id(), NormalThreadSchedulePolicy::Batch);
    let ordinary = ThreadPriority::Os(Default::default());
    _ = thread_priority::set_thread_priority_and_policy(
        thread,
        ordinary,
        ThreadSchedulePolicy::Normal(batch),
    );
}

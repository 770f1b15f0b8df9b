//! Runs a decoder on a stranger's file so that neither a panic nor an endless loop reaches the caller.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::Fault;

/// The XML parser recurses, so this must hold an SVG whose every element is inside the last.
const STACK_BYTES: usize = 256 << 20;

/// A job that overruns is left to finish alone, and its result is dropped.
pub(crate) fn contained<T: Send + 'static>(
    patience: Duration,
    job: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    let (sender, receiver) = mpsc::channel();
    let thread = std::thread::Builder::new().name("decoder".to_owned()).stack_size(STACK_BYTES);
    let thread = thread.spawn(move || _ = sender.send(job()))?;
    let result = match receiver.recv_timeout(patience) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => return Err(Fault::TooSlow),
        Err(RecvTimeoutError::Disconnected) => Err(Fault::broken("the decoder failed")),
    };
    _ = thread.join();
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_and_an_overrun_become_faults() {
        let panicked = contained::<()>(Duration::MAX, || panic!("on purpose"));
        assert!(matches!(panicked, Err(Fault::Broken(_))));

        let (_held_open, never) = mpsc::channel::<()>();
        assert_eq!(contained(Duration::ZERO, move || Ok(never.recv().is_ok())), Err(Fault::TooSlow));
    }
}

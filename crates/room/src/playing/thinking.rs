//! Thoughts that are being had somewhere else, so that a slow bot holds up neither a frame nor a server.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use taoyuan_game::{Advice, Hosted, PromptId, Seat, Thought};

/// A bot whose thought has not come in this time answers without it.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

/// How soon an unfinished thought is looked at again, when it has been awaited for this long.
pub(super) fn next_look(awaited: Duration) -> Duration {
    (awaited / 4).clamp(Duration::from_millis(5), Duration::from_millis(100))
}

/// Runs a job, sooner or later, on some thread.
pub type Thinker = fn(Box<dyn FnOnce() + Send>);

/// `None` inside if the thought has panicked.
type Slot<G> = Arc<OnceLock<Option<Advice<<G as taoyuan_game::Game>::Answer>>>>;

pub(super) struct Thinking<G: Hosted> {
    pub(super) thinker: Thinker,
    /// For the open prompts.
    under_way: Vec<(Seat, PromptId, Slot<G>)>,
}

impl<G: Hosted> Thinking<G> {
    /// Thinks on the spot.
    pub(super) fn new() -> Self {
        Self { thinker: |job| job(), under_way: Vec::new() }
    }

    /// Does nothing if this seat's thought for this prompt has begun already.
    pub(super) fn begin(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        thought: impl FnOnce() -> Option<Thought<G>>,
    ) {
        self.under_way.retain(|&(_, each, _)| each == prompt);
        if self.under_way.iter().all(|&(each, ..)| each != seat) {
            let (slot, thought) = (Slot::<G>::default(), thought());
            self.under_way.push((seat, prompt, slot.clone()));
            (self.thinker)(Box::new(move || {
                // Nobody wants it, once its prompt has closed.
                let wanted = thought.filter(|_| Arc::strong_count(&slot) > 1);
                _ = slot.set(wanted.and_then(|thought| catch_unwind(AssertUnwindSafe(thought)).ok()));
            }));
        }
    }

    /// Lets go of every thought, finished or not, so that each can begin again.
    pub(super) fn forget(&mut self) {
        self.under_way.clear();
    }

    /// `None` until the thought is over.
    pub(super) fn result(&self, seat: Seat, prompt: PromptId) -> Option<&Option<Advice<G::Answer>>> {
        self.under_way.iter().find(|it| (it.0, it.1) == (seat, prompt))?.2.get()
    }
}

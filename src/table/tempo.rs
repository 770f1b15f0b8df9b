//! What holds the table's time up or hurries it, and the clock of the open wait.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Tempo {
    pub(crate) hurried: bool,
    /// The menu is open. A local game waits meanwhile.
    pub(crate) paused: bool,
}

/// The seconds left of the wait and the seconds that it began with, if it has a limit.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Countdown(pub(crate) Option<(f32, f32)>);

impl Countdown {
    pub(crate) fn share_left(&self) -> Option<f32> {
        self.0.map(|(left, of)| left / of.max(f32::EPSILON))
    }
}

//! The table's own time, which follows the speed setting.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Tempo {
    /// The seconds of animation that this frame stands for.
    pub(crate) delta: f32,
    pub(crate) hurried: bool,
    /// The menu is open. A local game waits meanwhile.
    pub(crate) paused: bool,
    /// The player wants reduced motion.
    pub(crate) calm: bool,
}

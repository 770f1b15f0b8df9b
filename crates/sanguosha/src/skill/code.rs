//! Code held inside the game's state.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A function that a frame or a prompt keeps hold of, so that a skill under way finishes on
/// the code that it began with. Code is not state: it takes no part in comparing games.
pub(crate) struct Code<F: ?Sized>(pub(crate) Arc<F>);

impl<F: ?Sized> Clone for Code<F> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<F: ?Sized> PartialEq for Code<F> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<F: ?Sized> fmt::Debug for Code<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl<F: ?Sized> Deref for Code<F> {
    type Target = F;

    fn deref(&self) -> &F {
        &self.0
    }
}

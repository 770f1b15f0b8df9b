//! The stored part of a room, which knows when it needs storing again.

use std::ops::{Deref, DerefMut};

use super::StoredRoom;

pub(super) struct Kept {
    room: StoredRoom,
    /// As it was last stored.
    stored: Option<StoredRoom>,
    /// Most answers leave it alone, and are spared the comparison.
    is_touched: bool,
}

impl Kept {
    pub(super) fn new(room: StoredRoom) -> Self {
        Self { room, stored: None, is_touched: true }
    }

    /// The room, if it has changed since this last gave it.
    pub(super) fn take_change(&mut self) -> Option<StoredRoom> {
        let has_changed = std::mem::take(&mut self.is_touched) && self.stored.as_ref() != Some(&self.room);
        has_changed.then(|| self.stored.insert(self.room.clone()).clone())
    }
}

impl Deref for Kept {
    type Target = StoredRoom;

    fn deref(&self) -> &StoredRoom {
        &self.room
    }
}

impl DerefMut for Kept {
    fn deref_mut(&mut self) -> &mut StoredRoom {
        self.is_touched = true;
        &mut self.room
    }
}

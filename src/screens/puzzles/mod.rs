//! Puzzles (残局): the list of them, the player's own files, and the editor.

mod editor;
mod list;
mod own;

use bevy::prelude::*;

pub(super) use own::Install;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((own::plugin, list::plugin, editor::plugin));
}

//! Trays: what a prompt lays out in the middle of the table. They leave the seats, the prompt and its buttons in sight.

mod alternatives;
mod arrange;
mod cards;
mod share;
mod tray;

use bevy::prelude::App;

pub(super) use tray::{CAPTION, Tray, panel};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((alternatives::plugin, arrange::plugin, cards::plugin, share::plugin));
}

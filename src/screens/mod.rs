//! All that is not the table: menus, the lobby, the gallery, the history and the managers.

mod art_packs;
mod dropping;
mod gallery;
mod history;
mod menu;
mod mods;
pub(crate) mod moving;
mod online;
pub(crate) mod opening;
mod parcels;
mod puzzles;
mod renaming;
mod trying;
mod workshop;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        art_packs::plugin,
        dropping::plugin,
        gallery::plugin,
        history::plugin,
        menu::plugin,
        mods::plugin,
        moving::plugin,
        online::plugin,
        opening::plugin,
        parcels::plugin,
        puzzles::plugin,
        workshop::plugin,
    ));
}

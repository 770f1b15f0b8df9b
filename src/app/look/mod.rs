//! Ink, lacquer and gold: the colours, lettering and scale that sprites and egui share.

pub(crate) mod company;
pub(crate) mod lacquer;
pub(crate) mod palette;
pub(crate) mod passage;
pub(crate) mod probe;
mod rows;
mod stage;
mod theme;
mod typeface;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) use stage::Stage;
pub(crate) use typeface::Typeface;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Typeface::find()).add_plugins((stage::plugin, theme::plugin, probe::plugin));
}

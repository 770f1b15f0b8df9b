//! The scene. A zone is a system that says, on a [`Canvas`], which pieces it holds and where they belong,
//! and it runs only when that may have changed. Each piece is a pooled entity, found again by its key,
//! so a card that one zone lets go and another takes up is one object, and the tween carries it across.

mod art;
mod canvas;
mod cues;
mod cursor;
mod painter;
mod piece;
mod pointing;
mod pool;
mod pose;
mod sprites;
mod studio;
mod svg;
mod textures;
mod tween;

use bevy::prelude::*;

pub(crate) use art::{Art, CARD, CARD_WINDOW, Half, Plaque, SEAT, TILE};
pub(crate) use canvas::{Backstage, Canvas, Struck};
pub(crate) use cues::Cues;
pub(crate) use cursor::{Cursor, draw_cursor};
pub(crate) use piece::{Layer, Picture, Piece};
pub(crate) use pointing::{Act, Focused, Hovered, Touches};
pub(crate) use pose::{Pose, Track};
pub(crate) use svg::PAIR_SHIFT;
pub(crate) use textures::Pictures;
pub(crate) use tween::Timeline;

use crate::app::Step;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((textures::plugin, canvas::plugin, pointing::plugin));
    app.init_resource::<pool::Pool>().init_resource::<Cues>().init_resource::<Timeline>();
    let steps = (pool::settle, tween::advance, sprites::dress, pointing::lay_out_spots);
    app.add_systems(Update, steps.chain().in_set(Step::Sprites));
}

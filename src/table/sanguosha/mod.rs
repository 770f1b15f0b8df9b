//! The Sanguosha table.

mod always;
mod arming;
mod choosing;
mod command;
mod controls;
mod counters;
mod curtain;
mod dialogs;
mod draft;
mod effects;
mod equipment;
mod flights;
mod hand;
mod inspection;
mod keys;
mod layout;
mod middle;
mod muster;
mod open_hands;
mod plans;
mod pointer;
mod puzzling;
mod reserves;
mod revealing;
mod seats;
mod skill_bar;
mod sounds;
mod spots;
mod staging;
mod surroundings;
mod tags;
mod tally;
mod tooltips;
mod trays;
mod tuition;

use bevy::prelude::*;
use taoyuan_art::Part;

use layout::Layout;
pub(crate) use puzzling::{Attempt, Excerpt};
pub(crate) use tuition::Tuition;

use crate::app::Step;
use crate::app::look::Stage;
use crate::scene::{Art, CARD, Canvas, Layer, Pictures};
use crate::table::zones::on_board;
use surroundings::{Board, Link, Surroundings};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, choosing::plugin, pointer::plugin, keys::plugin));
    app.add_plugins((
        seats::plugin,
        hand::plugin,
        equipment::plugin,
        tags::plugin,
        open_hands::plugin,
        middle::plugin,
        counters::plugin,
        flights::plugin,
        effects::plugin,
        sounds::plugin,
    ));
    app.add_plugins((
        controls::plugin,
        skill_bar::plugin,
        always::plugin,
        trays::plugin,
        inspection::plugin,
        dialogs::plugin,
    ));
    app.add_plugins((
        arming::plugin,
        revealing::plugin,
        muster::plugin,
        draft::plugin,
        reserves::plugin,
        command::plugin,
    ));
    app.add_plugins((curtain::plugin, tuition::plugin, puzzling::plugin));
    let is_stale = on_board.or_eager(resource_added::<Link>);
    app.add_systems(Update, draw_table.in_set(Step::Draw).run_if(is_stale).run_if(resource_exists::<Link>));
    app.add_systems(Update, prepare_pictures.in_set(Step::Draw).run_if(resource_added::<Board>));
}

fn draw_table(mut canvas: Canvas, stage: Res<Stage>, layout: Res<Layout>) {
    canvas.blank();
    canvas.draw(Layer::Backdrop, Part::Table, stage.rect());
    canvas.draw(Layer::Backdrop, Part::Dashboard, layout.dashboard);
}

/// So that a card or an effect whose picture is a large file is there the moment it is needed.
fn prepare_pictures(mut pictures: Pictures, scene: Surroundings) {
    crate::table::effects::prepare(&mut pictures);
    pictures.prepare(Art::CardBack, CARD);
    for kind in scene.board.content.kinds_in_deck() {
        pictures.prepare(Art::card_of(scene.narrator(), kind, None), CARD);
    }
}

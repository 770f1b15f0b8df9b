//! The mahjong table.

mod choosing;
mod controls;
mod feedback;
mod hand;
mod layout;
mod motion;
mod plates;
mod racks;
mod rivers;
mod settlement;
mod staging;
mod surroundings;
mod waits;
mod wall;

use bevy::prelude::*;
use taoyuan_art::Part;

use crate::app::Step;
use crate::app::look::Stage;
use crate::scene::{Canvas, Layer};
use crate::table::zones::on_board;
use surroundings::Link;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, choosing::plugin, motion::plugin));
    app.add_plugins((
        plates::plugin,
        racks::plugin,
        rivers::plugin,
        hand::plugin,
        waits::plugin,
        wall::plugin,
    ));
    app.add_plugins((controls::plugin, feedback::plugin, settlement::plugin));
    let is_stale = on_board.or_eager(resource_added::<Link>);
    app.add_systems(Update, draw_felt.in_set(Step::Draw).run_if(is_stale).run_if(resource_exists::<Link>));
}

fn draw_felt(mut canvas: Canvas, stage: Res<Stage>) {
    canvas.blank();
    canvas.draw(Layer::Backdrop, Part::Felt, stage.rect());
}

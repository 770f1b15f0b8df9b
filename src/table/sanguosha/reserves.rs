//! In 1v1, the generals who are yet to enter: by their faces where the viewer knows them.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use taoyuan_words::tr;

use super::draft;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette::{BRONZE, GOLD, INK};
use crate::scene::{Art, Canvas, Layer, Plaque, Pose};
use crate::table::zones::on_board;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn draw(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    if draft::is_on(&scene.board.view) {
        return;
    }
    for (seat, view) in scene.board.seats() {
        for index in 0..usize::from(view.reserves) {
            let (general, rect) = (view.line_up.get(index).copied(), scene.layout.reserve(seat, index));
            // Counted from the last, so that each keeps its piece as the queue moves up.
            let key = ("reserve", seat, usize::from(view.reserves) - index);
            let piece = canvas.piece(key, Layer::Seats, Pose::at(rect.center()));
            piece.leaving(Pose::at(scene.layout.seat(seat).center()).scaled(2.0));
            piece.wear(Art::general_or_back(scene.narrator(), general), rect.size());
            let word = tr!(scene.words, if index == 0 { "reserve-next" } else { "reserve-last" });
            piece.draw(
                Plaque::text(word, 14, GOLD).on(INK, BRONZE, 9),
                rect.with_min_y(rect.bottom() - 19.0).translate(vec2(0.0, 4.0)),
            );
            canvas
                .spot(general.map_or(Spot::Reserve(seat), Spot::General), Layer::Seats, rect)
                .named(format!("reserve/{seat}/{index}"));
        }
    }
}

//! Other seats' hands where they are open, as narrow cards on their portraits: a team-mate's, and in a replay everyone's.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::layout;
use super::seats::Frame;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::scene::{Art, Canvas, Layer, Pose};
use crate::table::zones::on_board;

const NARROW: Vec2 = vec2(22.0, 76.0);
/// With less of each showing, their ranks could not be read. A click opens the whole of a larger hand.
const LEAST_PITCH: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn draw(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let narrator = scene.narrator();
    for (seat, view) in
        scene.board.seats().filter(|&(seat, view)| seat != scene.board.acting() && !view.hand.is_empty())
    {
        let row = Frame::of(seat, &scene).across(27.0, 47.0, vec2(119.0, 0.0));
        let count = view.hand.len().min(1 + ((row.width() - NARROW.x) / LEAST_PITCH) as usize);
        let pitch = layout::pitch(count, NARROW.x, 1.0, row.width());
        for (index, &held) in view.hand.iter().take(count).enumerate() {
            let (face, at) = (view.counts_as(held), row.min + NARROW / 2.0 + vec2(pitch * index as f32, 0.0));
            let card = canvas.piece(face.id, Layer::Zones, Pose::at(at)).changing_on_arrival();
            card.wear(Art::Spine(narrator.kind_short(face.kind), Some((face.suit, face.rank))), NARROW);
        }
        let cards = Rect::from_min_size(row.min, NARROW + vec2(pitch * (count - 1) as f32, 0.0));
        canvas.spot(Spot::OpenHand(seat), Layer::Zones, cards).named(format!("hand/{seat}"));
    }
}

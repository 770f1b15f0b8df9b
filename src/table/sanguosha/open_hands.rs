//! Other seats' hands where they are open, as narrow cards: a team-mate's, and in a replay or a puzzle everyone's.
//! They lie beside the portrait, and on it only at a crowded table.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::layout;
use super::seats::Frame;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::scene::{Art, Canvas, Layer, Pose};
use crate::table::zones::on_board;

const NARROW: Vec2 = vec2(22.0, 76.0);
/// With less of each showing, their ranks could not be read. A click opens the whole of a larger hand.
const LEAST_PITCH: f32 = 17.0;
/// Beside a seat there are two rows of at least so many.
const LEAST_COLUMNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn draw(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let narrator = scene.narrator();
    for (seat, view) in
        scene.board.seats().filter(|&(seat, view)| seat != scene.board.acting() && !view.hand.is_empty())
    {
        let places = beside(scene.layout.beside(seat), scene.layout.seat(seat), view.hand.len())
            .unwrap_or_else(|| {
                in_a_row(Frame::of(seat, &scene).across(27.0, 47.0, vec2(119.0, 0.0)), view.hand.len())
            });
        for (&held, place) in view.hand.iter().zip(&places) {
            let face = view.counts_as(held);
            let card = canvas.piece(face.id, Layer::Zones, Pose::at(place.center())).changing_on_arrival();
            card.wear(Art::Spine(narrator.kind_short(face.kind), Some((face.suit, face.rank))), NARROW);
        }
        let cards = places.into_iter().fold(Rect::NOTHING, Rect::union);
        canvas.spot(Spot::OpenHand(seat), Layer::Zones, cards).named(format!("hand/{seat}"));
    }
}

/// As many as fit, close to the seat.
fn beside(room: Rect, seat: Rect, cards: usize) -> Option<Vec<Rect>> {
    let pitch = NARROW + Vec2::splat(1.0);
    let columns = Some((room.width() / pitch.x) as usize).filter(|&it| it >= LEAST_COLUMNS)?.min(cards);
    let left = if room.left() < seat.left() { room.right() - pitch.x * columns as f32 } else { room.left() };
    let corner =
        |at: usize| pos2(left, room.top()) + pitch * vec2((at % columns) as f32, (at / columns) as f32);
    Some((0..cards.min(2 * columns)).map(|at| Rect::from_min_size(corner(at), NARROW)).collect())
}

fn in_a_row(row: Rect, cards: usize) -> Vec<Rect> {
    let count = cards.min(1 + ((row.width() - NARROW.x) / LEAST_PITCH) as usize);
    let pitch = layout::pitch(count, NARROW.x, 1.0, row.width());
    (0..count).map(|at| Rect::from_min_size(row.min + vec2(pitch * at as f32, 0.0), NARROW)).collect()
}

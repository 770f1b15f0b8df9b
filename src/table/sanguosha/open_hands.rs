//! Draws other seats' hands where they are open: a team-mate's beside their seat, and in a replay everyone's on theirs.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Update};
use bevy_egui::egui::{Align, Rect, Vec2, pos2, vec2};
use taoyuan_game::Viewer;

use super::pointer::{Spot, Spots};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::palette::{BRONZE, INK, PAPER, suit};
use crate::scene::{Canvas, Layer, Plaque, SEAT};

const ROW: Vec2 = vec2(124.0, 21.0);
const PER_COLUMN: usize = 7;
/// The rest of a larger hand would cover the middle of the table, and is in the seat's details.
const MOST_SHOWN: usize = 2 * PER_COLUMN;
const MOST_ON_A_SEAT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

fn draw(mut canvas: ResMut<Canvas>, mut spots: ResMut<Spots>, scene: Surroundings) {
    let narrator = scene.narrator();
    for (seat, view) in scene.board.seats().filter(|&(seat, _)| seat != scene.board.me) {
        let frame = scene.layout.seat(seat);
        let inwards = (scene.layout.table.center().x - frame.center().x).signum();
        if scene.board.view.viewer() == Viewer::Omniscient {
            for (index, &held) in view.hand.iter().take(MOST_ON_A_SEAT).enumerate() {
                let (face, scale) = (view.counts_as(held), frame.width() / SEAT.x);
                let corner = vec2(28.0 + 57.0 * (index % 2) as f32, 28.0 + 19.0 * (index / 2) as f32);
                let rect = Rect::from_min_size(frame.min + corner * scale, vec2(56.0, 18.0) * scale);
                canvas.draw(
                    Layer::Zones,
                    Plaque::text(narrator.kind_short(face.kind), 13, suit(face.suit)).on(PAPER, BRONZE, 3),
                    rect,
                );
            }
            continue;
        }
        for (index, &held) in view.hand.iter().take(MOST_SHOWN).enumerate() {
            let (face, column, row) =
                (view.counts_as(held), (index / PER_COLUMN) as f32, (index % PER_COLUMN) as f32);
            let across = frame.width() / 2.0 + 12.0 + (ROW.x + 3.0) * (column + 0.5);
            let rect = Rect::from_center_size(
                pos2(frame.center().x + inwards * across, frame.top() + 10.0 + (ROW.y + 2.0) * row),
                ROW,
            );
            let plaque = Plaque::text(narrator.kind_short(face.kind), 15, INK).on(PAPER, BRONZE, 3);
            canvas.draw(Layer::Seats, plaque.align(Align::Min).pips(face), rect);
            spots.mark(Spot::Shown(face.kind, None), rect);
        }
    }
}

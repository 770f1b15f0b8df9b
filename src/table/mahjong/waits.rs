//! Shows the waits that a discard would leave, or that the hand has, with how many of each are unseen.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Align, Rect, Vec2, vec2};
use taoyuan_mahjong::{Prompt, Wait};
use taoyuan_words::tr;

use super::choosing::{Choosing, on_choice};
use super::layout::RIVER_TILE;
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use crate::app::look::palette::{self, BRONZE, GOLD, NIGHT, PAPER};
use crate::scene::{Canvas, Hovered, Layer, Plaque};

const ENTRY: Vec2 = vec2(106.0, 54.0);
const LABEL: f32 = 62.0;
const PER_ROW: usize = 7;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
}

/// They stand where the prompt does, and in its place.
pub(super) fn shown<'a>(board: &'a Board, choosing: &'a Choosing, hovered: &Hovered) -> &'a [Wait] {
    let own = board.view.seat(board.me);
    match choosing.prompt() {
        Some(Prompt::Turn) => choosing
            .in_mind(hovered)
            .and_then(|tile| choosing.choice(tile))
            .map_or(&[], |choice| &choice.waits),
        None if board.view.active().contains(board.me) && !own.must_discard() && !board.view.settled => {
            &own.waits
        }
        _ => &[],
    }
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
    link: Res<Link>,
) {
    canvas.blank();
    let (waits, text) = (shown(&scene.board, &choosing, &hovered), &**scene.words);
    // The viewer's controls are in that place.
    if waits.is_empty() || link.is_replay() {
        return;
    }
    let grid = ENTRY * vec2(waits.len().min(PER_ROW) as f32, waits.len().div_ceil(PER_ROW) as f32);
    let size = grid + vec2(LABEL, 4.0);
    let frame = Rect::from_center_size(
        scene.layout.furniture.prompt.center_bottom() - vec2(0.0, size.y / 2.0 - 4.0),
        size,
    );
    canvas.draw(Layer::Hand, Plaque::plate(NIGHT, BRONZE, 12), frame);
    canvas.draw(
        Layer::Hand,
        Plaque::text(tr!(text, "mahjong-ready"), 26, GOLD),
        frame.with_max_x(frame.left() + LABEL).shrink(4.0),
    );
    let unseen = scene.board.view.unseen(scene.board.me);
    for (index, wait) in waits.iter().enumerate() {
        let corner =
            frame.min + vec2(LABEL, 4.0) + ENTRY * vec2((index % PER_ROW) as f32, (index / PER_ROW) as f32);
        canvas.draw(Layer::Hand, wait.tile, Rect::from_min_size(corner, RIVER_TILE));
        let left = unseen.count(wait.tile);
        let lines = [
            (tr!(text, "mahjong-unseen", count = left), if left == 0 { palette::ROSE } else { PAPER }, 3.0),
            (tr!(text, "mahjong-times", multiplier = wait.multiplier), GOLD, 25.0),
        ];
        for (line, colour, y) in lines {
            let rect =
                Rect::from_min_size(corner + vec2(RIVER_TILE.x, y), vec2(ENTRY.x - RIVER_TILE.x, 22.0));
            canvas.draw(Layer::Hand, Plaque::text(line, 16, colour).align(Align::Min), rect);
        }
    }
}

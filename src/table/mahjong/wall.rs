//! The wall, two tiles high, and the dice that say where it was broken.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};
use taoyuan_art::Part;
use taoyuan_mahjong::SEATS;

use super::layout::{Side, WALL_TILE};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::scene::{Canvas, Layer, Pose};
use crate::table::zones::on_board;

const DIE: Vec2 = Vec2::splat(48.0);
const FACES: [Part; 6] = [Part::Die1, Part::Die2, Part::Die3, Part::Die4, Part::Die5, Part::Die6];

#[derive(Hash)]
pub(super) struct Die(pub(super) usize);

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn dice(scene: &Surroundings) -> [u8; 2] {
    scene.board.view.dice(scene.board.cast.draw as u64)
}

/// Where a tile stands, counted from the first to be dealt. The dice count off a wall from the dealer's, and then its stacks.
pub(super) fn place(scene: &Surroundings, tile: usize) -> (Pos2, Side) {
    let (view, [one, other]) = (&scene.board.view, dice(scene).map(usize::from));
    let stacks = usize::from(view.wall_size()).div_ceil(2).max(1);
    let wall = SEATS - (view.dealer.index() + one + other - 1) % SEATS;
    scene.layout.stack((wall * stacks.div_ceil(SEATS) + one.min(other) + tile / 2) % stacks, stacks)
}

fn draw(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let standing = scene.board.view.wall_standing();
    let tiles: Vec<usize> = standing.map(usize::from).collect();
    for stack in tiles.chunk_by(|one, next| one / 2 == next / 2) {
        let (at, side) = place(&scene, stack[0]);
        let piece =
            canvas.piece(("stack", scene.board.view.round, stack[0] / 2), Layer::Ground, Pose::at(at));
        for height in 0..stack.len() {
            let shade = Color32::from_gray(if height == 0 { 175 } else { 255 });
            let rect = piece.rect(WALL_TILE).translate(vec2(0.0, 2.0) - Vec2::splat(4.0 * height as f32));
            piece.draw(Part::WallTile, rect).turn(side.angle()).tint(shade);
        }
    }
    for (index, pips) in dice(&scene).into_iter().enumerate() {
        let pose = Pose::at(scene.layout.compass.center() + vec2([-58.0, 58.0][index], 58.0))
            .turned([-0.2, 0.3][index])
            .scaled(0.5);
        canvas.piece(Die(index), Layer::Zones, pose).wear(FACES[usize::from(pips.clamp(1, 6)) - 1], DIE);
    }
}

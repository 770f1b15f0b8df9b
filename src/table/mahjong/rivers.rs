//! The four rivers of discards, with the newest marked, and the flowers.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Vec2, vec2};
use taoyuan_art::Part;
use taoyuan_mahjong::Prompt;

use super::choosing::{Choosing, Seen, on_choice};
use super::layout::{FLOWER, OWN_TILE, RIVER_TILE};
use super::motion::Place;
use super::racks::{lit, wear_tile};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette;
use crate::scene::{Canvas, Hovered, Layer, Plaque, Pose};

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
}

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, hovered: Res<Hovered>) {
    canvas.blank();
    let (view, layout, in_mind) = (&scene.board.view, &*scene.layout, choosing.in_mind(&hovered));
    for (seat, own) in view.seats() {
        let (angle, bed) = (layout.side(seat).angle(), Plaque::plate(Color32::BLACK, palette::GOLD, 8));
        canvas.draw(Layer::Ground, bed, layout.riverbed(seat).expand(2.0)).opacity(0.35);
        for (index, &tile) in own.discards.iter().enumerate() {
            let pose = Pose::at(layout.river(seat, index)).turned(angle);
            let is_newest = index + 1 == own.discards.len()
                && view.offered.is_some_and(|it| it.seat == seat && !it.for_kong);
            let piece = canvas.piece(
                Place::Discard(seat, index),
                if is_newest { Layer::Middle } else { Layer::Zones },
                pose,
            );
            wear_tile(piece, Some(tile), RIVER_TILE).tint(lit(Some(tile), in_mind));
            let rect = piece.rect(Vec2::splat(RIVER_TILE.x));
            canvas.spot(Seen(tile), Layer::Zones, rect);
            if is_newest {
                // It points from the next place along the row, where nothing lies yet.
                let beside = pose.moved(Vec2::angled(angle) * 32.0).turned(angle + FRAC_PI_2);
                canvas.piece(("marker", seat), Layer::Middle, beside).wear(Part::Marker, Vec2::splat(24.0));
                canvas.piece(("newest", seat), Layer::Seats, pose).glow(RIVER_TILE, palette::AMBER);
            }
        }
        for (index, &tile) in own.flowers.iter().enumerate() {
            canvas
                .piece(Place::Flower(tile), Layer::Zones, Pose::at(layout.flower(seat, index)))
                .wear(tile, FLOWER);
        }
    }
    // A tile that can be robbed, or claimed by the player, is shown large.
    if let Some(offered) =
        view.offered.filter(|it| it.for_kong || matches!(choosing.prompt(), Some(Prompt::Claim(_))))
    {
        let at = if offered.for_kong {
            layout.spotlight(offered.seat).center()
        } else {
            layout.calls.right_top() - vec2(60.0, 56.0)
        };
        let piece = canvas.piece("offered", Layer::Flying, Pose::at(at)).entering(Pose::at(at).scaled(0.3));
        piece.glow(OWN_TILE, palette::AMBER);
        piece.wear(offered.tile, OWN_TILE);
    }
}

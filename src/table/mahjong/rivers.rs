//! Draws the discards, with the newest marked, and the flowers.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_mahjong::Prompt;

use super::choosing::Choosing;
use super::layout::{FLOWER, OWN_TILE, RIVER_TILE, Side};
use super::motion::{Motion, Piece};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::palette;
use crate::scene::{Art, Canvas, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

fn draw(
    mut canvas: ResMut<Canvas>,
    mut motion: ResMut<Motion>,
    scene: Surroundings,
    choosing: Res<Choosing>,
) {
    let (view, layout) = (&scene.board.view, &*scene.layout);
    for (seat, own) in view.seats() {
        let mut discards: Vec<_> = own.discards.iter().copied().enumerate().collect();
        // Upper rows go over lower ones.
        if layout.side(seat) != Side::Top {
            discards.reverse();
        }
        for (index, tile) in discards {
            let rect = Rect::from_center_size(
                motion.towards(Piece::Discard(seat, index), layout.river(seat, index)),
                RIVER_TILE,
            );
            let is_newest = index + 1 == own.discards.len()
                && view.offered.is_some_and(|it| it.seat == seat && !it.for_kong);
            let layer = if is_newest { Layer::Middle } else { Layer::Zones };
            if is_newest {
                let marker = Rect::from_center_size(rect.center_top() - vec2(0.0, 7.0), Vec2::splat(22.0));
                canvas.glow(layer, rect, palette::AMBER);
                canvas.draw(Layer::Lines, Art::Arrowhead, marker).turn(FRAC_PI_2).tint(palette::VERMILION);
            }
            // The copies of the tile that the player is thinking of stand out.
            canvas.draw(layer, tile, rect).tint(if choosing.in_mind() == Some(tile) {
                palette::SKY
            } else {
                Color32::WHITE
            });
        }
        for (index, &tile) in own.flowers.iter().enumerate() {
            let at = motion.towards(Piece::Flower(tile), layout.flower(seat, index));
            canvas.draw(Layer::Zones, tile, Rect::from_center_size(at, FLOWER));
        }
    }
    // A tile that can be robbed, or claimed by the player, is shown large.
    if let Some(offered) =
        view.offered.filter(|it| it.for_kong || matches!(choosing.prompt(), Some(Prompt::Claim(_))))
    {
        let rect = Rect::from_center_size(layout.calls.right_top() - vec2(190.0, 56.0), OWN_TILE);
        let rect = if offered.for_kong {
            Rect::from_center_size(layout.spotlight(offered.seat).center(), OWN_TILE)
        } else {
            rect
        };
        canvas.glow(Layer::Flying, rect, palette::AMBER);
        canvas.draw(Layer::Flying, offered.tile, rect);
    }
}

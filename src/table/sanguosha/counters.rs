//! The round, the deck, the discard pile and the player's own phases.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_sanguosha::{Phase, Zone};
use taoyuan_words::tr;

use super::layout::STACK;
use super::middle::Middle;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette::{self, BRONZE, GOLD, INK, PAPER};
use crate::scene::{Art, CARD, Canvas, Layer, Plaque};
use crate::table::zones::on_board;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board.or_eager(resource_changed::<Middle>)));
}

fn draw(mut canvas: Canvas, scene: Surroundings, middle: Res<Middle>) {
    canvas.blank();
    let (view, narrator, area) = (&scene.board.view, scene.narrator(), scene.layout.counters);
    let round = Plaque::text(tr!(narrator.text, "round", round = view.round.max(1)), 18, GOLD);
    canvas.draw(Layer::Ground, round, area.with_max_y(area.top() + 26.0));

    let top = view.discard.iter().rfind(|&&face| !middle.holds(face)).map(|&face| Art::card(narrator, face));
    let stacks = [
        (Zone::Deck, "deck", view.deck_size, Some(Art::CardBack)),
        (Zone::Discard, "discard-pile", view.discard.len(), top),
    ];
    for (zone, key, size, top) in stacks {
        let at = scene.layout.anchor(zone).at;
        let empty = Plaque::plate(Color32::from_black_alpha(70), BRONZE, 4);
        canvas.draw(Layer::Ground, empty, Rect::from_center_size(at + Vec2::splat(2.0), CARD * STACK));
        top.into_iter().for_each(|art| {
            _ = canvas.draw(Layer::Ground, art, Rect::from_center_size(at, CARD)).scale(STACK)
        });
        let count = Plaque::text(tr!(narrator.text, key, size = size), 15, PAPER).on(INK, BRONZE, 9);
        canvas.draw(
            Layer::Ground,
            count,
            Rect::from_center_size(at + vec2(0.0, 38.0), vec2(area.width(), 20.0)),
        );
    }
    let pile = Rect::from_center_size(scene.layout.anchor(Zone::Discard).at, CARD * STACK);
    canvas.spot(Spot::DiscardPile, Layer::Ground, pile).named("discard-pile");

    let strip = scene.layout.phases;
    let size = vec2(strip.width() / Phase::ALL.len() as f32, strip.height());
    for (index, phase) in Phase::ALL.into_iter().enumerate() {
        let plaque = match view.phase == Some(phase) && view.turn == Some(scene.board.acting()) {
            true => Plaque::text(narrator.phase(phase), 16, INK).on(GOLD, GOLD, 12),
            false => Plaque::text(narrator.phase(phase), 16, palette::FADED),
        };
        canvas.draw(
            Layer::Ground,
            plaque,
            Rect::from_min_size(strip.min + vec2(size.x * index as f32, 0.0), size),
        );
    }
}

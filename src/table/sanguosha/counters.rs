//! Draws the round, the size of the deck and the phases.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Update};
use bevy_egui::egui::{self, Align, vec2};
use taoyuan_sanguosha::Phase;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::palette::{self, GOLD, PAPER};
use crate::scene::{Canvas, Layer, Plaque};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

fn draw(mut canvas: ResMut<Canvas>, scene: Surroundings) {
    let (view, narrator) = (&scene.board.view, scene.narrator());
    let (round, deck) = scene.layout.counters.split_top_bottom_at_fraction(0.5);
    canvas.draw(
        Layer::Middle,
        Plaque::text(tr!(narrator.text, "round", round = view.round.max(1)), 18, GOLD).align(Align::Max),
        round,
    );
    canvas.draw(
        Layer::Middle,
        Plaque::text(tr!(narrator.text, "deck", size = view.deck_size), 18, PAPER).align(Align::Max),
        deck,
    );

    let strip = scene.layout.phases;
    let size = vec2(strip.width() / Phase::ALL.len() as f32, strip.height());
    for (index, phase) in Phase::ALL.into_iter().enumerate() {
        let plaque = match view.phase == Some(phase) && view.turn == Some(scene.board.me) {
            true => Plaque::text(narrator.phase(phase), 16, palette::INK).on(GOLD, GOLD, 12),
            false => Plaque::text(narrator.phase(phase), 16, palette::FADED),
        };
        canvas.draw(
            Layer::Middle,
            plaque,
            egui::Rect::from_min_size(strip.min + vec2(size.x * index as f32, 0.0), size),
        );
    }
}

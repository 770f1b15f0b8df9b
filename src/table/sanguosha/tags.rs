//! Draws the strip beneath each seat: its judgement zone, then its states, marks and piles.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Rect, vec2};

use super::layout::TAGS;
use super::pointer::{Spot, Spots};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::Typeface;
use crate::app::look::palette::{GOLD, INK, PAPER, PLUM};
use crate::scene::{Canvas, Layer, Plaque};

const LETTERING: u8 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

fn draw(mut canvas: ResMut<Canvas>, mut spots: ResMut<Spots>, scene: Surroundings, typeface: Res<Typeface>) {
    let narrator = scene.narrator();
    for (seat, view) in scene.board.seats() {
        // In the order in which they will be judged.
        let tricks = view.judgement.iter().rev().map(|&(_, kind)| (narrator.kind(kind), Some(kind)));
        let tags: Vec<_> =
            tricks.chain(narrator.conditions(view).into_iter().map(|word| (word, None))).collect();
        let natural = |word: &str| typeface.width(word, LETTERING.into()) + 14.0;
        let strip = scene.layout.tags(seat);
        let squeeze = (strip.width() / tags.iter().map(|(word, _)| natural(word)).sum::<f32>()).min(1.0);
        let mut corner = strip.min;
        for (word, trick) in tags {
            let rect = Rect::from_min_size(corner, vec2(natural(&word) * squeeze - 2.0, TAGS));
            corner.x += rect.width() + 2.0;
            let (ink, fill) = if trick.is_some() { (PAPER, PLUM) } else { (GOLD, INK) };
            canvas.draw(Layer::Zones, Plaque::text(word, LETTERING, ink).on(fill, GOLD, 8), rect);
            if let Some(kind) = trick {
                spots.mark(Spot::Shown(kind, None), rect);
            }
        }
    }
}

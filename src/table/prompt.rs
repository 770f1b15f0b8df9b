//! The prompt's banner and its clock.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};
use taoyuan_art::Cue;

use super::staged::{Answering, At, Furniture, Staged};
use super::tempo::Countdown;
use crate::app::look::{Typeface, palette};
use crate::app::{Play, Step};
use crate::scene::{Backstage, Canvas, Layer, Plaque};

const LETTERING: u8 = 19;
const LINE: f32 = 24.0;
/// The timer ticks through this many last seconds.
const TICKS: f32 = 5.0;

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let is_stale = |backstage: Backstage, countdown: Res<Countdown>, choosing: Res<G::Choosing>| {
        backstage.has_changed() || countdown.is_changed() || choosing.is_changed()
    };
    app.add_systems(Update, draw_clock::<G>.in_set(Step::Draw).in_set(At(G::GAME)).run_if(is_stale));
}

/// Each sentence begins a line, in its own colour.
pub(crate) fn banner(
    canvas: &mut Canvas,
    typeface: &Typeface,
    area: egui::Rect,
    sentences: &[(String, Color32)],
) {
    let Some((first, _)) = sentences.first() else { return };
    canvas.fact("prompt", first.clone());
    let wrapped = sentences.iter().flat_map(|(sentence, colour)| {
        typeface.wrap(sentence, LETTERING.into(), area.width() - 40.0).into_iter().map(|line| (line, *colour))
    });
    // In steps, so that one plate serves many prompts.
    let width = |line: &str| ((typeface.width(line, LETTERING.into()) + 6.0) / 40.0).ceil() * 40.0;
    let lines: Vec<_> = wrapped.map(|(line, colour)| (line, colour, width(line))).collect();
    let size = vec2(lines.iter().map(|it| it.2).fold(0.0, f32::max) + 24.0, LINE * lines.len() as f32 + 14.0);
    let plate = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom(), size);
    canvas.draw(Layer::Controls, Plaque::plate(palette::NIGHT, palette::BRONZE, 19), plate);
    for (row, (line, colour, width)) in lines.into_iter().enumerate() {
        let middle = plate.center_top() + vec2(0.0, 7.0 + LINE * (row as f32 + 0.5));
        canvas.draw(
            Layer::Controls,
            Plaque::text(line, LETTERING, colour),
            egui::Rect::from_center_size(middle, vec2(width, LINE)),
        );
    }
}

/// A bar of which this share is left.
pub(crate) fn gauge(canvas: &mut Canvas, layer: Layer, track: egui::Rect, left: f32, colour: Color32) {
    canvas.draw(layer, Plaque::plate(palette::NIGHT, palette::NIGHT, 3), track);
    let shift = vec2(-track.width() * (1.0 - left) / 2.0, 0.0);
    canvas.draw(layer, Plaque::plate(colour, colour, 3), track.translate(shift)).stretch(left, 1.0);
}

/// The time left to answer, as a bar between the prompt and its buttons, and in seconds.
fn draw_clock<G: Staged>(
    mut canvas: Canvas,
    (countdown, choosing, furniture): (Res<Countdown>, Res<G::Choosing>, Res<Furniture>),
    mut play: MessageWriter<Play>,
    mut last: Local<f32>,
) {
    canvas.blank();
    let Some(((left, _), share)) = countdown.0.zip(countdown.share_left()).filter(|_| choosing.is_asked())
    else {
        return;
    };
    let track =
        egui::Rect::from_center_size(furniture.prompt.center_bottom() + vec2(0.0, 4.0), vec2(400.0, 5.0));
    let colour = if left < TICKS { palette::VERMILION } else { palette::GOLD };
    gauge(&mut canvas, Layer::Controls, track, share, colour);
    let number = egui::Rect::from_center_size(track.left_center() - vec2(20.0, -4.0), vec2(36.0, 20.0));
    canvas.draw(Layer::Controls, Plaque::text(left.ceil().to_string(), 20, colour), number);
    if std::mem::replace(&mut *last, left.ceil()) != left.ceil() && left > 0.0 && left <= TICKS {
        play.write(Cue::Timer.into());
    }
}

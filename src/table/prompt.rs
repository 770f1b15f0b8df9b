//! The prompt's banner and its clock.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};
use taoyuan_art::Cue;

use super::staged::{Answering, At, Furniture, Staged};
use super::tempo::Countdown;
use crate::app::Play;
use crate::app::look::{Typeface, palette};
use crate::scene::{Backstage, Canvas, Layer, Plaque};

const ROOMY: Setting = Setting { lettering: 19, line: 24.0, margin: 7.0 };
const CLOSE: Setting = Setting { lettering: 16, line: 19.0, margin: 3.5 };
/// The timer ticks through this many last seconds.
const TICKS: f32 = 5.0;

#[derive(Clone, Copy)]
struct Setting {
    lettering: u8,
    line: f32,
    /// Above the first line and beneath the last.
    margin: f32,
}

impl Setting {
    fn height(self, lines: usize) -> f32 {
        self.line * lines as f32 + 2.0 * self.margin
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let is_stale = |backstage: Backstage, countdown: Res<Countdown>, choosing: Res<G::Choosing>| {
        backstage.has_changed() || countdown.is_changed() || choosing.is_changed()
    };
    At(G::GAME).zone(app, draw_clock::<G>.run_if(is_stale));
}

/// Breaks sentences into lines, set closer if they would otherwise outgrow their room.
fn set<'a>(
    typeface: &Typeface,
    room: egui::Vec2,
    sentences: &'a [(String, Color32)],
) -> (Setting, Vec<(&'a str, Color32)>) {
    let wrap = |setting: Setting| {
        let mut lines = Vec::new();
        for (sentence, colour) in sentences {
            let wrapped = typeface.wrap(sentence, setting.lettering.into(), room.x - 40.0);
            lines.extend(wrapped.into_iter().map(|line| (line, *colour)));
        }
        lines
    };
    match wrap(ROOMY) {
        lines if ROOMY.height(lines.len()) <= room.y => (ROOMY, lines),
        _ => (CLOSE, wrap(CLOSE)),
    }
}

/// Each sentence begins a line, in its own colour.
pub(crate) fn banner(
    canvas: &mut Canvas,
    typeface: &Typeface,
    area: egui::Rect,
    sentences: &[(String, Color32)],
) {
    banner_on(canvas, typeface, area, sentences, Plaque::plate(palette::NIGHT, palette::BRONZE, 19));
}

pub(crate) fn banner_on(
    canvas: &mut Canvas,
    typeface: &Typeface,
    area: egui::Rect,
    sentences: &[(String, Color32)],
    ground: Plaque,
) {
    let Some((first, _)) = sentences.first() else { return };
    canvas.fact("prompt", first.clone());
    let (setting, lines) = set(typeface, area.size(), sentences);
    // In steps, so that one plate serves many prompts.
    let width = |line: &str| ((typeface.width(line, setting.lettering.into()) + 6.0) / 40.0).ceil() * 40.0;
    let lines: Vec<_> = lines.into_iter().map(|(line, colour)| (line, colour, width(line))).collect();
    let size = vec2(lines.iter().map(|it| it.2).fold(0.0, f32::max) + 24.0, setting.height(lines.len()));
    let plate = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom(), size);
    canvas.draw(Layer::Controls, ground, plate);
    for (row, (line, colour, width)) in lines.into_iter().enumerate() {
        let middle = plate.center_top() + vec2(0.0, setting.margin + setting.line * (row as f32 + 0.5));
        canvas.draw(
            Layer::Controls,
            Plaque::text(line, setting.lettering, colour),
            egui::Rect::from_center_size(middle, vec2(width, setting.line + 2.0)),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_lines_are_set_close_enough_to_stay_in_the_room_of_two() {
        let (typeface, room) = (Typeface::plain(), vec2(750.0, 64.0));
        for (count, wanted) in [(2, ROOMY), (3, CLOSE)] {
            let sentences = vec![("Choose a card.".to_owned(), palette::PAPER); count];
            let (setting, lines) = set(&typeface, room, &sentences);
            assert_eq!((setting.lettering, lines.len()), (wanted.lettering, count));
            assert!(setting.height(count) <= room.y);
        }
    }
}

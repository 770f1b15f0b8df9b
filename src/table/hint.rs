//! A hint at any table: how far it has come, and its card in the side panel.

use bevy_egui::egui::{self, Key, Rect, StrokeKind, TextStyle, Ui, vec2};
use taoyuan_game::Advice;
use taoyuan_words::{Text, tr};

use crate::app::look::{palette, probe};

pub(super) const HINT_KEY: Key = Key::I;
const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;

#[derive(Default, PartialEq)]
pub(super) enum Hinting<Answer> {
    #[default]
    Unasked,
    Asked,
    Given(Advice<Answer>),
}

impl<Answer> Hinting<Answer> {
    pub(super) fn advice(&self) -> Option<&Advice<Answer>> {
        if let Self::Given(advice) = self { Some(advice) } else { None }
    }
}

/// Paints the notes at the foot of `area`, and gives the height that this has taken from it.
pub(super) fn card(ui: &Ui, text: &Text, area: Rect, notes: Vec<String>) -> f32 {
    if notes.is_empty() {
        return 0.0;
    }
    probe::fact(ui.ctx(), "hint-card", || notes.join("\n"));
    let (painter, font) =
        (ui.ctx().layer_painter(ui.layer_id()).with_clip_rect(area), TextStyle::Small.resolve(ui.style()));
    let heading = painter.layout_no_wrap(tr!(text, "hint"), egui::FontId::proportional(17.0), palette::SKY);
    let notes = notes
        .into_iter()
        .map(|note| painter.layout(note, font.clone(), palette::PAPER, area.width() - 2.0 * PADDING));
    let paragraphs = Vec::from_iter([heading].into_iter().chain(notes));
    let height = paragraphs.iter().map(|it| it.size().y + GAP).sum::<f32>() - GAP + 2.0 * PADDING;
    let plate = area.with_min_y(area.top().max(area.bottom() - height));
    painter.rect(plate, 8.0, palette::NIGHT, (1.0, palette::SKY), StrokeKind::Inside);
    let mut corner = plate.min + vec2(PADDING, PADDING);
    for paragraph in paragraphs {
        painter.galley(corner, paragraph.clone(), palette::PAPER);
        corner.y += paragraph.size().y + GAP;
    }
    (plate.height() + GAP).min(area.height())
}

//! Tables whose headings and rows line up.

use bevy_egui::egui::{Align2, Color32, Sense, TextStyle, Ui, vec2};
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::cell;
use crate::app::look::{lacquer, palette};

pub(super) const ROW_HEIGHT: f32 = 32.0;
pub(super) const ROW_GAP: f32 = 6.0;
/// Between a figure and any words to its right.
const INSET: f32 = 16.0;

/// The key of its heading, and its width.
#[derive(Clone, Copy)]
pub(super) enum Column {
    Words(&'static str, f32),
    /// Set to the right.
    Figures(&'static str, f32),
}

impl Column {
    fn show(self, ui: &mut Ui, content: String, colour: Color32) {
        match self {
            Self::Words(_, width) => cell(ui, content, width, colour),
            Self::Figures(_, width) => {
                let (rect, _) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
                let (at, font) =
                    (rect.right_center() - vec2(INSET, 0.0), TextStyle::Body.resolve(ui.style()));
                ui.painter().text(at, Align2::RIGHT_CENTER, content, font, colour);
            }
        }
    }
}

/// It also sets the gap between the rows that follow.
pub(super) fn headings<const N: usize>(ui: &mut Ui, text: &Text, columns: [Column; N]) {
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    let heading = |(Column::Words(key, _) | Column::Figures(key, _))| (tr!(text, key), palette::GOLD);
    row(ui, |ui| cells(ui, columns, columns.map(heading)));
    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top() - ROW_GAP, (1.0, palette::BRONZE));
}

pub(super) fn row(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    lacquer::banded(ui, |ui| {
        ui.set_height(ROW_HEIGHT);
        content(ui);
    });
}

pub(super) fn cells<const N: usize>(ui: &mut Ui, columns: [Column; N], contents: [(String, Color32); N]) {
    columns
        .into_iter()
        .zip(contents)
        .for_each(|(column, (content, colour))| column.show(ui, content, colour));
}

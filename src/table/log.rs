//! The log. Only the lines in sight are laid out, so that a long game costs no more than a short one.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, ScrollArea, Sense, TextFormat, TextStyle, Ui, vec2};
use taoyuan_text::{Line, Tone};

use crate::app::look::palette;

const GAP: f32 = 6.0;
/// Kept clear for the scroll bar.
const MARGIN: f32 = 10.0;

#[derive(Resource, Default)]
pub(super) struct Log {
    lines: Vec<Line>,
    /// How far down each line that has been measured ends.
    ends: Vec<f32>,
    /// The pixels to a point and the width of a sample when they were measured, which change with the window and the font.
    measured_at: (f32, f32),
    /// How many lines were past when it last scrolled to them.
    followed: usize,
}

impl Log {
    pub(super) fn extend(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.lines.extend(lines);
    }

    pub(super) fn latest(&self, count: usize) -> &[Line] {
        &self.lines[self.lines.len().saturating_sub(count)..]
    }

    /// In a replay, only the first `past` lines have happened. Gives the line that is clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, past: Option<usize>) -> Option<usize> {
        let width = ui.available_width() - MARGIN;
        let sample = ui.painter().layout_no_wrap(
            "Slash".to_owned(),
            TextStyle::Small.resolve(ui.style()),
            palette::PAPER,
        );
        let now = (ui.pixels_per_point(), sample.size().x);
        if std::mem::replace(&mut self.measured_at, now) != now {
            self.ends.clear();
        }
        for line in &self.lines[self.ends.len()..] {
            let height = lay_out(ui, line, width).size().y;
            self.ends.push(self.ends.last().unwrap_or(&0.0) + height + GAP);
        }
        let mut scroll =
            ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(past.is_none());
        if let Some(past) = past.filter(|&past| std::mem::replace(&mut self.followed, past) != past) {
            let end = self.ends.get(past.saturating_sub(1)).copied().unwrap_or(0.0);
            scroll = scroll.vertical_scroll_offset((end - ui.available_height() * 0.7).max(0.0));
        }
        let lines = scroll.show_viewport(ui, |ui, sight| {
            let (all, response) =
                ui.allocate_exact_size(vec2(width, *self.ends.last().unwrap_or(&0.0)), Sense::CLICK);
            let line_at = |down: f32| self.ends.partition_point(|&end| end < down);
            for index in line_at(sight.top())..self.lines.len().min(line_at(sight.bottom()) + 1) {
                let top = index.checked_sub(1).map_or(0.0, |above| self.ends[above]);
                let mut painter = ui.painter().clone();
                painter.set_opacity(if past.is_some_and(|past| index >= past) { 0.4 } else { 1.0 });
                painter.galley(
                    all.min + vec2(0.0, top),
                    lay_out(ui, &self.lines[index], width),
                    palette::PAPER,
                );
            }
            response.interact_pointer_pos().filter(|_| response.clicked()).map(|at| line_at(at.y - all.top()))
        });
        lines.inner
    }
}

/// egui breaks Chinese anywhere, so a line whose punctuation would be stranded is set a little narrower.
fn lay_out(ui: &Ui, line: &Line, width: f32) -> Arc<Galley> {
    let set = |narrower: f32| ui.painter().layout_job(job(ui, line, width - narrower));
    let is_tidy = |galley: &Arc<Galley>| {
        let mut rows = galley.rows.iter().map(|row| row.text());
        rows.all(|row| {
            !row.starts_with(['，', '。', '、', '：', '；', '）', '】']) && !row.ends_with(['（', '【'])
        })
    };
    [0.0, 15.0, 30.0].into_iter().map(set).find(is_tidy).unwrap_or_else(|| set(0.0))
}

/// In the colour of its tone, but for the signs of the red suits.
fn job(ui: &Ui, line: &Line, width: f32) -> LayoutJob {
    let colour = match line.tone {
        Tone::Heading => palette::GOLD,
        Tone::Skill => palette::SKY,
        Tone::Harm => palette::ROSE,
        Tone::Healing => palette::JADE,
        _ => palette::PAPER,
    };
    let format = |colour| TextFormat::simple(TextStyle::Small.resolve(ui.style()), colour);
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let mut written = 0;
    for (at, sign) in line.text.match_indices(['♥', '♦']) {
        job.append(&line.text[written..at], 0.0, format(colour));
        job.append(sign, 0.0, format(palette::VERMILION));
        written = at + sign.len();
    }
    job.append(&line.text[written..], 0.0, format(colour));
    job
}

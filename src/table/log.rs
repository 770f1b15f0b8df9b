//! The log. Only the lines in sight are laid out, so that a long game costs no more than a short one.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Galley, ScrollArea, Sense, TextStyle, Ui, vec2};
use taoyuan_game::Seat;
use taoyuan_text::Line;

use super::board::Board;
use super::staged::{At, Staged};
use crate::app::Step;
use crate::app::look::palette;
use crate::app::look::passage::Passage;

const GAP: f32 = 6.0;
/// Kept clear for the scroll bar.
const MARGIN: f32 = 10.0;

#[derive(Resource, Default)]
pub(super) struct Log {
    lines: Vec<Line>,
    /// The seat whose name stands out.
    pub(super) me: Option<Seat>,
    /// How far down each line that has been measured ends.
    ends: Vec<f32>,
    measured_at: Measure,
    /// The lines in sight, lettered.
    lettered: BTreeMap<usize, Passage>,
    /// egui gives the same one again for as long as what it has lettered stays good.
    sample: Option<Arc<Galley>>,
    /// How many lines were past when it last scrolled to them.
    followed: usize,
}

/// All that the heights of lines depend on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Measure {
    width: f32,
    pixels_per_point: f32,
    /// The width of a word, which changes with the font.
    sample: f32,
    me: Option<Seat>,
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(Update, note_own_seat::<G>.in_set(Step::React).in_set(At(G::GAME)));
}

fn note_own_seat<G: Staged>(board: Res<Board<G>>, mut log: ResMut<Log>) {
    let me = G::viewer(&board.view).seat();
    if log.me != me {
        log.me = me;
    }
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
        let now =
            Measure { width, pixels_per_point: ui.pixels_per_point(), sample: sample.size().x, me: self.me };
        if std::mem::replace(&mut self.measured_at, now) != now {
            self.ends.clear();
        }
        if self.ends.is_empty()
            || self.sample.replace(sample.clone()).is_none_or(|last| !Arc::ptr_eq(&last, &sample))
        {
            self.lettered.clear();
        }
        for line in &self.lines[self.ends.len()..] {
            let height = Passage::height(ui, line, self.me, width);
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
            let in_sight = line_at(sight.top())..self.lines.len().min(line_at(sight.bottom()) + 1);
            self.lettered.retain(|index, _| in_sight.contains(index));
            let mut painter = ui.painter().clone();
            for index in in_sight {
                let top = index.checked_sub(1).map_or(0.0, |above| self.ends[above]);
                painter.set_opacity(if past.is_some_and(|past| index >= past) { 0.4 } else { 1.0 });
                self.lettered
                    .entry(index)
                    .or_insert_with(|| Passage::set(ui, &self.lines[index], self.me, width))
                    .paint(&painter, all.min + vec2(0.0, top));
            }
            response.interact_pointer_pos().filter(|_| response.clicked()).map(|at| line_at(at.y - all.top()))
        });
        lines.inner
    }
}

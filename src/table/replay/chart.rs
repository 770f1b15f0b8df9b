//! The course of a game: each seat's HP or score, and its landmarks.

use bevy_egui::egui::{self, Align2, Color32, FontId, Sense, Ui, pos2, vec2};
use taoyuan_game::{Seat, SeatSet, Viewer};
use taoyuan_records::Timeline;

use crate::app::look::palette;
use crate::table::staged::{Landmark, Staged};

#[derive(Default)]
pub(in crate::table) struct Chart {
    length: usize,
    /// For each seat, its gauge from each moment at which that changed.
    lanes: Vec<Vec<(usize, i32, Color32)>>,
    pub(super) landmarks: Vec<(usize, Landmark)>,
}

impl Chart {
    pub(super) fn of<G: Staged>(timeline: &Timeline<G>) -> Self {
        let mut chart = Self { length: timeline.events().len().max(1), ..Self::default() };
        timeline.walk(Viewer::Spectator, |moment, view, event| {
            chart.landmarks.extend(G::landmark(event).map(|landmark| (moment, landmark)));
            chart.lanes.resize(G::seats_in(view).len(), Vec::new());
            for (lane, (level, colour)) in
                chart.lanes.iter_mut().zip(SeatSet::ALL.iter().map(|it| G::gauge(view, it)))
            {
                if lane.last().is_none_or(|&(_, last, _)| last != level) {
                    lane.push((moment, level, colour));
                }
            }
        });
        chart
    }

    /// One strip for each seat, all to one scale. Gives the moment that is clicked.
    pub(in crate::table) fn show(
        &self,
        ui: &mut Ui,
        name: impl Fn(Seat) -> String,
        now: usize,
    ) -> Option<usize> {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let levels = self.lanes.iter().flatten().map(|&(_, level, _)| level as f32);
        let (least, most) = levels.fold((0f32, 1f32), |(least, most), it| (least.min(it), most.max(it)));
        let height = (area.height() / self.lanes.len().max(1) as f32).min(110.0);
        let across = |moment: usize| area.left() + area.width() * moment as f32 / self.length as f32;
        for (seat, lane) in SeatSet::ALL.iter().zip(&self.lanes) {
            let (top, unit) = (area.top() + height * seat.index() as f32, (height - 22.0) / (most - least));
            let zero = top + height - 4.0 + unit * least;
            let ends = lane.iter().skip(1).map(|&(moment, ..)| moment).chain([self.length]);
            for (&(start, level, colour), end) in lane.iter().zip(ends) {
                let bar = egui::Rect::from_two_pos(
                    pos2(across(start), zero - unit * level as f32),
                    pos2(across(end), zero),
                );
                ui.painter().rect_filled(bar, 0.0, colour);
            }
            ui.painter().hline(area.x_range(), zero, (1.0, palette::BRONZE));
            let level = lane.iter().rfind(|&&(moment, ..)| moment <= now).map_or(0, |&(_, level, _)| level);
            let label = format!("{} {level}", name(seat));
            ui.painter().text(
                pos2(area.left(), top),
                Align2::LEFT_TOP,
                label,
                FontId::proportional(14.0),
                palette::PAPER,
            );
        }
        let bottom = area.min + vec2(0.0, height * self.lanes.len() as f32);
        ui.painter().vline(across(now), area.top()..=bottom.y, (1.5, palette::SKY));
        moment_under(&response, self.length)
    }
}

/// The moment that the pointer is pressed on, where the whole game runs from one side to the other.
pub(super) fn moment_under(response: &egui::Response, length: usize) -> Option<usize> {
    let at = response.interact_pointer_pos()?;
    Some(((at.x - response.rect.left()) / response.rect.width() * length as f32).round() as usize)
}

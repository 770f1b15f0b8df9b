//! The course of a game: each seat's HP, the turns and the deaths.

use bevy_egui::egui::{self, Align2, FontId, Sense, Ui, pos2, vec2};
use taoyuan_launch::Timeline;
use taoyuan_sanguosha::{Event, GeneralId, Life};
use taoyuan_table::Viewer;
use taoyuan_text::Narrator;

use crate::look::palette;

#[derive(Default)]
pub(in crate::table) struct Chart {
    length: usize,
    lanes: Vec<Lane>,
    /// The moments at which each began, or happened.
    pub(super) turns: Vec<usize>,
    pub(super) deaths: Vec<usize>,
}

#[derive(Clone, Default)]
struct Lane {
    general: Option<GeneralId>,
    /// The HP from each moment at which it changed.
    changes: Vec<(usize, i16)>,
}

impl Chart {
    pub(super) fn of(timeline: &Timeline) -> Self {
        let mut chart = Self { length: timeline.events().len().max(1), ..Self::default() };
        timeline.walk(Viewer::Spectator, |moment, view, event| {
            chart.turns.extend(matches!(event, Event::TurnBegan { .. }).then_some(moment));
            chart.deaths.extend(matches!(event, Event::Died { .. }).then_some(moment));
            chart.lanes.resize(view.seats.len(), Lane::default());
            for (lane, seat) in chart.lanes.iter_mut().zip(&view.seats) {
                let hp = if seat.life == Life::Dead { 0 } else { seat.hp.max(0) };
                lane.general = seat.general;
                if lane.changes.last().is_none_or(|&(_, last)| last != hp) {
                    lane.changes.push((moment, hp));
                }
            }
        });
        chart
    }

    /// One strip for each seat, all to one scale. Gives the moment that is clicked.
    pub(in crate::table) fn show(&self, ui: &mut Ui, narrator: Narrator, now: usize) -> Option<usize> {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let most =
            self.lanes.iter().flat_map(|lane| &lane.changes).map(|&(_, hp)| hp).max().unwrap_or(1).max(1);
        let height = (area.height() / self.lanes.len().max(1) as f32).min(110.0);
        let across = |moment: usize| area.left() + area.width() * moment as f32 / self.length as f32;
        for (index, lane) in self.lanes.iter().enumerate() {
            let top = area.top() + height * index as f32;
            let (floor, unit) = (top + height - 4.0, (height - 22.0) / f32::from(most));
            let ends = lane.changes.iter().skip(1).map(|&(moment, _)| moment).chain([self.length]);
            for (&(start, hp), end) in lane.changes.iter().zip(ends) {
                let colour = [palette::VERMILION, palette::AMBER, palette::PINE][hp.clamp(1, 3) as usize - 1];
                let bar = egui::Rect::from_min_max(
                    pos2(across(start), floor - unit * f32::from(hp)),
                    pos2(across(end), floor),
                );
                ui.painter().rect_filled(bar, 0.0, colour);
            }
            ui.painter().hline(area.x_range(), floor, (1.0, palette::BRONZE));
            let hp = lane.changes.iter().rfind(|&&(moment, _)| moment <= now).map_or(0, |&(_, hp)| hp);
            let name = lane.general.map(|general| narrator.general(general)).unwrap_or_default();
            ui.painter().text(
                pos2(area.left(), top),
                Align2::LEFT_TOP,
                format!("{name} {hp}"),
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

//! Games, wins and win rates, by role and by general.

use std::collections::BTreeMap;

use bevy_egui::egui::{ScrollArea, Sense, Ui, Vec2, vec2};
use taoyuan_records::Summary;
use taoyuan_sanguosha::Role;
use taoyuan_sanguosha::modding::Wording;
use taoyuan_words::{Text, tr};

use super::columns::{self, Column};
use super::filter::won;
use super::names;
use crate::app::look::widgets::{self, note};
use crate::app::look::{palette, probe};

const GUTTER: f32 = 40.0;
const BAR: Vec2 = vec2(100.0, 8.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rate {
    pub(super) wins: usize,
    pub(super) games: usize,
}

#[derive(Default)]
pub(super) struct Statistics {
    pub(super) overall: Rate,
    pub(super) by_role: BTreeMap<Role, Rate>,
    /// By id, with the name of a mod's general.
    pub(super) by_general: BTreeMap<String, (Option<Wording>, Rate)>,
}

impl Statistics {
    /// It counts only if it is finished, and one person played it here.
    pub(super) fn add(&mut self, summary: &Summary) {
        let Some((_, seat)) = summary.own_seat().filter(|_| summary.outcome.is_some()) else { return };
        let role = seat.role.map(|role| self.by_role.entry(role).or_default());
        let count = |rate: &mut Rate| {
            rate.games += 1;
            rate.wins += usize::from(won(summary) == Some(true));
        };
        role.into_iter().chain([&mut self.overall]).for_each(count);
        for (id, called) in seat.generals() {
            count(
                &mut self
                    .by_general
                    .entry(id.to_owned())
                    .or_insert_with(|| (called.cloned(), Rate::default()))
                    .1,
            );
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text) {
        probe::fact(ui.ctx(), "statistics", || format!("{} of {}", self.overall.wins, self.overall.games));
        if self.overall.games == 0 {
            return note(ui, tr!(text, "history-no-statistics"), palette::FADED);
        }
        let roles = self.by_role.iter().map(|(&role, &rate)| (names::role(text, role), rate));
        let roles = Vec::from_iter([(tr!(text, "history-all"), self.overall)].into_iter().chain(roles));
        let generals = self.by_general.iter();
        let mut generals = Vec::from_iter(
            generals.map(|(id, (called, rate))| (names::general(text, id, called.as_ref()), *rate)),
        );
        generals.sort_by_key(|(_, rate)| std::cmp::Reverse((rate.games, rate.wins)));

        let half = vec2((ui.available_width() - GUTTER) / 2.0, ui.available_height());
        ui.horizontal_top(|ui| {
            let first = if self.by_role.is_empty() { "history-rates" } else { "history-by-role" };
            widgets::column(ui, half, |ui| table(ui, text, first, &roles));
            if !generals.is_empty() {
                ui.add_space(GUTTER - ui.spacing().item_spacing.x);
                widgets::column(ui, half, |ui| table(ui, text, "history-by-general", &generals));
            }
        });
    }
}

fn table(ui: &mut Ui, text: &Text, heading: &'static str, rates: &[(String, Rate)]) {
    let layout = [
        Column::Words(heading, 180.0),
        Column::Figures("history-games", 85.0),
        Column::Figures("history-wins", 80.0),
        Column::Figures("history-rate", 100.0),
    ];
    columns::headings(ui, text, layout);
    ScrollArea::vertical().id_salt(heading).auto_shrink(false).show(ui, |ui| {
        for (name, rate) in rates {
            let share = rate.wins as f32 / rate.games as f32;
            let percent = format!("{}%", (share * 100.0).round());
            let contents = [name.clone(), rate.games.to_string(), rate.wins.to_string(), percent];
            columns::row(ui, |ui| {
                columns::cells(ui, layout, contents.map(|it| (it, palette::PAPER)));
                let (bar, _) = ui.allocate_exact_size(BAR, Sense::hover());
                ui.painter().rect_filled(bar, 2.0, palette::WOOD);
                ui.painter().rect_filled(bar.split_left_right_at_fraction(share).0, 2.0, palette::GOLD);
            });
        }
    });
}

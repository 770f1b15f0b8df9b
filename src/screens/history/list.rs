//! The list of records or saves.

use bevy_egui::egui::{Color32, ScrollArea, Ui, Vec2, vec2};
use taoyuan_records::{Archive, Filed, SeatSummary, Section, Summary};
use taoyuan_room::{MAX_CHAT, plain_text};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use super::category::Category;
use super::columns::{self, Column, ROW_GAP, ROW_HEIGHT};
use super::filter::won;
use super::names;
use super::verifying::Verifications;
use crate::app::Words;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press, cell};
use crate::link::{Job, Keeper, unreadable};

const BUTTON: Vec2 = vec2(86.0, ROW_HEIGHT);
/// Of the columns and the gaps between them. It leaves room for Delete to ask whether the player is sure.
const FACTS_WIDTH: f32 = 888.0;

pub(super) struct List<'a> {
    pub(super) words: &'a Words,
    pub(super) keeper: &'a Keeper,
    pub(super) section: Section,
    pub(super) verifications: &'a mut Verifications,
}

impl List<'_> {
    /// `rows` are indices into `files`.
    pub(super) fn show(mut self, ui: &mut Ui, files: &[Filed], rows: &[usize]) {
        let above_the_last_line = ui.available_size() - vec2(0.0, ROW_HEIGHT + ROW_GAP);
        widgets::column(ui, above_the_last_line, |ui| {
            columns::headings(ui, self.words, self.columns());
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                ROW_HEIGHT,
                rows.len(),
                |ui, in_sight| {
                    for &at in rows.get(in_sight).unwrap_or_default() {
                        columns::row(ui, |ui| self.row(ui, &files[at]));
                    }
                },
            );
        });
        self.verifications.show_latest(ui, self.words);
    }

    fn columns(&self) -> [Column; 6] {
        [
            Column::Words("history-date", 158.0),
            Column::Words("history-played", 230.0),
            Column::Words("history-mode", 120.0),
            Column::Figures("history-seats", 70.0),
            Column::Figures("history-rounds", 90.0),
            Column::Words(
                if self.section == Section::Saves { "history-name" } else { "history-result" },
                170.0,
            ),
        ]
    }

    fn row(&mut self, ui: &mut Ui, filed: &Filed) {
        let Self { words, keeper, section, .. } = *self;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        match &filed.summary {
            Err(why) => {
                let missing_buttons = if section == Section::Saves { 1.0 } else { 2.0 };
                let width = FACTS_WIDTH + missing_buttons * (BUTTON.x + ui.spacing().item_spacing.x);
                cell(ui, unreadable(words, &filed.path, &why.describe(words)), width, palette::ROSE);
            }
            Ok(summary) => {
                columns::cells(ui, self.columns(), facts(words, summary, Archive::is_received(&filed.path)));
                let (key, job): (_, fn(_) -> Job) = match section {
                    Section::Saves => ("history-load", Job::Resume),
                    Section::Records => ("history-watch", Job::Watch),
                };
                if Press::new(words, key).size(BUTTON).primary(true).clicked(ui) {
                    keeper.order(job(filed.path.clone()));
                }
                if section == Section::Records {
                    self.verifications.button(ui, words, &filed.path, BUTTON, keeper);
                }
            }
        }
        let name = format!("history-delete/{}", filed.path.display());
        if Press::labelled(&name, tr!(words, "history-delete")).size(BUTTON).clicked_twice(ui, words) {
            keeper.order(Job::Delete(filed.path.clone()));
            keeper.order(Job::List(section));
        }
    }
}

fn facts(text: &Text, summary: &Summary, is_received: bool) -> [(String, Color32); 6] {
    let received = is_received.then(|| tr!(text, "history-from-elsewhere"));
    let played = Some(played(text, summary)).filter(|it| !it.is_empty());
    let played = Vec::from_iter(received.into_iter().chain(played)).join(" · ");
    let began =
        i64::try_from(summary.began).ok().and_then(|seconds| chrono::DateTime::from_timestamp(seconds, 0));
    let date = began.map(|at| at.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string());
    [
        (date.unwrap_or_default(), palette::FADED),
        (played, palette::PAPER),
        (Category::of(summary).map(|it| it.name(text)).unwrap_or_default(), palette::PAPER),
        (summary.seats.len().to_string(), palette::PAPER),
        (summary.rounds.to_string(), palette::PAPER),
        result(text, summary),
    ]
}

fn played(text: &Text, summary: &Summary) -> String {
    let own = summary.own_seats().count();
    match summary.own_seat() {
        Some((seat, &SeatSummary { score: Some(score), .. })) => {
            tr!(text, "mahjong-history", seat = Announcer(text).seat(seat), score = score)
        }
        Some((_, seat)) => {
            let general = seat.generals().map(|(id, called)| names::general(text, id, called));
            Vec::from_iter(general.chain(seat.role.map(|role| names::role(text, role)))).join(" · ")
        }
        None if own > 1 => tr!(text, "history-shared", count = own),
        None => String::new(),
    }
}

fn result(text: &Text, summary: &Summary) -> (String, Color32) {
    let (result, colour) = match (&summary.title, summary.outcome, won(summary)) {
        (Some(title), ..) => (Some(plain_text(title, MAX_CHAT)), palette::SKY),
        (_, None, _) => (Some(tr!(text, "saves-automatic")), palette::FADED),
        (.., Some(true)) => (Some(tr!(text, "history-won")), palette::GOLD),
        (.., Some(false)) => (Some(tr!(text, "history-lost")), palette::ROSE),
        _ => (summary.is_draw().then(|| tr!(text, "history-drawn")), palette::PAPER),
    };
    let online = summary.room.map(|_| tr!(text, "history-online"));
    (Vec::from_iter(result.into_iter().chain(online)).join(" · "), colour)
}

//! The menu's row for saving a game by name, for reporting a bug and for making a puzzle of a replay.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use taoyuan_room::plain_text;
use taoyuan_words::{Text, tr};

use super::replay::Watching;
use super::staged::Staged;
use crate::app::look::widgets::{self, Press};
use crate::app::toast::Toast;
use crate::link::{Job, Keeper, Link};

const MAX_TITLE: usize = 24;
const BUTTON: bevy_egui::egui::Vec2 = vec2(170.0, 36.0);
const FIELD: f32 = 280.0;

/// The turn that a replay has come to is to be opened in the puzzle editor.
#[derive(Message)]
pub(super) struct PuzzleWanted;

#[derive(SystemParam)]
pub(super) struct Keeping<'w, 's, G: Staged> {
    pub(super) link: Res<'w, Link<G>>,
    keeper: Res<'w, Keeper>,
    watching: Option<Res<'w, Watching<G>>>,
    toast: ResMut<'w, Toast>,
    puzzles: MessageWriter<'w, PuzzleWanted>,
    title: Local<'s, String>,
}

impl<G: Staged> Keeping<'_, '_, G> {
    /// Whether leaving now would leave a game to come back to.
    pub(super) fn is_saved(&self) -> bool {
        !self.link.is_exercise() && self.link.local_game().is_some_and(|game| !game.recorder.is_over())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text) {
        let saving = if self.is_saved() { FIELD + BUTTON.x + 36.0 } else { 0.0 };
        let has_excerpts = G::EXPORTS_TURNS && self.watching.is_some();
        let width =
            saving + widgets::row_width(usize::from(G::EXPORTS_TURNS) + usize::from(has_excerpts), BUTTON.x);
        widgets::centred_row(ui, width, |ui| {
            if let Some(game) = self.link.local_game().filter(|_| self.is_saved()) {
                widgets::field(ui, text, "saves-name", &mut self.title, MAX_TITLE, FIELD);
                let title = plain_text(&self.title, MAX_TITLE);
                if Press::new(text, "saves-save").size(BUTTON).enabled(!title.is_empty()).clicked(ui) {
                    self.keeper
                        .order(Job::Save(self.keeper.archive.named_save(&title, &game.recorder), title));
                    self.title.clear();
                }
            }
            if !self.link.is_exercise() {
                self.report_button(ui, text);
            }
            let excerpt = Press::new(text, "puzzle-excerpt").size(BUTTON);
            if has_excerpts && excerpt.show(ui).on_hover_text(tr!(text, "puzzle-excerpt-help")).clicked() {
                self.puzzles.write(PuzzleWanted);
            }
        });
    }

    pub(super) fn report_button(&mut self, ui: &mut Ui, text: &Text) {
        if !G::EXPORTS_TURNS
            || !Press::new(text, "report-turn")
                .size(BUTTON)
                .show(ui)
                .on_hover_text(tr!(text, "report-help"))
                .clicked()
        {
            return;
        }
        let scenario = match (self.link.local_game(), &self.watching) {
            (Some(game), _) => game.recorder.bug_report(),
            (_, Some(watching)) => watching.record.bug_report(watching.moment),
            _ => self.link.report.clone(),
        };
        match scenario {
            Some(scenario) => self.keeper.order(Job::Report(scenario)),
            None => self.toast.show(tr!(text, "report-unavailable")),
        }
    }
}

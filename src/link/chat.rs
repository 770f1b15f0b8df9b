//! Chat, for the room's screen and the table's side panel alike.

use bevy::prelude::*;
use bevy_egui::egui;
use taoyuan_game::Seat;
use taoyuan_room::{MAX_CHAT, Stir};
use taoyuan_text::{Line, Tone};
use taoyuan_words::{Text, tr};

use crate::app::look::probe;
use crate::app::look::{palette, widgets};

const LINES_KEPT: usize = 200;

#[derive(Resource, Default)]
pub(crate) struct Chat {
    lines: Vec<(String, egui::Color32)>,
    draft: String,
    outgoing: Vec<String>,
    /// What has been said and not yet shown at the table, with the speaker's seat.
    pub(crate) unshown: Vec<(Option<Seat>, String)>,
    /// Players' comings and goings that have yet to reach the table's log.
    pub(crate) unlogged: Vec<Line>,
    pub(crate) wants_focus: bool,
    pub(crate) unread: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Chat>();
}

/// The text field, which has the keyboard while somebody is typing.
pub(crate) fn field_id() -> egui::Id {
    egui::Id::new("chat field")
}

impl Chat {
    pub(crate) fn hear(&mut self, text: &Text, name: &str, seat: Option<Seat>, line: String) {
        self.add(tr!(text, "chat-line", who = name, line = line.as_str()), palette::PAPER);
        self.unread = true;
        self.unshown.push((seat, line));
        self.unshown.drain(..self.unshown.len().saturating_sub(Seat::LIMIT));
    }

    pub(crate) fn hear_spectator(&mut self, text: &Text, name: &str, line: String) {
        self.add(tr!(text, "chat-line-watching", who = name, line = line), palette::LIGHTNING);
        self.unread = true;
    }

    /// Somebody has come or gone. With a seat in the game, it goes into the log too.
    pub(crate) fn note_stir(&mut self, text: &Text, name: &str, seat: Option<Seat>, how: Stir) {
        let line = tr!(text, &format!("stir-{}", how.id()), who = name);
        let tone = match how {
            Stir::Surrendered => Tone::Heading,
            Stir::Dropped => Tone::Skill,
            Stir::Returned => Tone::Healing,
            Stir::Joined | Stir::Watches | Stir::SatDown | Stir::Left | Stir::Deserted => Tone::Harm,
        };
        self.unlogged.extend(seat.map(|_| Line::new(line.clone(), tone)));
        self.unlogged.drain(..self.unlogged.len().saturating_sub(Seat::LIMIT));
        self.add(line, palette::FADED);
    }

    fn add(&mut self, line: String, colour: egui::Color32) {
        self.lines.push((line, colour));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }

    pub(crate) fn take_outgoing(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outgoing)
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Fills the space that is left.
    pub(crate) fn show(&mut self, ui: &mut egui::Ui, text: &Text) {
        self.unread = false;
        probe::fact(ui.ctx(), "chat", || self.lines.iter().map(|(line, _)| format!("{line}\n")).collect());
        let lines = egui::ScrollArea::vertical()
            .id_salt("chat")
            .auto_shrink(false)
            .max_height(ui.available_height() - 42.0)
            .stick_to_bottom(true);
        lines.show(ui, |ui| {
            self.lines.iter().for_each(|(line, colour)| widgets::note(ui, line.clone(), *colour))
        });
        ui.horizontal(|ui| {
            let field =
                egui::TextEdit::singleline(&mut self.draft).id(field_id()).char_limit(MAX_CHAT).margin(5);
            let response =
                ui.add(field.hint_text(tr!(text, "chat-hint")).desired_width(ui.available_width() - 78.0));
            probe::control(&response, "chat-field");
            if response.lost_focus()
                && ui.input(|input| input.key_pressed(egui::Key::Enter))
                && !self.draft.trim().is_empty()
            {
                self.outgoing.push(std::mem::take(&mut self.draft));
            }
            // After the field, so that the key which opened it is not typed into it.
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            ui.spacing_mut().button_padding = egui::vec2(2.0, 2.0);
            let phrases = widgets::Press::new(text, "phrases").size(egui::vec2(70.0, 30.0)).show(ui);
            egui::Popup::menu(&phrases).show(|ui| {
                let all = (1..).map_while(|number| text.find(&format!("phrase-{number}"), &[]));
                self.outgoing.extend(all.filter(|phrase| ui.button(phrase).clicked()).collect::<Vec<_>>());
            });
        });
    }
}

//! Chat, for the room's screen and the table's side panel alike.

use bevy::prelude::*;
use bevy_egui::egui;
use taoyuan_room::MAX_CHAT;
use taoyuan_table::Seat;
use taoyuan_text::{Text, tr};

use crate::look::{palette, widgets};
use crate::probe;

const LINES_KEPT: usize = 200;

#[derive(Resource, Default)]
pub(crate) struct Chat {
    lines: Vec<String>,
    draft: String,
    outgoing: Vec<String>,
    /// What has been said and not yet shown at the table, with the speaker's seat.
    pub(crate) unshown: Vec<(Option<Seat>, String)>,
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
        self.lines.push(tr!(text, "chat-line", who = name, line = line.as_str()));
        self.unread = true;
        self.unshown.push((seat, line));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
        self.unshown.drain(..self.unshown.len().saturating_sub(Seat::LIMIT));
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
        probe::fact(ui.ctx(), "chat", || self.lines.join("\n"));
        let lines = egui::ScrollArea::vertical()
            .id_salt("chat")
            .auto_shrink(false)
            .max_height(ui.available_height() - 42.0)
            .stick_to_bottom(true);
        lines.show(ui, |ui| {
            self.lines.iter().for_each(|line| widgets::note(ui, line.clone(), palette::PAPER))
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

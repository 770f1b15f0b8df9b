//! Chat, for the room's screen and the table's side panel alike.

use bevy::prelude::*;
use bevy_egui::egui;
use taoyuan_game::Seat;
use taoyuan_room::{Gesture, MAX_CHAT, MemberId, Petition, Stir, plain_text};
use taoyuan_text::{Line, Tone};
use taoyuan_words::{Text, tr};

use crate::app::look::probe;
use crate::app::look::{palette, widgets};

const LINES_KEPT: usize = 200;
const MUTE_BUTTON: egui::Vec2 = egui::vec2(96.0, 34.0);

struct Said {
    by: Option<MemberId>,
    line: String,
    colour: egui::Color32,
}

#[derive(Resource, Default)]
pub(crate) struct Chat {
    lines: Vec<Said>,
    muted: Vec<MemberId>,
    draft: String,
    outgoing: Vec<String>,
    outgoing_gestures: Vec<Gesture>,
    /// What has been said and not yet shown at the table, with the speaker's seat.
    pub(crate) unshown: Vec<(Option<Seat>, String)>,
    /// Gestures that the table has yet to show, each with its maker's seat.
    pub(crate) gestured: Vec<(Seat, Gesture)>,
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
    pub(crate) fn hear(
        &mut self,
        text: &Text,
        by: Option<MemberId>,
        name: &str,
        seat: Option<Seat>,
        line: String,
    ) {
        if self.silences(by) {
            return;
        }
        self.add(by, tr!(text, "chat-line", who = name, line = line.as_str()), palette::PAPER);
        self.unread = true;
        self.unshown.push((seat, line));
        self.unshown.drain(..self.unshown.len().saturating_sub(Seat::LIMIT));
    }

    pub(crate) fn see(&mut self, by: Option<MemberId>, seat: Seat, gesture: Gesture) {
        if !self.silences(by) {
            self.gestured.push((seat, gesture));
            self.gestured.drain(..self.gestured.len().saturating_sub(Seat::LIMIT));
        }
    }

    pub(crate) fn hear_spectator(&mut self, text: &Text, name: &str, line: String) {
        self.add(None, tr!(text, "chat-line-watching", who = name, line = line), palette::LIGHTNING);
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
        self.add(None, line, palette::FADED);
    }

    fn add(&mut self, by: Option<MemberId>, line: String, colour: egui::Color32) {
        self.lines.push(Said { by, line, colour });
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }

    pub(crate) fn make(&mut self, gesture: Gesture) {
        self.outgoing_gestures.push(gesture);
    }

    /// What the player has said and done, for a server.
    pub(super) fn take_petitions(&mut self) -> impl Iterator<Item = Petition> {
        let gestures = self.outgoing_gestures.drain(..).map(Petition::Gesture);
        self.outgoing.drain(..).map(Petition::Say).chain(gestures)
    }

    /// With no server, what the player says and does comes straight back.
    pub(super) fn echo(&mut self, text: &Text, seat: Seat) {
        for line in std::mem::take(&mut self.outgoing) {
            self.hear(text, None, &tr!(text, "result-you"), Some(seat), plain_text(&line, MAX_CHAT));
        }
        for gesture in std::mem::take(&mut self.outgoing_gestures) {
            self.see(None, seat, gesture);
        }
    }

    pub(crate) fn is_muted(&self, member: MemberId) -> bool {
        self.muted.contains(&member)
    }

    fn silences(&self, by: Option<MemberId>) -> bool {
        by.is_some_and(|member| self.is_muted(member))
    }

    fn toggle_mute(&mut self, member: MemberId) {
        match self.is_muted(member) {
            true => self.muted.retain(|&each| each != member),
            false => self.muted.push(member),
        }
    }

    /// A member's id means something in one room only.
    pub(super) fn unmute_all(&mut self) {
        self.muted.clear();
    }

    pub(crate) fn mute_button(&mut self, ui: &mut egui::Ui, text: &Text, member: MemberId) {
        let label = tr!(text, if self.is_muted(member) { "unmute" } else { "mute" });
        let button = widgets::Press::labelled("mute", label).size(MUTE_BUTTON).show(ui);
        if button.on_hover_text(tr!(text, "mute-help")).clicked() {
            self.toggle_mute(member);
        }
    }

    fn audible(&self) -> impl Iterator<Item = &Said> {
        self.lines.iter().filter(|said| !self.silences(said.by))
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Fills the space that is left.
    pub(crate) fn show(&mut self, ui: &mut egui::Ui, text: &Text) {
        self.unread = false;
        probe::fact(ui.ctx(), "chat", || self.audible().map(|said| format!("{}\n", said.line)).collect());
        let lines = egui::ScrollArea::vertical()
            .id_salt("chat")
            .auto_shrink(false)
            .max_height(ui.available_height() - 42.0)
            .stick_to_bottom(true);
        lines
            .show(ui, |ui| self.audible().for_each(|said| widgets::note(ui, said.line.clone(), said.colour)));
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

#[cfg(test)]
mod tests {
    use taoyuan_room::Emoji;
    use taoyuan_words::Language;

    use super::*;

    const SMILE: Gesture = Gesture::Emoji(Emoji::Smile);

    #[test]
    fn a_muted_member_has_no_lines_bubbles_or_gestures_until_unmuted() {
        let (text, mut chat, pest) = (Text::new(Language::English), Chat::default(), MemberId::default());
        let lines = |chat: &Chat| chat.audible().map(|said| said.line.clone()).collect::<Vec<_>>();
        chat.hear(&text, Some(pest), "Pest", Some(Seat::FIRST), "before".into());
        chat.toggle_mute(pest);
        (chat.unshown, chat.unread) = (Vec::new(), false);

        chat.hear(&text, Some(pest), "Renamed", Some(Seat::FIRST), "during".into());
        chat.see(Some(pest), Seat::FIRST, SMILE);
        assert!(
            lines(&chat).is_empty() && chat.unshown.is_empty() && chat.gestured.is_empty() && !chat.unread
        );

        chat.toggle_mute(pest);
        chat.see(Some(pest), Seat::FIRST, SMILE);
        assert_eq!(lines(&chat), ["Pest: before"]);
        assert_eq!(chat.gestured, [(Seat::FIRST, SMILE)]);
    }

    #[test]
    fn gestures_echo_in_a_local_game_and_do_not_pile_up() {
        let mut chat = Chat::default();
        (0..100).for_each(|_| chat.make(SMILE));
        chat.echo(&Text::new(Language::English), Seat::FIRST);
        assert_eq!(chat.gestured, [(Seat::FIRST, SMILE); Seat::LIMIT]);
    }
}

//! The row in which a pack or a mod is given a new name.

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_words::Text;

use crate::app::look::widgets::{self, Press};

pub(super) const CHORE: egui::Vec2 = vec2(110.0, 34.0);
const FIELD: &str = "tidy-new-name";

pub(super) struct Renaming {
    old: String,
    typed: String,
    /// In characters.
    longest: usize,
}

pub(super) enum Ending {
    Kept,
    Renamed(String),
}

impl Renaming {
    /// The old name is selected, so that typing replaces it.
    pub(super) fn begin(ui: &Ui, old: String, longest: usize) -> Self {
        use egui::text::{CCursor, CCursorRange};
        let (id, mut state) = (widgets::field_id(FIELD), egui::text_edit::TextEditState::default());
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(old.chars().count()))));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
        Self { typed: old.clone(), old, longest }
    }

    /// In a row that runs from right to left.
    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text) -> Option<Ending> {
        let [cancelled, confirmed] =
            ["cancel", "tidy-done"].map(|key| Press::new(text, key).size(CHORE).clicked(ui));
        let field = widgets::field(ui, text, FIELD, &mut self.typed, self.longest, ui.available_width());
        let is_done = confirmed || field.lost_focus() && ui.input(|it| it.key_pressed(egui::Key::Enter));
        match self.typed.trim() {
            name if cancelled || is_done && [&*self.old, ""].contains(&name) => Some(Ending::Kept),
            name => is_done.then(|| Ending::Renamed(name.to_owned())),
        }
    }
}

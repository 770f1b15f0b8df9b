//! The keys that every table has.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Key};

use super::side_panel::SidePanel;
use super::signals::Signals;
use super::tempo::Tempo;
use crate::finder;
use crate::link::chat;

#[derive(SystemParam)]
pub(crate) struct Keyboard<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    tempo: ResMut<'w, Tempo>,
    panel: ResMut<'w, SidePanel>,
    signals: ResMut<'w, Signals>,
}

impl Keyboard<'_, '_> {
    /// Sees to Esc, T and the keys for signals, and gives the other keys that have been pressed for the game.
    pub(crate) fn pressed(&mut self) -> Result<Vec<Key>> {
        let ctx = self.contexts.ctx_mut()?;
        // The menu has a text field of its own.
        if self.panel.typing || self.tempo.paused && ctx.text_edit_focused() {
            return Ok(Vec::new());
        }
        // So has a search for a general. Esc takes the focus from it, and so still comes here.
        if ctx.memory(|memory| memory.has_focus(finder::field_id())) {
            return Ok(Vec::new());
        }
        // Tab, Enter and Space are the game's here, so no button may hold the focus.
        ctx.memory_mut(|memory| {
            memory.move_focus(egui::FocusDirection::None);
            memory
                .focused()
                .filter(|&id| id != chat::field_id())
                .into_iter()
                .for_each(|id| memory.surrender_focus(id));
        });
        let pressed = |event: &egui::Event| {
            if let &egui::Event::Key { key, pressed: true, repeat: false, .. } = event {
                Some(key)
            } else {
                None
            }
        };
        let mut keys = Vec::new();
        for key in ctx.input(|input| input.events.iter().filter_map(pressed).collect::<Vec<_>>()) {
            match key {
                _ if !self.tempo.paused && self.signals.take_key(key) => {}
                Key::Escape => self.tempo.paused ^= true,
                _ if self.tempo.paused => {}
                Key::T => self.panel.open_chat(),
                key => keys.push(key),
            }
        }
        Ok(keys)
    }
}

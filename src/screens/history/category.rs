//! A game and its mode. Figures are never added up across two of these.

use bevy_egui::egui::{ScrollArea, Ui};
use taoyuan_games::GameName;
use taoyuan_records::{Filed, Summary};
use taoyuan_sanguosha::Mode;
use taoyuan_text::{Announcer, SanguoshaWords};
use taoyuan_words::{Text, tr};

use crate::app::look::palette;
use crate::app::look::widgets::form_option;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Category {
    Sanguosha(Mode),
    /// With the id of its preset.
    Mahjong(String),
}

impl Category {
    pub(super) fn of(summary: &Summary) -> Option<Self> {
        match GameName::of(&summary.game)? {
            GameName::Sanguosha => summary.mode.map(Self::Sanguosha),
            GameName::Mahjong => summary.preset.clone().map(Self::Mahjong),
        }
    }

    /// That of each file that has one.
    pub(super) fn of_files(files: &[Filed]) -> impl Iterator<Item = Self> {
        files.iter().filter_map(|filed| Self::of(filed.summary.as_ref().ok()?))
    }

    /// Each once, in the order of the menus.
    pub(super) fn among(files: &[Filed]) -> Vec<Self> {
        let mut all = Vec::from_iter(Self::of_files(files));
        all.sort_by(|a, b| a.place().cmp(&b.place()));
        all.dedup();
        all
    }

    pub(super) fn game(&self) -> GameName {
        match self {
            Self::Sanguosha(_) => GameName::Sanguosha,
            Self::Mahjong(_) => GameName::Mahjong,
        }
    }

    pub(super) fn name(&self, text: &Text) -> String {
        match self {
            Self::Sanguosha(mode) => text.mode(*mode),
            Self::Mahjong(preset) => Announcer(text).preset(preset),
        }
    }

    fn id(&self) -> &str {
        match self {
            Self::Sanguosha(mode) => mode.id(),
            Self::Mahjong(preset) => preset,
        }
    }

    fn place(&self) -> (usize, &str) {
        match self {
            Self::Sanguosha(mode) => (*mode as usize, ""),
            Self::Mahjong(preset) => (Mode::ALL.len(), preset),
        }
    }
}

/// The row of choices. It scrolls, since there is no end to mahjong's house rules.
pub(super) fn choices(ui: &mut Ui, text: &Text, all: &[Category], chosen: &mut Option<Category>) {
    ScrollArea::horizontal().id_salt("categories").show(ui, |ui| {
        for of_game in all.chunk_by(|a, b| a.game() == b.game()) {
            let game = of_game[0].game().id();
            ui.add_space(24.0);
            ui.colored_label(palette::GOLD, tr!(text, &format!("game-{game}")));
            for category in of_game {
                let name = format!("history-category/{game}/{}", category.id());
                form_option(ui, &name, category.name(text), Some(category.clone()), chosen);
            }
        }
    });
}

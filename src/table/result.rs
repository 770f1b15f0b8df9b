//! The foot of a result screen.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Ui, Vec2, vec2};
use taoyuan_games::GameName;
use taoyuan_words::{Text, tr};

use super::board::Board;
use super::exit::Exit;
use super::staged::Staged;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::link::Link;

pub(crate) const BUTTON: Vec2 = vec2(170.0, 42.0);

/// The seed or the check of the deal, and the ways on. Says whether the player wants to see the table.
pub(crate) fn foot<G: Staged>(
    ui: &mut Ui,
    text: &Text,
    board: &Board<G>,
    link: &Link<G>,
    exit: &mut MessageWriter<Exit>,
) -> bool {
    let (facts, colour) = match (link.local_game(), link.fair) {
        (Some(game), _) => (
            tr!(
                text,
                if G::GAME == GameName::Mahjong { "mahjong-facts" } else { "result-facts" },
                rounds = G::round(&board.view),
                seed = game.seed.to_string()
            ),
            palette::FADED,
        ),
        (None, Some(true)) => (tr!(text, "deal-fair"), palette::FADED),
        (None, Some(false)) => (tr!(text, "deal-unfair"), palette::VERMILION),
        (None, None) => (String::new(), palette::FADED),
    };
    probe::fact(ui.ctx(), "deal", || facts.clone());
    widgets::note(ui, facts, colour);
    widgets::centred_row(ui, widgets::row_width(5, BUTTON.x), |ui| {
        if Press::new(text, "result-again").size(BUTTON).primary(true).clicked(ui) {
            exit.write(Exit::Again);
        }
        let look_back = |key| Press::new(text, key).size(BUTTON).enabled(link.finished_record().is_some());
        if look_back("result-replay").clicked(ui) {
            exit.write(Exit::Replay);
        }
        if look_back("result-review").clicked(ui) {
            exit.write(Exit::Review);
        }
        let folds = Press::new(text, "fold").size(BUTTON).clicked(ui);
        if Press::new(text, if link.local_game().is_some() { "result-menu" } else { "room-leave" })
            .size(BUTTON)
            .clicked(ui)
        {
            exit.write(Exit::Leave);
        }
        folds
    })
}

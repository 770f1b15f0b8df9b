//! Choosing among a few words: a suit, a kingdom, or what a skill is to do.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::Question;

use super::{Dialog, single_choices};
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::table::sanguosha::surroundings::AT_TABLE;

const WORD: egui::Vec2 = egui::vec2(140.0, 56.0);
const SENTENCE: egui::Vec2 = egui::vec2(560.0, 48.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog) -> Result {
    let Some(prompt) =
        dialog.prompt(|question| matches!(question, Question::Suit | Question::Kingdom | Question::Option))
    else {
        return Ok(());
    };
    let choices: Vec<_> = single_choices(&dialog.choosing).into_iter().enumerate().collect();
    let (across, size) = if prompt.question == Question::Option { (1, SENTENCE) } else { (4, WORD) };
    let width = widgets::row_width(across, size.x);
    dialog.show(&prompt, width, |dialog, ui| {
        for row in choices.chunks(across) {
            widgets::centred_row(ui, width, |ui| {
                for &(index, pick) in row {
                    let label = dialog.scene.narrator().pick(&dialog.scene.board.view, pick);
                    let name = format!("dialog/choice/{index}");
                    let response =
                        Press::labelled(&name, label).size(size).primary(dialog.is_picked(pick)).show(ui);
                    dialog.pick_on_click(&response, pick);
                }
            });
        }
        dialog.confirm_picks(ui);
    })
}

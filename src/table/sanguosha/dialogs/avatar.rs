//! Choosing an avatar and one of its skills (化身).

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::{GeneralId, Pick, Question};
use taoyuan_words::tr;

use super::Dialog;
use super::general::{WIDTH, portraits};
use crate::app::UiStep;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};
use crate::table::sanguosha::choosing::Standing;
use crate::table::sanguosha::surroundings::AT_TABLE;

const SKILL: egui::Vec2 = egui::vec2(170.0, 36.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Avatar) else { return Ok(()) };
    let mine = dialog.scene.board.mine();
    let (avatars, shape) = (mine.avatars.clone(), mine.shape);
    dialog.show(&prompt, WIDTH, |dialog, ui| {
        if let Some(shape) = shape {
            ui.label(tr!(dialog.scene.words, "avatar-now", shape = dialog.scene.narrator().shape(shape)));
        }
        let hovered = portraits(dialog, ui, &avatars);
        let picked = avatars.iter().copied().find(|&general| dialog.is_picked(Pick::General(general)));
        widgets::column(ui, egui::vec2(WIDTH, 190.0), |ui| match hovered.or(picked) {
            Some(general) => {
                _ = egui::ScrollArea::vertical().id_salt("skills").show(ui, |ui| skills(dialog, ui, general))
            }
            None => widgets::note(ui, tr!(dialog.scene.words, "avatar-help"), palette::FADED),
        });
        dialog.confirm_picks(ui);
    })
}

fn skills(dialog: &mut Dialog, ui: &mut egui::Ui, general: GeneralId) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let content = dialog.scene.board.content.clone();
    for &skill in &content.general(general).skills {
        let (pick, narrator) = (Pick::Skill(skill), dialog.scene.narrator());
        let (standing, name) =
            (dialog.choosing.standing(pick), format!("dialog/skill/{}", content.skill(skill).id));
        let button =
            Press::labelled(&name, narrator.skill(skill)).size(SKILL).primary(standing == Standing::Picked);
        let row = ui.horizontal_top(|ui| {
            let response = button.enabled(standing.is_usable()).show(ui);
            ui.add(egui::Label::new(egui::RichText::new(narrator.skill_text(skill)).small()).wrap());
            response
        });
        dialog.pick_on_click(&row.inner, pick);
    }
}

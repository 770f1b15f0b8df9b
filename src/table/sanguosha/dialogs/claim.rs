//! Saying what a card is to be taken for (蛊惑).

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::Pick;

use super::{Dialog, card_grid, single_choices};
use crate::app::UiStep;
use crate::app::look::probe;
use crate::app::look::widgets::{self, Press};
use crate::scene::{Art, CARD};
use crate::table::sanguosha::surroundings::AT_TABLE;
use crate::table::sanguosha::tooltips;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog) -> Result {
    let kind_of = |pick| if let Pick::Kind(kind) = pick { Some(kind) } else { None };
    let kinds: Vec<_> = single_choices(&dialog.choosing).into_iter().filter_map(kind_of).collect();
    let undecided = kinds.len() > 1 && dialog.choosing.picks().len() == 1;
    let Some(prompt) = dialog.prompt(|_| undecided) else { return Ok(()) };
    let (across, scale) = card_grid(kinds.len().min(8), 1);
    let size: egui::Vec2 = CARD * scale;
    dialog.show(&prompt, widgets::row_width(across, size.x), |dialog, ui| {
        for row in kinds.chunks(across) {
            widgets::centred_row(ui, widgets::row_width(row.len(), size.x), |ui| {
                for &kind in row {
                    let response =
                        dialog.picture(ui, Art::card_of(dialog.scene.narrator(), kind, None), size, false);
                    probe::control(
                        &response,
                        format!("dialog/kind/{}", dialog.scene.board.content.kind(kind).id),
                    );
                    dialog.dim_if_barred(ui, &response, Pick::Kind(kind));
                    if response.on_hover_ui(|ui| tooltips::card(ui, dialog.scene.narrator(), kind)).clicked()
                    {
                        dialog.choosing.toggle(Pick::Kind(kind));
                    }
                }
            });
        }
        if Press::new(&dialog.scene.words, "back").clicked(ui) {
            dialog.choosing.clear();
        }
    })
}

//! Swapping hand cards for as many of those shown (七星).

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use taoyuan_sanguosha::{Face, Pick, Question};
use taoyuan_words::tr;

use super::{Dialog, card_grid};
use crate::app::UiStep;
use crate::app::look::{palette, widgets};
use crate::scene::CARD;
use crate::table::sanguosha::surroundings::AT_TABLE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Swap) else { return Ok(()) };
    let hand = dialog.scene.board.mine().hand.clone();
    let (across, scale) = card_grid(hand.len().max(prompt.shown.len()), 1);
    dialog.show(&prompt, widgets::row_width(across, CARD.x * scale), |dialog, ui| {
        for (key, cards) in [("swap-take", &prompt.shown), ("swap-give", &hand)] {
            let count = cards.iter().filter(|face: &&Face| dialog.is_picked(Pick::Card(face.id))).count();
            widgets::note(ui, tr!(dialog.scene.words, key, count = count), palette::PAPER);
            widgets::centred_row(ui, widgets::row_width(cards.len(), CARD.x * scale), |ui| {
                cards.iter().for_each(|&face| _ = dialog.pickable_card(ui, face, scale));
            });
        }
        dialog.confirm_picks(ui);
    })
}

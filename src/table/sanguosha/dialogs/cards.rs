//! Picking cards from those laid out, or one from another player's zones.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::{Pick, Prompt, Question};
use taoyuan_words::tr;

use super::{Dialog, card_grid, single_choices};
use crate::app::UiStep;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, CARD};
use crate::table::sanguosha::surroundings::AT_TABLE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pick_card.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn pick_card(mut dialog: Dialog) -> Result {
    let Some(prompt) = dialog.prompt(|question| {
        matches!(question, Question::Take | Question::Choose | Question::ChooseSome { .. })
    }) else {
        return Ok(());
    };
    let choices = single_choices(&dialog.choosing);
    let (across, scale) = card_grid(choices.len(), 3);
    let size = CARD * scale;
    dialog.show(&prompt, widgets::row_width(across, size.x), |dialog, ui| {
        for row in choices.chunks(across) {
            widgets::centred_row(ui, widgets::row_width(row.len(), size.x), |ui| {
                for &pick in row {
                    let response = if let Pick::Card(card) = pick {
                        dialog.pickable_card(ui, dialog.scene.board.content.card(card), size.x / CARD.x)
                    } else {
                        let response = dialog.picture(ui, Art::CardBack, size, dialog.is_picked(pick));
                        probe::control(&response, "dialog/card/hidden");
                        dialog.pick_on_click(&response, pick);
                        response
                    };
                    let under = response.rect.center_bottom() + egui::vec2(0.0, 7.0);
                    ui.painter().text(
                        under,
                        egui::Align2::CENTER_TOP,
                        whereabouts(dialog, &prompt, pick),
                        egui::FontId::proportional(15.0),
                        palette::PAPER,
                    );
                }
            });
            ui.add_space(if prompt.question == Question::Take { 22.0 } else { 4.0 });
        }
        dialog.confirm_picks(ui);
    })
}

/// Which of the other player's zones a card is in.
fn whereabouts(dialog: &Dialog, prompt: &Prompt, pick: Pick) -> String {
    let narrator = dialog.scene.narrator();
    let holder = prompt
        .to
        .filter(|_| prompt.question == Question::Take)
        .and_then(|seat| dialog.scene.board.view.seat(seat));
    let Some(holder) = holder else { return String::new() };
    match holder.judgement.iter().find(|(face, _)| Pick::Card(face.id) == pick) {
        Some(&(_, kind)) => narrator.kind(kind),
        None if pick == Pick::Hidden => tr!(narrator.text, "zone-hand", count = holder.hand_size),
        None => tr!(narrator.text, "zone-equipment"),
    }
}

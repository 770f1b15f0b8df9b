//! Picking one card, from those laid out or from another player's zones; and naming a suit.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_sanguosha::{Pick, Prompt, Question};
use taoyuan_text::tr;

use super::{Dialog, card_scale, single_choices};
use crate::canvas::{Art, CARD};
use crate::look::palette;
use crate::look::widgets::{self, Press};
use crate::probe;
use crate::screen::UiStep;
use crate::table::AtTable;

const PER_ROW: usize = 10;
const SUIT_BUTTON: egui::Vec2 = egui::vec2(140.0, 56.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (pick_card, name_suit).in_set(UiStep::Dialogs).in_set(AtTable));
}

fn pick_card(mut dialog: Dialog) -> Result {
    let Some(prompt) = dialog.prompt(|question| matches!(question, Question::Take | Question::Choose)) else {
        return Ok(());
    };
    let choices = single_choices(&dialog.choosing);
    let across = choices.len().min(PER_ROW);
    let size = CARD * card_scale(across);
    dialog.show(&prompt, widgets::row_width(across, size.x), |dialog, ui| {
        for row in choices.chunks(PER_ROW) {
            widgets::centred_row(ui, widgets::row_width(row.len(), size.x), |ui| {
                for &pick in row {
                    let response = match pick {
                        Pick::Card(card) => dialog.card(
                            ui,
                            dialog.scene.board.content.card(card),
                            size.x / CARD.x,
                            dialog.is_picked(pick),
                        ),
                        _ => dialog.picture(ui, Art::CardBack, size, dialog.is_picked(pick)),
                    };
                    if pick == Pick::Hidden {
                        probe::control(&response, "dialog/card/hidden");
                    }
                    let under = response.rect.center_bottom() + egui::vec2(0.0, 7.0);
                    ui.painter().text(
                        under,
                        egui::Align2::CENTER_TOP,
                        whereabouts(dialog, &prompt, pick),
                        egui::FontId::proportional(15.0),
                        palette::PAPER,
                    );
                    dialog.pick_on_click(&response, pick);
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

fn name_suit(mut dialog: Dialog) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Suit) else { return Ok(()) };
    let (choices, width) = (single_choices(&dialog.choosing), widgets::row_width(4, SUIT_BUTTON.x));
    dialog.show(&prompt, width, |dialog, ui| {
        widgets::centred_row(ui, width, |ui| {
            for (index, &pick) in choices.iter().enumerate() {
                let label = dialog.scene.narrator().pick(&dialog.scene.board.view, pick);
                let response = Press::labelled(&format!("dialog/suit/{index}"), label)
                    .size(SUIT_BUTTON)
                    .primary(dialog.is_picked(pick))
                    .show(ui);
                dialog.pick_on_click(&response, pick);
            }
        });
        dialog.confirm_picks(ui);
    })
}

//! Sharing cards out (遗计).

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use taoyuan_game::{PromptId, Seat, SeatSet};
use taoyuan_sanguosha::{Answer, Life, Pick, Question};
use taoyuan_words::tr;

use super::Dialog;
use crate::app::UiStep;
use crate::app::look::widgets::Press;
use crate::scene::CARD;
use crate::table::sanguosha::pointer::Guesses;
use crate::table::sanguosha::surroundings::AT_TABLE;

const NAME: egui::Vec2 = egui::vec2(170.0, 32.0);
const WIDTH: f32 = CARD.x + 3.0 * (NAME.x + 10.0) + 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(
    mut dialog: Dialog,
    guesses: Res<Guesses>,
    mut receivers: Local<(Option<PromptId>, Vec<Seat>)>,
) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Share) else {
        receivers.0 = receivers.0.filter(|_| dialog.choosing.prompt().is_some());
        return Ok(());
    };
    let (board, narrator) = (&dialog.scene.board, dialog.scene.narrator());
    if receivers.0 != Some(prompt.id) {
        *receivers = (Some(prompt.id), vec![board.me; prompt.shown.len()]);
    }
    // The dialog covers the table, so each name comes with its HP and hand, and what is known or guessed of its role.
    let name = |seat: Seat| match (board.view.seats[seat.index()].role, guesses.0[seat.index()]) {
        _ if seat == board.me => tr!(narrator.text, "share-keep"),
        (Some(role), _) => format!("{} · {}", narrator.seat(&board.view, seat), narrator.role(role)),
        (None, Some(role)) => format!("{} · {}?", narrator.seat(&board.view, seat), narrator.role(role)),
        (None, None) => narrator.seat(&board.view, seat),
    };
    let facts = |seat: Seat| {
        let view = &board.view.seats[seat.index()];
        tr!(narrator.text, "share-facts", hp = view.hp, hand = view.hand_size)
    };
    let living: SeatSet =
        board.seats().filter(|(_, seat)| seat.life != Life::Dead).map(|(seat, _)| seat).collect();
    let names: Vec<(Seat, String)> =
        living.starting_at(board.me).map(|seat| (seat, name(seat) + "\n" + &*facts(seat))).collect();

    dialog.show(&prompt, WIDTH, |dialog, ui| {
        for (index, (&face, receiver)) in prompt.shown.iter().zip(&mut receivers.1).enumerate() {
            ui.horizontal_top(|ui| {
                dialog.card(ui, face, 1.0, false);
                ui.horizontal_wrapped(|ui| {
                    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.x) = (6.0, 2.0);
                    for (seat, name) in &names {
                        if Press::labelled(&format!("dialog/share/{index}/{seat}"), name.clone())
                            .size(NAME)
                            .primary(receiver == seat)
                            .clicked(ui)
                        {
                            *receiver = *seat;
                        }
                    }
                });
            });
            ui.separator();
        }
        if dialog.confirm_button(ui, true) {
            let pairs = prompt
                .shown
                .iter()
                .zip(&receivers.1)
                .flat_map(|(face, &seat)| [Pick::Card(face.id), Pick::Target(seat)]);
            dialog.choosing.answer(Answer::Confirm(pairs.collect()));
        }
    })
}

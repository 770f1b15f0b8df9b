//! The keyboard at the table.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;
use taoyuan_sanguosha::Pick;

use super::choosing::{Choosing, Standing};
use super::hand;
use super::surroundings::{AT_TABLE, Board, per_game};
use crate::app::{Settings, UiStep};
use crate::table::keyboard::Keyboard;

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Resource, Default)]
pub(super) struct ShowDistances(pub(super) bool);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<ShowDistances>)
        .add_systems(EguiPrimaryContextPass, press.in_set(UiStep::Input).in_set(AT_TABLE));
}

fn press(
    mut keyboard: Keyboard,
    board: Res<Board>,
    settings: Res<Settings>,
    mut choosing: ResMut<Choosing>,
    mut distances: ResMut<ShowDistances>,
) -> Result {
    for key in keyboard.pressed()? {
        match key {
            Key::Enter => choosing.confirm(),
            Key::Space => choosing.pass(),
            Key::Tab => next_target(&board, &mut choosing),
            Key::D => distances.0 ^= true,
            key => {
                if let Some(pick) = DIGITS
                    .iter()
                    .position(|&digit| digit == key)
                    .and_then(|index| nth_card(index, &board, &settings, &choosing))
                {
                    choosing.toggle(pick);
                }
            }
        }
    }
    Ok(())
}

/// Counts along a dialog's choices if one is up, and otherwise along the hand.
fn nth_card(index: usize, board: &Board, settings: &Settings, choosing: &Choosing) -> Option<Pick> {
    if super::dialogs::answers(choosing.prompt()?.question) {
        return super::dialogs::single_choices(choosing).get(index).copied();
    }
    hand::in_order(board, choosing, settings.hand_order).get(index).map(|face| Pick::Card(face.id))
}

fn next_target(board: &Board, choosing: &mut Choosing) {
    let last = choosing.targets().last().copied();
    let round = taoyuan_game::SeatSet::ALL.after(last.unwrap_or(board.me));
    if let Some(next) = round.map(Pick::Target).find(|&pick| choosing.standing(pick) == Standing::Open) {
        choosing.toggle(next);
    }
}

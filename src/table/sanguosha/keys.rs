//! The keyboard at the table.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;
use taoyuan_sanguosha::Pick;

use super::choosing::{Choosing, Standing};
use super::hand::Arranging;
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
    (settings, arranging): (Res<Settings>, Res<Arranging>),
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
                    .and_then(|index| in_order(&board, &settings, &arranging, &choosing).get(index).copied())
                {
                    choosing.toggle(pick);
                }
            }
        }
    }
    Ok(())
}

/// What the digits count along: what a prompt has laid out, or else the hand.
fn in_order(board: &Board, settings: &Settings, arranging: &Arranging, choosing: &Choosing) -> Vec<Pick> {
    if choosing.table_prompt().is_none() {
        return choosing.laid_out();
    }
    arranging.in_order(board, choosing, settings.hand_order).iter().map(|face| Pick::Card(face.id)).collect()
}

fn next_target(board: &Board, choosing: &mut Choosing) {
    let last = choosing.targets().last().copied();
    let round = taoyuan_game::SeatSet::ALL.after(last.unwrap_or(board.me));
    if let Some(next) = round.map(Pick::Target).find(|&pick| choosing.standing(pick) == Standing::Open) {
        choosing.toggle(next);
    }
}

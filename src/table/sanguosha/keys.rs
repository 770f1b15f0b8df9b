//! The keyboard at the table.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;
use taoyuan_sanguosha::{GeneralSlot, Pick, Question};

use super::arming::ArmAll;
use super::choosing::{Choosing, Standing};
use super::hand::Arranging;
use super::plans::gives_hints;
use super::revealing::Way;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Board, Link, per_game};
use crate::app::{Settings, UiStep};
use crate::scene::{Act, Cursor, Focused, Hovered, draw_cursor};
use crate::table::hint::HINT_KEY;
use crate::table::keyboard::Keyboard;

pub(super) const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Resource, Default)]
pub(super) struct ShowDistances(pub(super) bool);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<ShowDistances>)
        .add_systems(EguiPrimaryContextPass, press.in_set(UiStep::Input).in_set(AT_TABLE));
    AT_TABLE.zone(app, draw_cursor.run_if(resource_changed::<Hovered>.or_eager(resource_changed::<Focused>)));
}

fn press(
    mut keyboard: Keyboard,
    board: Res<Board>,
    (settings, arranging): (Res<Settings>, Res<Arranging>),
    mut choosing: ResMut<Choosing>,
    (mut distances, mut cursor, link): (ResMut<ShowDistances>, Cursor, Res<Link>),
    mut arming: MessageWriter<ArmAll>,
) -> Result {
    for key in keyboard.pressed()? {
        let question = choosing.prompt().map(|prompt| prompt.question);
        match key {
            Key::Enter => choosing.confirm(),
            Key::Space => choosing.pass(),
            Key::Tab => next_target(&board, &mut choosing),
            // The viewer has them for stepping through the game.
            Key::ArrowLeft | Key::ArrowRight if link.is_replay() => {}
            Key::ArrowLeft | Key::ArrowRight => {
                cursor.step(key == Key::ArrowLeft, |spot| rank(spot, &board, &choosing))
            }
            Key::ArrowUp => cursor.act(Act::Click),
            Key::ArrowDown => cursor.act(Act::RightClick),
            HINT_KEY if gives_hints(&board, &choosing) => choosing.ask_for_hint(),
            Key::D => distances.0 ^= true,
            Key::Q => _ = arming.write(ArmAll(GeneralSlot::Main)),
            Key::W => _ = arming.write(ArmAll(GeneralSlot::Deputy)),
            // Its dialog has an order of its own.
            _ if question == Some(Question::Pair) => {}
            key if question == Some(Question::Reveal) => {
                let way = DIGITS.iter().zip(Way::ALL).find(|&(&digit, _)| digit == key);
                way.into_iter().for_each(|(_, way)| way.take(&board, &mut choosing));
            }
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

/// Where a spot comes in the cursor's round, if clicking it would do anything to the answer, or arm a skill.
fn rank(spot: Spot, board: &Board, choosing: &Choosing) -> Option<(u8, usize)> {
    let is_usable = spot.pick(board, choosing).is_some_and(|pick| choosing.standing(pick).is_usable());
    let is_sharing = choosing.prompt().is_some_and(|prompt| prompt.question == Question::Share);
    match spot {
        Spot::Laid(_) if is_usable || choosing.draft().is_some() => Some((0, 0)),
        Spot::Own(face) if is_usable => {
            Some((if board.mine().equipment.contains(&Some(face)) { 2 } else { 1 }, 0))
        }
        Spot::Drafted(place) if is_usable => Some((0, place)),
        Spot::Skill(_) | Spot::Reveal(_) if is_usable => Some((3, 0)),
        Spot::Arm(_) => Some((5, 0)),
        Spot::Seat(seat) if is_usable || is_sharing => Some((4, seat.index())),
        _ => None,
    }
}

/// What the digits count along: what a prompt has laid out, or else the hand.
fn in_order(board: &Board, settings: &Settings, arranging: &Arranging, choosing: &Choosing) -> Vec<Pick> {
    if let kinds @ [_, _, ..] = &choosing.kinds_to_claim()[..] {
        return kinds.iter().copied().map(Pick::Kind).collect();
    }
    if choosing.table_prompt().is_none() {
        return choosing.laid_out();
    }
    arranging.in_order(board, choosing, settings.hand_order).iter().map(|face| Pick::Card(face.id)).collect()
}

fn next_target(board: &Board, choosing: &mut Choosing) {
    let last = choosing.targets().last().copied();
    let round = taoyuan_game::SeatSet::ALL.after(last.unwrap_or(board.acting()));
    if let Some(next) = round.map(Pick::Target).find(|&pick| choosing.standing(pick) == Standing::Open) {
        choosing.toggle(next);
    }
}

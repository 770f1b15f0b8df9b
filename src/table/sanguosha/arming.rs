//! 预亮: which of a hidden general's skills the player wants to be asked about. The room keeps the switches.

use bevy::prelude::*;
use taoyuan_game::Switch;
use taoyuan_sanguosha::{GeneralSlot, Pick, SkillId};

use super::choosing::Choosing;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Board, Link, Request};
use crate::app::Step;
use crate::scene::Touches;

/// The key for all of a general's switches has been pressed.
#[derive(Message)]
pub(super) struct ArmAll(pub(super) GeneralSlot);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ArmAll>()
        .add_systems(Update, flip.after(Step::Answer).before(Step::React).in_set(AT_TABLE));
}

/// `None` unless it is dormant and has a switch.
pub(super) fn is_armed(board: &Board, skill: SkillId) -> Option<bool> {
    let &(_, is_armed) = board.switches.iter().find(|&&(switch, _)| switch == skill.into())?;
    (board.i_am_playing() && board.sleeper(skill).is_some()).then_some(is_armed)
}

fn switched(board: &Board, slot: GeneralSlot) -> Vec<SkillId> {
    let dormant = board.mine().dormant(&board.content);
    dormant.filter(|&(each, skill)| each == slot && is_armed(board, skill).is_some()).map(|it| it.1).collect()
}

/// `None` if the general has no switches.
pub(super) fn are_all_armed(board: &Board, slot: GeneralSlot) -> Option<bool> {
    switched(board, slot).into_iter().filter_map(|skill| is_armed(board, skill)).reduce(|all, one| all && one)
}

fn flip(
    (mut touches, mut keys): (Touches, MessageReader<ArmAll>),
    choosing: Res<Choosing>,
    mut board: ResMut<Board>,
    mut link: ResMut<Link>,
) {
    for spot in touches.clicked().chain(keys.read().map(|&ArmAll(slot)| Spot::ArmAll(slot))) {
        let (skills, were_armed) = match spot {
            // That click was for the answer.
            Spot::Skill(skill) if choosing.standing(Pick::Skill(skill)).is_usable() => continue,
            Spot::Skill(skill) | Spot::Arm(skill) => (vec![skill], is_armed(&board, skill)),
            Spot::ArmAll(slot) => (switched(&board, slot), are_all_armed(&board, slot)),
            _ => continue,
        };
        // A lesson would not go on with a question that had been passed over.
        let Some(were_armed) = were_armed.filter(|_| !link.is_exercise()) else { continue };
        for switch in skills.into_iter().map(Switch::from) {
            link.send(Request::Arm(switch, !were_armed));
            // The room's word waits its turn behind the animations.
            board.switches.iter_mut().filter(|it| it.0 == switch).for_each(|it| it.1 = !were_armed);
        }
    }
}

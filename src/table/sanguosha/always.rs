//! The skills that the player has said to invoke whenever they can be.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Cause, Pick, Question, SkillId};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::surroundings::{AT_TABLE, Board, Link};
use crate::app::{Step, UiStep, Words};
use crate::link::TableCleared;
use crate::scene::{Hovered, Touches};

/// By seat, since a shared screen has several players.
#[derive(Resource, Default)]
pub(super) struct Always(pub(super) HashSet<(Seat, SkillId)>);

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) struct Switch(pub(super) SkillId);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Always>()
        .add_observer(|_: On<TableCleared>, mut always: ResMut<Always>| always.0.clear());
    AT_TABLE.handler(app, flip);
    let is_due = resource_changed::<Always>.or_eager(resource_changed::<Choosing>);
    app.add_systems(Update, invoke.after(Step::Answer).before(Step::React).in_set(AT_TABLE).run_if(is_due));
    app.add_systems(EguiPrimaryContextPass, explain.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn flip(mut touches: Touches, mut always: ResMut<Always>, board: Res<Board>) {
    for Switch(skill) in touches.clicked() {
        if !always.0.remove(&(board.acting(), skill)) {
            always.0.insert((board.acting(), skill));
        }
    }
}

fn invoke(always: Res<Always>, board: Res<Board>, link: Res<Link>, mut choosing: ResMut<Choosing>) {
    let is_offer = |question| question == Question::Invoke && !choosing.is_guided() && !link.is_replay();
    let Some(prompt) =
        choosing.prompt().filter(|prompt| is_offer(prompt.question) && choosing.picks().is_empty())
    else {
        return;
    };
    // A general who has been hidden again is never revealed unasked.
    let is_on = |skill| {
        always.0.contains(&(board.acting(), skill)) && !prompt.secret && board.sleeper(skill).is_none()
    };
    let among_several = choosing
        .options()
        .and_then(|it| it.open().find(|&pick| matches!(pick, Pick::Skill(skill) if is_on(skill))));
    if let Some(pick) = among_several {
        choosing.commit(&[pick]);
    // A topic marks a further question from a skill that is under way.
    } else if matches!(prompt.cause, Some(Cause::Skill(skill)) if is_on(skill) && prompt.topic.is_none())
        && choosing.can_confirm()
    {
        choosing.confirm();
    }
}

fn explain(mut contexts: EguiContexts, hovered: Res<Hovered>, words: Res<Words>) -> Result {
    hovered.tip(contexts.ctx_mut()?, |ui, _: Switch| _ = ui.label(tr!(words, "always-help")));
    Ok(())
}

//! The prompt and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::{Bounds, Category, Cause, Change, Pick, Prompt, Question, Reason, Way, Whom};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::UiStep;
use crate::app::look::widgets::{self, BUTTON, Press};
use crate::table::prompt::{banner, button_row, countdown};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, prompt_controls.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn prompt_controls(
    mut contexts: EguiContexts,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(prompt) = choosing.table_prompt().cloned() else {
        return Ok(());
    };
    banner(ctx, &scene.layout.furniture(), sentence(&scene, &prompt, &choosing));

    countdown(ctx, &scene.layout.furniture(), &scene.board);
    let (text, area) = (&scene.words, scene.layout.buttons);
    let (playing, picking) = (prompt.question == Question::Play, !choosing.picks().is_empty());
    let (accept, decline) = match prompt.question {
        Question::Invoke | Question::Select { .. } | Question::Retrial { .. } => ("confirm", "decline"),
        Question::Challenge { .. } => ("challenge", "believe"),
        Question::Redraw => ("redraw", "keep-hand"),
        _ if choosing.options().is_some_and(|options| options.recasts) => ("recast", "pass"),
        Question::General
        | Question::Play
        | Question::Card { .. }
        | Question::Counter { .. }
        | Question::Take
        | Question::Choose
        | Question::Suit
        | Question::Arrange
        | Question::Share
        | Question::Pindian
        | Question::ChooseSome { .. }
        | Question::Swap
        | Question::Option
        | Question::Kingdom
        | Question::Avatar
        | Question::Show => ("confirm", "pass"),
    };
    button_row(ctx, &scene.layout.furniture(), BUTTON.x, |ui| {
        let confirm = Press::new(text, accept).primary(true).enabled(choosing.can_confirm()).show(ui);
        if confirm.clicked() {
            choosing.confirm();
        }
        if let Some(reason) = choosing.options().and_then(|options| options.unfinished) {
            confirm.on_disabled_hover_text(scene.narrator().reason(reason));
        }
        if picking || playing || !prompt.may_pass {
            if Press::new(text, "cancel").enabled(picking).clicked(ui) {
                choosing.clear();
            }
        } else if Press::new(text, decline).enabled(choosing.may_pass()).clicked(ui) {
            choosing.pass();
        }
    });
    widgets::place(ctx, "last button", Align2::RIGHT_CENTER, area.right_center(), |ui| {
        match prompt.question {
            Question::Play => {
                let nothing_left =
                    !picking && choosing.options().is_some_and(|options| options.open().next().is_none());
                Press::new(text, "end-phase")
                    .primary(nothing_left)
                    .enabled(choosing.may_pass())
                    .clicked(ui)
                    .then(|| choosing.pass())
            }
            Question::Counter { .. } if choosing.may_waive() => {
                Press::new(text, "waive").clicked(ui).then(|| choosing.waive())
            }
            _ => None,
        }
    });
    Ok(())
}

/// What the player is to do next; or, once the answer is whole, what confirming it will do.
fn sentence(scene: &Surroundings, prompt: &Prompt, choosing: &Choosing) -> String {
    let (narrator, view) = (scene.narrator(), &scene.board.view);
    let mut asked = narrator.prompt(view, prompt);
    if let Question::Select { cards: Bounds { min: wanted @ 2.., .. }, .. } = prompt.question {
        let picked = choosing.picks().iter().filter(|pick| matches!(pick, Pick::Card(_))).count();
        asked += &format!(" ({picked}/{wanted})");
    }
    if let Some(refusal) = choosing.refusal {
        return format!("{}\n{asked}", narrator.refusal(refusal));
    }
    let becomes = choosing.options().and_then(|options| options.becomes);
    let skill = if let Some(&Pick::Skill(skill)) = choosing.picks().first() {
        Some(Cause::Skill(skill))
    } else {
        None
    };
    let guidance = skill.or(becomes.map(Cause::Card)).and_then(|cause| narrator.guidance(cause));
    let targets = choosing.targets();
    if let (Some(Cause::Skill(skill)), &[first, second]) = (skill, &targets[..])
        && narrator.content.skill(skill).purpose.gist() == (Whom::Second, Change::Hurt, Way::InDuel)
    {
        let [first, second] = [first, second].map(|seat| narrator.seat(view, seat));
        return tr!(narrator.text, "plan-feud", first = first, second = second);
    }
    let Some(kind) = becomes.filter(|_| prompt.question == Question::Play) else {
        return match guidance {
            Some(guidance) if prompt.question == Question::Play => guidance,
            Some(guidance) => format!("{asked}\n{guidance}"),
            None => asked,
        };
    };
    let key = match (choosing.can_confirm(), &targets[..]) {
        (true, []) if choosing.options().is_some_and(|options| options.recasts) => "plan-recast",
        (false, _)
            if choosing.options().is_some_and(|options| options.unfinished == Some(Reason::NeedsCards)) =>
        {
            "plan-needs-card"
        }
        (false, [holder]) if narrator.content.kind(kind).purpose.for_second_target().is_some() => {
            return tr!(narrator.text, "plan-needs-victim", holder = narrator.seat(view, *holder));
        }
        (false, _) if skill.is_none() && guidance.is_some() => return guidance.unwrap_or(asked),
        (false, _) => "plan-needs-target",
        (true, []) if matches!(narrator.content.kind(kind).category, Category::Equipment(_)) => "plan-equip",
        (true, []) => "plan-use",
        (true, &[holder, victim]) if narrator.content.kind(kind).purpose.for_second_target().is_some() => {
            let [holder, victim] = [holder, victim].map(|seat| narrator.seat(view, seat));
            return tr!(
                narrator.text,
                "plan-coerce",
                card = narrator.kind(kind),
                holder = holder,
                victim = victim
            );
        }
        (true, _) => "plan-use-on",
    };
    let plan = tr!(narrator.text, key, card = narrator.kind(kind), targets = narrator.seats(view, targets));
    skill.map_or(plan.clone(), |skill| {
        tr!(narrator.text, "plan-through", skill = narrator.cause(skill), plan = plan)
    })
}

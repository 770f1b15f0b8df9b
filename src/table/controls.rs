//! The prompt and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::{Bounds, Category, Cause, Pick, Prompt, Purpose, Question, Reason};
use taoyuan_text::tr;

use super::playback::Tempo;
use super::{AtTable, Choosing, Exit, Scene, dialogs};
use crate::link::{Link, Request};
use crate::look::palette;
use crate::look::widgets::{self, BUTTON, Press};
use crate::probe;
use crate::screen::UiStep;

const LONG_BUTTON: egui::Vec2 = egui::vec2(170.0, BUTTON.y);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (prompt_controls, watching_controls).in_set(UiStep::Panels).in_set(AtTable),
    );
}

fn prompt_controls(mut contexts: EguiContexts, scene: Scene, mut choosing: ResMut<Choosing>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(prompt) = choosing.prompt().filter(|prompt| !dialogs::answers(prompt.question)).cloned() else {
        return Ok(());
    };
    banner(ctx, &scene, sentence(&scene, &prompt, &choosing));

    countdown(ctx, &scene);
    let (text, area) = (&scene.words, scene.layout.buttons);
    let (playing, picking) = (prompt.question == Question::Play, !choosing.picks().is_empty());
    let (accept, decline) = match prompt.question {
        Question::Invoke | Question::Select { .. } | Question::Retrial { .. } => ("confirm", "decline"),
        Question::Challenge { .. } => ("challenge", "believe"),
        Question::Redraw => ("redraw", "keep-hand"),
        _ if choosing.options().is_some_and(|options| options.recasts) => ("recast", "pass"),
        _ => ("confirm", "pass"),
    };
    button_row(ctx, &scene, BUTTON.x, |ui| {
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
fn sentence(scene: &Scene, prompt: &Prompt, choosing: &Choosing) -> String {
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
    let targets: Vec<_> = choosing
        .picks()
        .iter()
        .filter_map(|&pick| if let Pick::Target(seat) = pick { Some(seat) } else { None })
        .collect();
    if let (Some(Cause::Skill(skill)), &[first, second]) = (skill, &targets[..])
        && narrator.content.skill(skill).hint.purpose == Purpose::Feud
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
        (false, [holder]) if narrator.content.kind(kind).purpose == Purpose::Coerce => {
            return tr!(narrator.text, "plan-needs-victim", holder = narrator.seat(view, *holder));
        }
        (false, _) if skill.is_none() && guidance.is_some() => return guidance.unwrap_or(asked),
        (false, _) => "plan-needs-target",
        (true, []) if matches!(narrator.content.kind(kind).category, Category::Equipment(_)) => "plan-equip",
        (true, []) => "plan-use",
        (true, &[holder, victim]) if narrator.content.kind(kind).purpose == Purpose::Coerce => {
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

fn watching_controls(
    mut contexts: EguiContexts,
    scene: Scene,
    choosing: Res<Choosing>,
    mut link: ResMut<Link>,
    mut tempo: ResMut<Tempo>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let (ctx, text, board) = (contexts.ctx_mut()?, &scene.words, &scene.board);
    // Some skills are used as their owner dies.
    if link.is_replay()
        || link.handover.is_some()
        || board.view.outcome.is_some()
        || board.i_am_dead() && choosing.prompt().is_some()
    {
        return Ok(());
    }
    if board.i_am_dead() || !board.i_am_seated() {
        banner(ctx, &scene, tr!(text, if board.i_am_dead() { "you-died" } else { "you-watch" }));
        // A server's game cannot be hurried.
        let local = link.local_game().is_some();
        button_row(ctx, &scene, if local { LONG_BUTTON.x } else { LONG_BUTTON.x / 2.0 }, |ui| {
            tempo.hurried ^= local
                && Press::new(text, if tempo.hurried { "watch" } else { "hurry" })
                    .size(LONG_BUTTON)
                    .primary(!tempo.hurried)
                    .clicked(ui);
            if Press::new(text, "leave").size(LONG_BUTTON).clicked(ui) {
                exit.write(Exit::Leave);
            }
        });
    } else if board.i_am_delegated() {
        button_row(ctx, &scene, LONG_BUTTON.x / 2.0, |ui| {
            if Press::new(text, "take-back").size(LONG_BUTTON).primary(true).clicked(ui) {
                link.send(Request::Delegate(false));
            }
        });
    }
    Ok(())
}

/// Buttons whose first is `first` wide and ends just left of the table's middle.
fn button_row(ctx: &egui::Context, scene: &Scene, first: f32, buttons: impl FnOnce(&mut egui::Ui)) {
    let start = egui::pos2(scene.layout.prompt.center().x - first - 5.0, scene.layout.buttons.top());
    widgets::place(ctx, "buttons", Align2::LEFT_TOP, start, |ui| ui.horizontal(buttons));
}

fn banner(ctx: &egui::Context, scene: &Scene, sentence: String) {
    probe::fact(ctx, "prompt", || sentence.clone());
    let (area, painter) = (scene.layout.prompt, ctx.layer_painter(egui::LayerId::background()));
    let mut job = egui::text::LayoutJob::simple(
        sentence,
        egui::FontId::proportional(19.0),
        palette::PAPER,
        area.width() - 40.0,
    );
    job.halign = egui::Align::Center;
    let lines = painter.layout_job(job);
    let rect = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom(), lines.size() + egui::vec2(40.0, 16.0));
    painter.rect(rect, 20.0, palette::NIGHT, (1.0, palette::BRONZE), egui::StrokeKind::Inside);
    painter.galley(rect.center_top() + egui::vec2(0.0, 8.0), lines, palette::PAPER);
}

/// The time left to answer, as a bar between the prompt and its buttons, and in seconds.
fn countdown(ctx: &egui::Context, scene: &Scene) {
    let Some((left, of)) = scene.board.countdown else { return };
    let painter = ctx.layer_painter(egui::LayerId::background());
    let track = egui::Rect::from_center_size(
        scene.layout.prompt.center_bottom() + egui::vec2(0.0, 4.0),
        egui::vec2(400.0, 5.0),
    );
    let colour = if left < 5.0 { palette::VERMILION } else { palette::GOLD };
    painter.rect_filled(track, 2.0, palette::NIGHT);
    painter.rect_filled(
        track.with_max_x(track.left() + track.width() * left / of.max(f32::EPSILON)),
        2.0,
        colour,
    );
    painter.text(
        track.right_bottom() + egui::vec2(0.0, 24.0),
        Align2::RIGHT_CENTER,
        format!("{}", left.ceil()),
        egui::FontId::proportional(22.0),
        colour,
    );
}

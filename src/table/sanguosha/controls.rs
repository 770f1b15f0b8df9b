//! The prompt and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_sanguosha::{Pick, Prompt, Question};
use taoyuan_words::tr;

use super::choosing::{Choosing, on_choice};
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use super::{plans, revealing};
use crate::app::UiStep;
use crate::app::look::{Typeface, palette};
use crate::scene::{Canvas, Hovered, Plaque, Touches};
use crate::table::buttons::Button;
use crate::table::hint::Hinting;
use crate::table::prompt::{banner, banner_on};

/// In a replay the prompt stands this much higher, above the viewer's controls.
const VIEWER: f32 = 44.0;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Control {
    Hint,
    Confirm,
    Cancel,
    Pass,
    Waive,
    All,
    Invert,
}

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.handler(app, press);
    AT_TABLE.zone(app, draw.run_if(on_choice));
    app.add_systems(EguiPrimaryContextPass, say_why_not.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
    typeface: Res<Typeface>,
    link: Res<Link>,
) {
    canvas.blank();
    let Some(prompt) = choosing
        .prompt()
        .filter(|it| !matches!(it.question, Question::General | Question::Avatar | Question::Pair))
    else {
        return;
    };
    let hint = plans::hint(&scene, prompt, &choosing);
    hint.iter().for_each(|hint| canvas.fact("hint", hint.clone()));
    let help = || help(&scene, prompt).or_else(|| revealing::warning(&scene, prompt, &choosing));
    let second = hint.map(|hint| (hint, palette::SKY)).or_else(|| Some((help()?, palette::AMBER)));
    let sentences = Vec::from_iter(
        [(plans::sentence(&scene, prompt, &choosing), palette::PAPER)].into_iter().chain(second),
    );
    let raised = if link.is_replay() { VIEWER } else { 0.0 };
    let area = scene.layout.prompt.translate(vec2(0.0, -raised));
    if prompt.secret {
        canvas.fact("secret", "asked".to_owned());
        banner_on(
            &mut canvas,
            &typeface,
            area,
            &sentences,
            Plaque::plate(palette::DUSK, palette::LIGHTNING, 19),
        );
    } else {
        banner(&mut canvas, &typeface, area, &sentences);
    }
    if !link.is_replay() {
        draw_buttons(&mut canvas, &scene, prompt, &choosing, &hovered);
    }
}

/// How to work a tray that is not just picked from.
fn help(scene: &Surroundings, prompt: &Prompt) -> Option<String> {
    let (narrator, waiting) = (scene.narrator(), &scene.board.mine().judgement);
    match prompt.question {
        Question::Arrange { on_top: Some(count) } if usize::from(count) == prompt.shown.len() => {
            Some(tr!(narrator.text, "arrange-order-help"))
        }
        Question::Arrange { on_top: Some(_) } => Some(tr!(narrator.text, "arrange-swap-help")),
        Question::Arrange { .. } if !waiting.is_empty() => {
            let tricks = narrator.list(waiting.iter().rev().map(|&(_, kind)| narrator.kind(kind)));
            Some(tr!(narrator.text, "arrange-judged", tricks = tricks))
        }
        Question::Arrange { .. } => Some(tr!(narrator.text, "arrange-help")),
        Question::LineUp => Some(tr!(narrator.text, "line-up-help")),
        Question::Share => Some(tr!(narrator.text, "share-help")),
        _ => None,
    }
}

fn draw_buttons(
    canvas: &mut Canvas,
    scene: &Surroundings,
    prompt: &Prompt,
    choosing: &Choosing,
    hovered: &Hovered,
) {
    let (area, centre) = (scene.layout.buttons, scene.layout.prompt.center().x);
    let mut put = |control, button: Button, left: f32, width| {
        button.put(canvas, hovered, control, Rect::from_min_size(pos2(left, area.top()), vec2(width, 40.0)));
    };
    let button = |key| Button::new(&scene.words, key);
    let (playing, picking) = (prompt.question == Question::Play, choosing.has_picked());
    let (accept, decline) = match prompt.question {
        Question::Challenge { .. } => ("challenge", "believe"),
        Question::Redraw => ("redraw", "keep-hand"),
        _ if choosing.options().is_some_and(|options| options.recasts) => ("recast", "pass"),
        Question::Play
        | Question::Card { .. }
        | Question::Counter { .. }
        | Question::Pindian
        | Question::Show => ("confirm", "pass"),
        Question::Invoke
        | Question::Select { .. }
        | Question::Retrial { .. }
        | Question::General
        | Question::Take
        | Question::Choose
        | Question::Suit
        | Question::Arrange { .. }
        | Question::Conjure
        | Question::Share
        | Question::ChooseSome { .. }
        | Question::Swap
        | Question::Option
        | Question::Kingdom
        | Question::Pair
        | Question::Reveal
        | Question::Draft { .. }
        | Question::LineUp
        | Question::NextToAct
        | Question::Lull
        | Question::Avatar => ("confirm", "decline"),
    };
    if plans::gives_hints(&scene.board, choosing) {
        put(Control::Hint, button("hint").enabled(choosing.hint == Hinting::Unasked), area.left(), 76.0);
    }
    if prompt.question == Question::Reveal {
        return;
    }
    let accept = match revealing::would_reveal(&scene.board, prompt, choosing) {
        true => Button::labelled(accept, tr!(scene.words, "reveal-confirm")),
        false => button(accept),
    };
    put(Control::Confirm, accept.primary(true).enabled(choosing.can_confirm()), centre - 131.0, 126.0);
    if picking || playing || !prompt.may_pass {
        put(Control::Cancel, button("cancel").enabled(picking), centre + 5.0, 126.0);
    } else {
        put(Control::Pass, button(decline).enabled(choosing.may_pass()), centre + 5.0, 126.0);
    }
    if choosing.takes_several_cards() {
        put(Control::All, button("select-all"), centre + 160.0, 92.0);
        put(Control::Invert, button("select-invert"), centre + 260.0, 92.0);
    }
    match prompt.question {
        Question::Play => {
            let nothing_left = !picking
                && choosing
                    .options()
                    .is_some_and(|options| options.open().all(|pick| matches!(pick, Pick::General(_))));
            put(
                Control::Pass,
                button("end-phase").primary(nothing_left).enabled(choosing.may_pass()),
                area.right() - 136.0,
                136.0,
            );
        }
        Question::Counter { .. } if !choosing.is_guided() => {
            put(Control::Waive, button("waive"), area.right() - 200.0, 200.0)
        }
        _ => {}
    }
}

fn press(mut touches: Touches, mut choosing: ResMut<Choosing>, board: Res<Board>) {
    for control in touches.clicked() {
        let hand = board.mine().hand.iter().map(|face| face.id);
        match control {
            Control::Hint => choosing.ask_for_hint(),
            Control::Confirm => choosing.confirm(),
            Control::Cancel => choosing.clear(),
            Control::Pass => choosing.pass(),
            Control::Waive => choosing.waive(),
            Control::All => choosing.add_cards(&Vec::from_iter(hand)),
            Control::Invert => choosing.invert_cards(hand),
        }
    }
}

fn say_why_not(
    mut contexts: EguiContexts,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
) -> Result {
    let is_asked = hovered.get() == Some(Control::Confirm) && !choosing.can_confirm();
    if let Some(reason) = choosing.options().and_then(|options| options.unfinished).filter(|_| is_asked) {
        hovered.tip(contexts.ctx_mut()?, |ui, _: Control| _ = ui.label(scene.narrator().reason(reason)));
    }
    Ok(())
}

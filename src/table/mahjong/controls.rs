//! The prompt, its buttons and the keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Rect, pos2, vec2};
use taoyuan_mahjong::{Answer, Pick, Prompt, suggest_void};
use taoyuan_words::tr;

use super::choosing::{Choosing, on_choice};
use super::racks::in_order;
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use super::waits;
use crate::app::UiStep;
use crate::app::look::{Typeface, palette};
use crate::scene::{Canvas, Hovered, Layer, Plaque, Touches};
use crate::table::buttons::Button;
use crate::table::hint::{HINT_KEY, Hinting};
use crate::table::keyboard::Keyboard;
use crate::table::prompt::banner;

const HEIGHT: f32 = 58.0;
const GAP: f32 = 10.0;
/// In a replay the prompt stands this much higher, above the viewer's controls.
const VIEWER: f32 = 84.0;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Control {
    Call(Pick),
    Confirm,
    Hint,
}

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
    AT_TABLE.handler(app, click);
    app.add_systems(EguiPrimaryContextPass, press.in_set(UiStep::Input).in_set(AT_TABLE));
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
    let (board, layout) = (&*scene.board, &*scene.layout);
    let say = |canvas: &mut Canvas, sentence| {
        banner(canvas, &typeface, layout.furniture.prompt, &[(sentence, palette::PAPER)])
    };
    let Some(asked) = choosing.prompt().filter(|&it| it != Prompt::NextRound) else {
        // Only before play is everybody asked at once.
        if board.i_am_seated() && board.waiting_for.len() == taoyuan_mahjong::SEATS && !board.view.settled {
            say(&mut canvas, tr!(scene.words, "mahjong-others"));
        }
        return;
    };
    if link.is_replay() {
        let better = choosing.advised().map(|answer| scene.say().answer(asked, answer));
        let better = better.map(|better| (tr!(scene.words, "review-better", better = better), palette::SKY));
        better.iter().for_each(|(better, _)| canvas.fact("better", better.clone()));
        let area = layout.furniture.prompt.translate(vec2(0.0, -VIEWER));
        return banner(&mut canvas, &typeface, area, better.as_slice());
    }
    if board.has_hints() {
        let hint = Button::new(&scene.words, "hint").enabled(choosing.hint == Hinting::Unasked);
        hint.put(&mut canvas, &hovered, Control::Hint, layout.hint);
    }
    match waits::shown(board, &choosing, &hovered) {
        [] => {
            let refusal = choosing.refusal.map(|it| scene.say().refusal(it) + "\n").unwrap_or_default();
            say(&mut canvas, refusal + &*scene.say().prompt(&board.view, asked));
        }
        waits => canvas.fact("waits", scene.say().waits(&board.view, board.me, waits)),
    }

    let calls =
        choosing.calls().into_iter().map(|pick| (Control::Call(pick), call(&scene, &typeface, asked, pick)));
    let confirm = [(Prompt::Swap, "mahjong-swap"), (Prompt::Turn, "mahjong-discard")]
        .into_iter()
        .find(|it| it.0 == asked);
    let confirm = confirm
        .map(|(_, key)| Button::new(&scene.words, key).primary(true).enabled(choosing.answer().is_some()));
    let buttons: Vec<_> = calls.chain(confirm.map(|button| (Control::Confirm, (button, 116.0)))).collect();
    let width = buttons.iter().map(|(_, (_, width))| width + GAP).sum::<f32>() - GAP;
    let is_central = matches!(asked, Prompt::Swap | Prompt::Void);
    let (mut left, top) = match is_central {
        true => (layout.opening.center().x - width / 2.0, layout.opening.top()),
        false => (layout.calls.right() - width, layout.calls.top()),
    };
    let suggested = match choosing.advised() {
        Some(answer) => (answer, "hint", palette::SKY),
        None => {
            let void = suggest_void(&board.view.rules, board.view.seat(board.me).hand);
            (Answer::Void(void), "mahjong-suggested", palette::AMBER)
        }
    };
    for (control, (button, width)) in buttons {
        let rect = Rect::from_min_size(pos2(left, top), vec2(width, HEIGHT));
        left += width + GAP;
        button.put(&mut canvas, &hovered, control, rect);
        let (answer, key, fill) = suggested;
        if matches!(control, Control::Call(pick) if Answer::of(asked, &[pick]) == Some(answer)) {
            let tag = Plaque::text(tr!(scene.words, key), 15, palette::INK).on(fill, palette::PAPER, 10);
            canvas.draw(Layer::Controls, tag, Rect::from_center_size(rect.center_top(), vec2(90.0, 21.0)));
        }
    }
}

/// With its width.
fn call(scene: &Surroundings, typeface: &Typeface, asked: Prompt, pick: Pick) -> (Button, f32) {
    let (view, say) = (&scene.board.view, scene.say());
    let (name, label, fill) = match pick {
        Pick::Suit(suit) => {
            let count =
                view.seat(scene.board.me).hand.iter().filter(|&it| view.rules.suit(it) == Some(suit)).count();
            (
                format!("void/{}", suit.letter()),
                tr!(scene.words, "mahjong-void-choice", suit = say.suit(suit), count = count),
                palette::LACQUER,
            )
        }
        Pick::Win => ("call/win".to_owned(), say.pick(asked, pick), palette::LACQUER),
        Pick::Kong(tile) => (format!("call/kong/{tile}"), say.pick(asked, pick), palette::PLUM),
        Pick::Pung => ("call/pung".to_owned(), say.pick(asked, pick), palette::PINE),
        Pick::Tile(_) | Pick::Pass => ("call/pass".to_owned(), say.pick(asked, pick), palette::WOOD),
    };
    let lettering: u8 = if label.chars().count() == 1 { 34 } else { 22 };
    let width = (typeface.width(&label, lettering.into()) + 36.0).max(78.0);
    (Button::labelled(name, label).bold(fill, lettering), width)
}

fn click(mut touches: Touches, mut choosing: ResMut<Choosing>) {
    for control in touches.clicked() {
        match control {
            Control::Call(pick) if choosing.calls().contains(&pick) => choosing.call(pick),
            Control::Call(_) => {}
            Control::Confirm => choosing.confirm(),
            Control::Hint => choosing.ask_for_hint(),
        }
    }
}

fn press(
    mut keyboard: Keyboard,
    (board, link): (Res<Board>, Res<Link>),
    mut choosing: ResMut<Choosing>,
) -> Result {
    // The viewer has keys of its own, and only shows a prompt.
    for key in keyboard.pressed()?.into_iter().filter(|_| !link.is_replay()) {
        let is_next = choosing.prompt() == Some(Prompt::NextRound);
        let call = choosing.calls().into_iter().find(|pick| match (key, pick) {
            (Key::H, Pick::Win)
            | (Key::G, Pick::Kong(_))
            | (Key::P, Pick::Pung)
            | (Key::Space, Pick::Pass) => true,
            (Key::Enter, Pick::Pass) => is_next,
            _ => false,
        });
        match (call, key) {
            (Some(pick), _) => choosing.call(pick),
            (_, HINT_KEY) if board.has_hints() => choosing.ask_for_hint(),
            (_, Key::Enter) => choosing.confirm(),
            (_, Key::ArrowLeft | Key::ArrowRight) => step(&board, &mut choosing, key == Key::ArrowLeft),
            _ => {}
        }
    }
    Ok(())
}

/// Picks the next tile that can be, round the end of the hand.
fn step(board: &Board, choosing: &mut Choosing, leftwards: bool) {
    let hand = in_order(&board.view, board.me).into_iter().enumerate();
    let mut hand: Vec<_> =
        hand.filter_map(|(place, tile)| Some((place, tile.filter(|&it| choosing.is_open(it))?))).collect();
    if leftwards {
        hand.reverse();
    }
    let next = hand.iter().position(|&it| Some(it) == choosing.last_picked()).map_or(0, |at| at + 1);
    if let Some(&(place, tile)) = hand.get(next).or(hand.first()) {
        choosing.pick(place, tile);
    }
}

//! The prompt, its buttons and the keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Button, Key, RichText, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_mahjong::{Pick, Prompt};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::racks::in_order;
use super::surroundings::{AT_TABLE, Board, Surroundings};
use super::waits;
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::table::keyboard::Keyboard;
use crate::table::prompt;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (press.in_set(UiStep::Input), show.in_set(UiStep::Panels)).in_set(AT_TABLE),
    );
}

fn show(mut contexts: EguiContexts, scene: Surroundings, mut choosing: ResMut<Choosing>) -> Result {
    let (ctx, board, layout) = (contexts.ctx_mut()?, &*scene.board, &*scene.layout);
    let Some(asked) = choosing.prompt().filter(|&it| it != Prompt::NextRound) else {
        // Only before play is everybody asked at once.
        if board.i_am_seated() && board.waiting_for.len() == taoyuan_mahjong::SEATS && !board.view.settled {
            prompt::banner(ctx, &layout.furniture, tr!(scene.words, "mahjong-others"));
        }
        return Ok(());
    };
    match waits::shown(board, &choosing) {
        [] => {
            let refusal = choosing.refusal.map(|it| scene.say().refusal(it) + "\n").unwrap_or_default();
            prompt::banner(ctx, &layout.furniture, refusal + &*scene.say().prompt(&board.view, asked));
        }
        waits => probe::fact(ctx, "waits", || scene.say().waits(&board.view, board.me, waits)),
    }
    prompt::countdown(ctx, &layout.furniture, board);
    let (pivot, at) = match asked {
        Prompt::Swap | Prompt::Void => {
            (Align2::CENTER_CENTER, egui::pos2(layout.table.center().x, layout.calls.center().y))
        }
        Prompt::Turn | Prompt::Claim(_) | Prompt::NextRound => {
            (Align2::RIGHT_CENTER, layout.calls.right_center())
        }
    };
    let name = format!("calls {:?}", (asked == Prompt::Swap, choosing.calls().len()));
    widgets::place(ctx, &name, pivot, at, |ui| ui.horizontal(|ui| buttons(ui, &scene, asked, &mut choosing)));
    Ok(())
}

fn buttons(ui: &mut Ui, scene: &Surroundings, asked: Prompt, choosing: &mut Choosing) {
    let (view, say) = (&scene.board.view, scene.say());
    for pick in choosing.calls() {
        let (name, label, fill) = match pick {
            Pick::Suit(suit) => {
                let count = view
                    .seat(scene.board.me)
                    .hand
                    .iter()
                    .filter(|&it| view.rules.suit(it) == Some(suit))
                    .count();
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
        let size = if label.chars().count() == 1 { 34.0 } else { 22.0 };
        let button =
            Button::new((egui::Atom::grow(), RichText::new(label).size(size), egui::Atom::grow())).gap(0.0);
        let button =
            button.wrap_mode(egui::TextWrapMode::Extend).min_size(vec2(78.0, 58.0)).corner_radius(29);
        let response = ui.add(button.fill(fill).stroke((2.0, palette::GOLD)));
        probe::control(&response, name);
        if response.clicked() {
            choosing.call(pick);
        }
    }
    let key = match asked {
        Prompt::Swap => "mahjong-swap",
        Prompt::Turn => "mahjong-discard",
        Prompt::Void | Prompt::Claim(_) | Prompt::NextRound => return,
    };
    if Press::new(&scene.words, key)
        .size(vec2(116.0, 46.0))
        .primary(true)
        .enabled(choosing.answer().is_some())
        .clicked(ui)
    {
        choosing.confirm();
    }
}

fn press(mut keyboard: Keyboard, board: Res<Board>, mut choosing: ResMut<Choosing>) -> Result {
    for key in keyboard.pressed()? {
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

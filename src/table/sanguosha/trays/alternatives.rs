//! Choosing among a few words: a suit, a kingdom, or what a skill is to do.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_sanguosha::Question;

use super::tray::panel;
use crate::scene::{Canvas, Hovered, Layer};
use crate::table::buttons::Button;
use crate::table::sanguosha::choosing::{Choosing, Standing, on_choice};
use crate::table::sanguosha::draft;
use crate::table::sanguosha::spots::Spot;
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings};

const MOST_ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
}

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, hovered: Res<Hovered>) {
    canvas.blank();
    // Who is to pick first is chosen with the whole draft in sight.
    let is_drafting = draft::is_on(&scene.board.view);
    let choices = choosing.laid_out();
    let most = if is_drafting { draft::bands(&scene.layout)[2] } else { scene.layout.tray() };
    let (across, width) = match choosing.prompt().map(|prompt| prompt.question) {
        Some(Question::Option) if is_drafting => (choices.len().max(1), 260.0),
        Some(Question::Option) => (choices.len().div_ceil(MOST_ROWS).max(1), 660.0),
        Some(Question::Suit | Question::Kingdom) => (choices.len().max(1), 150.0),
        _ => return,
    };
    let grid = vec2(across as f32, choices.len().div_ceil(across) as f32);
    let pitch = vec2(width, 62.0).min((most.size() - vec2(56.0, 30.0)) / grid).floor();
    let area = Rect::from_center_size(most.center(), pitch * grid);
    panel(&mut canvas, Layer::Tray, area.expand2(vec2(28.0, 15.0)));
    for (index, pick) in choices.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            area.min + pitch * vec2((index % across) as f32, (index / across) as f32),
            pitch,
        );
        let button = Button::labelled(
            format!("dialog/choice/{index}"),
            scene.narrator().pick(&scene.board.view, pick),
        );
        let standing = choosing.standing(pick);
        let button =
            button.on(Layer::Tray).primary(standing == Standing::Picked).enabled(standing.is_usable());
        button.put(&mut canvas, &hovered, Spot::Laid(pick), cell.shrink(4.0));
    }
}

//! Clicks on the table's spots, and the details that hovering or a right click shows.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_sanguosha::Role;

use super::choosing::Choosing;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Board, Surroundings, per_game};
use super::tooltips;
use crate::app::UiStep;
use crate::app::look::probe;
use crate::scene::{Act, Hovered, Touches};
use crate::table::gestures::Gestures;

const DETAILS: f32 = 380.0;

/// What a right click has pinned the details of, and where that is.
#[derive(Resource, Default)]
struct Pinned(Option<(Spot, egui::Rect)>);

/// The player's own notes on who is what.
#[derive(Resource, Default)]
pub(super) struct Guesses(pub(super) [Option<Role>; Seat::LIMIT]);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((per_game::<Pinned>, per_game::<Guesses>));
    AT_TABLE.handler(app, click);
    app.add_systems(EguiPrimaryContextPass, explain.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn click(
    (mut touches, hovered, board): (Touches, Res<Hovered>, Res<Board>),
    mut pinned: ResMut<Pinned>,
    mut choosing: ResMut<Choosing>,
    mut guesses: ResMut<Guesses>,
) {
    for (spot, act) in touches.of::<Spot>() {
        match (spot, act, spot.pick(&board, &choosing)) {
            (_, Act::RightClick, _) => {
                let is_new = pinned.0.is_none_or(|(old, _)| old != spot);
                pinned.0 = hovered.rect().filter(|_| is_new).map(|rect| (spot, rect));
            }
            (_, Act::Drag(_) | Act::Drop(_), _) => {}
            (Spot::RoleBadge(seat), ..) => {
                let guess = &mut guesses.0[seat.index()];
                let is_possible = |&role: &Role| role.side().mode() == board.view.mode && role != Role::Lord;
                let mut roles = Role::ALL.iter().copied().filter(is_possible);
                *guess = roles.find(|&role| Some(role) > *guess);
            }
            (_, _, None) => {}
            _ if choosing.draft().is_some() => {}
            (_, Act::DoubleClick, Some(pick))
                if !choosing.repeats(pick) && !matches!(spot, Spot::Skill(_)) =>
            {
                choosing.commit(&[pick])
            }
            (Spot::Laid(pick), ..) if choosing.is_the_only_way(pick) => {}
            (_, _, Some(pick)) => choosing.toggle(pick),
        }
    }
}

fn explain(
    mut contexts: EguiContexts,
    (scene, choosing, hovered): (Surroundings, Res<Choosing>, Res<Hovered>),
    (mut pinned, mut gestures): (ResMut<Pinned>, Gestures),
) -> Result {
    let ctx = contexts.ctx_mut()?.clone();
    let details = |ui: &mut egui::Ui, spot: Spot| {
        tooltips::spot(
            ui,
            &scene,
            spot,
            spot.pick(&scene.board, &choosing).map(|pick| choosing.standing(pick)),
        );
    };
    let Some((spot, rect)) = pinned.0 else {
        hovered.tip(&ctx, details);
        return Ok(());
    };
    probe::fact(&ctx, "pinned", || format!("{spot:?}"));
    let popup = egui::Popup::new("pinned".into(), ctx.clone(), rect, egui::LayerId::background());
    let shown = popup.gap(8.0).show(|ui| {
        ui.set_max_width(DETAILS);
        if let Spot::Seat(seat) | Spot::Shown(_, Some(seat)) = spot {
            gestures.seat_menu(&mut contexts, ui, &scene.board, seat);
        }
        details(ui, spot);
    });
    if ctx.input(|input| input.pointer.primary_pressed())
        && shown.is_none_or(|it| !it.response.contains_pointer())
    {
        pinned.0 = None;
    }
    Ok(())
}

//! The player's own hand: drawing it, and the pointer on it.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Result, Update};
use bevy_egui::egui::{self, Color32, Pos2, Rect, Sense, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::Part;
use taoyuan_game::Refusal;
use taoyuan_mahjong::{Mahjong, Prompt};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::layout::{LIFT, OWN_TILE};
use super::motion::{Motion, Piece};
use super::racks::{along, in_order};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette::{self, GOLD, INK, LACQUER, PAPER};
use crate::app::look::{probe, widgets};
use crate::app::{Step, UiStep};
use crate::scene::{Canvas, Layer, Plaque};
use crate::table::staged::per_game;

/// Tints a tile of the void suit, which is still to be read.
const FADED: Color32 = Color32::from_gray(185);

/// The place in the hand of the tile that is being dragged, and where it is.
#[derive(Resource, Default)]
struct Dragged(Option<(usize, Pos2)>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Mahjong, Dragged>)
        .add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
    app.add_systems(EguiPrimaryContextPass, point.in_set(UiStep::Input).in_set(AT_TABLE));
}

fn resting(scene: &Surroundings, place: usize) -> Rect {
    let me = scene.board.me;
    Rect::from_center_size(scene.layout.rack(me).at(along(scene.board.view.seat(me), place), 0.0), OWN_TILE)
}

fn draw(
    mut canvas: ResMut<Canvas>,
    mut motion: ResMut<Motion>,
    scene: Surroundings,
    choosing: Res<Choosing>,
    dragged: Res<Dragged>,
) {
    let (view, mut received) = (&scene.board.view, motion.received.clone());
    let (hand, void) = (in_order(view, scene.board.me), view.seat(scene.board.me).void);
    for (place, &tile) in hand.iter().enumerate() {
        let Some(tile) = tile else {
            canvas.draw(Layer::Hand, Part::TileBack, resting(&scene, place));
            continue;
        };
        let (is_picked, choice) = (choosing.is_picked(place), choosing.choice(tile));
        let is_hovered = choosing.hovered == Some((place, tile)) && choosing.is_open(tile);
        let lift = if is_picked { LIFT } else { 6.0 * f32::from(is_hovered) };
        let pulled_to = dragged.0.filter(|&(each, _)| each == place).map(|(_, at)| at);
        let piece = Piece::Held(tile, hand[..place].iter().filter(|&&it| it == Some(tile)).count());
        let at =
            motion.towards(piece, pulled_to.unwrap_or(resting(&scene, place).center() - vec2(0.0, lift)));
        let (rect, layer) = (
            Rect::from_center_size(at, OWN_TILE),
            if pulled_to.is_some() { Layer::Flying } else { Layer::Hand },
        );
        let tint = match choice {
            Some(choice) if choice.barred.is_some() => palette::DIMMED,
            None if void.is_some() && view.rules.suit(tile) == void => FADED,
            _ => Color32::WHITE,
        };
        let is_new = received.iter().position(|&it| it == tile).map(|at| received.remove(at)).is_some();
        if is_picked || is_new {
            canvas.glow(Layer::Lines, rect, if is_picked { GOLD } else { palette::SKY });
        }
        canvas.draw(layer, tile, rect).tint(tint);
        let mut tag = |key, fill, ink, centre| {
            let plaque = Plaque::text(tr!(scene.words, key), 14, ink).on(fill, GOLD, 9);
            canvas.draw(layer, plaque, Rect::from_center_size(centre, vec2(46.0, 19.0)));
        };
        if view.rules.is_wild(tile) {
            tag("mahjong-wild-mark", palette::AMBER, INK, rect.center_bottom() - vec2(0.0, 4.0));
        }
        if choice.is_some_and(|choice| !choice.waits.is_empty()) {
            tag("mahjong-ready", LACQUER, PAPER, rect.center_top() - vec2(0.0, 3.0));
        }
    }
}

fn point(
    mut contexts: EguiContexts,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
    mut dragged: ResMut<Dragged>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let ui = widgets::beneath(ctx, "hand");
    (choosing.hovered, dragged.0) = (None, None);
    let hand = in_order(&scene.board.view, scene.board.me);
    for (place, tile) in hand.into_iter().enumerate().filter_map(|(place, tile)| Some((place, tile?))) {
        let rect = resting(&scene, place);
        let rect = rect.with_min_y(rect.top() - if choosing.is_picked(place) { LIFT } else { 0.0 });
        let response = ui.interact(rect, egui::Id::new(("tile", place)), Sense::CLICK | Sense::DRAG);
        let state = [("picked", choosing.is_picked(place)), ("open", choosing.is_open(tile))]
            .into_iter()
            .find(|it| it.1);
        probe::control(&response, format_args!("{}/tile/{tile}/{place}", state.map_or("idle", |it| it.0)));
        choosing.hovered = response.hovered().then_some((place, tile)).or(choosing.hovered);
        let pulled_to = response
            .interact_pointer_pos()
            .filter(|_| choosing.prompt() == Some(Prompt::Turn) && choosing.is_open(tile));
        match pulled_to {
            _ if response.clicked() => choosing.click(place, tile),
            Some(at) if response.dragged_by(egui::PointerButton::Primary) => {
                choosing.pick(place, tile);
                dragged.0 = Some((place, at));
            }
            Some(at)
                if response.drag_stopped_by(egui::PointerButton::Primary) && at.y < rect.top() - LIFT =>
            {
                choosing.confirm()
            }
            _ => {}
        }
        if let Some(reason) = choosing.choice(tile).and_then(|choice| choice.barred) {
            response.on_hover_text(scene.say().refusal(Refusal::Illegal(reason)));
        }
    }
    Ok(())
}

//! The player's own hand, and the pointer on it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Rect, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Refusal;
use taoyuan_mahjong::{Mahjong, Prompt, suggest_swap};
use taoyuan_words::tr;

use super::choosing::{Choosing, Held, on_choice, places_of};
use super::layout::{LIFT, OWN_TILE};
use super::motion::{Place, Received};
use super::racks::{along, in_order, lit, wear_tile};
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use crate::app::look::palette::{self, GOLD, INK, LACQUER, PAPER};
use crate::app::{Step, UiStep};
use crate::scene::{Act, Canvas, Hovered, Layer, Plaque, Pose, Touches};
use crate::table::staged::per_game;

/// Tints a tile of the void suit, which is still to be read.
const FADED: Color32 = Color32::from_gray(185);

/// The place in the hand of the tile that is being dragged, and where it is.
#[derive(Resource, Default)]
struct Dragged(Option<(usize, Pos2)>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Mahjong, Dragged>);
    AT_TABLE.zone(app, draw.run_if(on_choice.or_eager(resource_changed::<Dragged>)));
    app.add_systems(Update, suggest.after(Step::Point).before(Step::Answer).in_set(AT_TABLE));
    AT_TABLE.handler(app, point.run_if(|link: Option<Res<Link>>| link.is_some_and(|it| !it.is_replay())));
    app.add_systems(EguiPrimaryContextPass, say_why_not.in_set(UiStep::Panels).in_set(AT_TABLE));
}

fn resting(scene: &Surroundings, place: usize) -> Rect {
    let me = scene.board.me;
    Rect::from_center_size(scene.layout.rack(me).at(along(scene.board.view.seat(me), place), 0.0), OWN_TILE)
}

fn draw(
    mut canvas: Canvas,
    (scene, choosing, hovered): (Surroundings, Res<Choosing>, Res<Hovered>),
    dragged: Res<Dragged>,
    received: Res<Received>,
) {
    canvas.blank();
    let (view, me, mut received) = (&scene.board.view, scene.board.me, received.0.clone());
    let (hand, void) = (in_order(view, me), view.seat(me).void);
    let advised = choosing.advised_places(&hand);
    for (place, &tile) in hand.iter().enumerate() {
        let rest = resting(&scene, place);
        let Some(tile) = tile else {
            wear_tile(
                canvas.piece(Place::Standing(me, place), Layer::Hand, Pose::at(rest.center())),
                None,
                OWN_TILE,
            );
            continue;
        };
        let (is_picked, is_open, choice) =
            (choosing.is_picked(place), choosing.is_open(tile), choosing.choice(tile));
        let is_hovered = hovered.get() == Some(Held(place, tile));
        let lift = if is_picked { LIFT } else { 6.0 * f32::from(is_hovered && is_open) };
        let state =
            [("picked", is_picked), ("open", is_open)].into_iter().find(|it| it.1).map_or("idle", |it| it.0);
        canvas
            .spot(Held(place, tile), Layer::Hand, rest.with_min_y(rest.top() - lift))
            .named(format!("{state}/tile/{tile}/{place}"));

        let pulled_to = dragged.0.filter(|&(each, _)| each == place).map(|(_, at)| at);
        let key = Place::Held(tile, hand[..place].iter().filter(|&&it| it == Some(tile)).count());
        let layer = if pulled_to.is_some() { Layer::Flying } else { Layer::Hand };
        let piece = canvas.piece(key, layer, Pose::at(pulled_to.unwrap_or(rest.center() - vec2(0.0, lift))));
        let tint = match choice {
            Some(choice) if choice.barred.is_some() => palette::DIMMED,
            None if void.is_some() && view.rules.suit(tile) == void => FADED,
            _ => lit(
                Some(tile),
                choosing.in_mind(&hovered).filter(|_| hovered.rect().is_some() && !is_hovered && !is_picked),
            ),
        };
        let is_new = received.iter().position(|&it| it == tile).map(|at| received.remove(at)).is_some();
        if is_picked || is_new {
            piece.glow(OWN_TILE, if is_picked { GOLD } else { palette::SKY });
        }
        wear_tile(piece, Some(tile), OWN_TILE).tint(tint);
        let rect = piece.rect(OWN_TILE);
        let mut tag = |key, fill, ink, centre| {
            piece.draw(
                Plaque::text(tr!(scene.words, key), 14, ink).on(fill, GOLD, 9),
                Rect::from_center_size(centre, vec2(46.0, 19.0)),
            );
        };
        if view.rules.is_wild(tile) {
            tag("mahjong-wild-mark", palette::AMBER, INK, rect.center_bottom() - vec2(0.0, 4.0));
        }
        if advised.contains(&place) {
            tag("hint", palette::SKY, INK, rect.center_bottom() + vec2(0.0, 11.0));
        }
        if choice.is_some_and(|choice| !choice.waits.is_empty()) {
            tag("mahjong-ready", LACQUER, PAPER, rect.center_top() - vec2(0.0, 3.0));
        }
    }
}

/// Picks the tiles that a hint gives up, or else the three that a bot would swap, for the player to confirm or to change.
fn suggest(board: Res<Board>, mut choosing: ResMut<Choosing>) {
    if choosing.has_suggested || choosing.advised().is_none() && choosing.prompt() != Some(Prompt::Swap) {
        return;
    }
    choosing.has_suggested = true;
    let (hand, held) = (in_order(&board.view, board.me), board.view.seat(board.me).hand);
    let places = match choosing.advised() {
        Some(_) => choosing.advised_places(&hand),
        None => places_of(suggest_swap(&board.view.rules, held).into_iter().flatten(), &hand),
    };
    for place in places {
        hand[place].into_iter().for_each(|tile| choosing.pick(place, tile));
    }
}

fn point(
    mut touches: Touches,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
    mut dragged: ResMut<Dragged>,
) {
    for (Held(place, tile), act) in touches.of() {
        let may_pull = choosing.prompt() == Some(Prompt::Turn) && choosing.is_open(tile);
        dragged.0 = None;
        match act {
            Act::Click | Act::DoubleClick => choosing.click(place, tile),
            Act::Drag(at) if may_pull => {
                choosing.pick(place, tile);
                dragged.0 = Some((place, at));
            }
            Act::Drop(at) if may_pull && at.y < resting(&scene, place).top() - LIFT => choosing.confirm(),
            Act::Drag(_) | Act::Drop(_) | Act::RightClick => {}
        }
    }
}

fn say_why_not(
    mut contexts: EguiContexts,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
) -> Result {
    if let Some(reason) = hovered.get().and_then(|Held(_, tile)| choosing.choice(tile)?.barred) {
        hovered.tip(contexts.ctx_mut()?, |ui, _: Held| {
            _ = ui.label(scene.say().refusal(Refusal::Illegal(reason)))
        });
    }
    Ok(())
}

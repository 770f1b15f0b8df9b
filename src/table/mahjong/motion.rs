//! Hands tiles on as events move them, so that each is one object from the wall to a hand to a river to a meld.

use bevy::prelude::*;
use taoyuan_game::Seat;
use taoyuan_mahjong::{Event, Mahjong, Source, Tile};

use super::layout::RACK;
use super::surroundings::{AT_TABLE, Shown, Surroundings};
use super::wall;
use crate::app::Step;
use crate::scene::{Cues, Pose};
use crate::table::staged::per_game;

/// The key of a tile's piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Place {
    /// One of the copies of a tile in the player's own hand.
    Held(Tile, usize),
    /// By its place in another seat's hand.
    Standing(Seat, usize),
    Discard(Seat, usize),
    /// One of a meld's copies. The first is the one that was claimed.
    Meld(Tile, usize),
    /// By how many wins the seat had before it.
    Winning(Seat, usize),
    Flower(Tile),
}

/// The tiles that have just come in a swap.
#[derive(Resource, Default)]
pub(super) struct Received(pub(super) Vec<Tile>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Mahjong, Received>);
    app.add_systems(Update, launch.in_set(Step::React).in_set(AT_TABLE).run_if(on_message::<Shown>));
}

fn launch(
    mut shown: MessageReader<Shown>,
    mut cues: ResMut<Cues>,
    mut received: ResMut<Received>,
    scene: Surroundings,
) {
    let (layout, view, me) = (&*scene.layout, &scene.board.view, scene.board.me);
    let copies = |tile| usize::from(view.seat(me).hand.count(tile));
    let size = |seat| usize::from(view.seat(seat).hand_size);
    // The piece of a tile that has just left a hand, if `others` more went with it.
    let left = |seat, tile, others| match seat == me && !view.seat(me).hand.is_empty() {
        true => Place::Held(tile, copies(tile) + others),
        false => Place::Standing(seat, size(seat) + others),
    };
    let river_end = |seat| Place::Discard(seat, view.seat(seat).discards.len());
    let standing = view.wall_standing();
    let from_wall = |tile: u8| {
        let (at, side) = wall::place(&scene, tile.into());
        Pose::at(at).turned(side.angle()).scaled(0.6)
    };
    for event in shown.read().map(|it| &it.0) {
        let mut send = |place, from, delay| _ = cues.launch(place, from, from, delay);
        match *event {
            Event::Dealt { seat, tiles } | Event::Exchanged { seat, got: tiles, .. }
                if seat == me && !tiles.is_empty() =>
            {
                let is_swap = matches!(event, Event::Exchanged { .. });
                received.0 = tiles.iter().filter(|_| is_swap).collect();
                let from =
                    if is_swap { Pose::at(layout.compass.center()) } else { from_wall(standing.start) };
                let last = |tile| copies(tile).saturating_sub(tiles.count(tile).into())..copies(tile);
                let places =
                    tiles.kinds().flat_map(|tile| last(tile).map(move |copy| Place::Held(tile, copy)));
                places.enumerate().for_each(|(index, place)| send(place, from, 0.03 * index as f32));
            }
            Event::Dealt { seat, .. } => {
                (0..size(seat)).for_each(|index| {
                    send(Place::Standing(seat, index), from_wall(standing.start), 0.03 * index as f32)
                });
            }
            Event::Drew { seat, tile, from_back } => {
                let held =
                    tile.filter(|_| seat == me).map(|tile| Place::Held(tile, copies(tile).saturating_sub(1)));
                let from = from_wall(if from_back { standing.end } else { standing.start.saturating_sub(1) });
                send(held.unwrap_or(Place::Standing(seat, size(seat).saturating_sub(1))), from, 0.0);
            }
            Event::Discarded { seat, tile } => {
                received.0.clear();
                cues.pass(
                    left(seat, tile, 0),
                    Place::Discard(seat, view.seat(seat).discards.len().saturating_sub(1)),
                );
            }
            Event::FlowerLaid { seat, tile } => {
                send(Place::Flower(tile), Pose::at(layout.rack(seat).at(RACK - 1.0, 0.0)), 0.0)
            }
            Event::Punged { seat, tile, from } => {
                cues.pass(river_end(from), Place::Meld(tile, 0));
                (0..2).for_each(|copy| cues.pass(left(seat, tile, copy), Place::Meld(tile, copy + 1)));
            }
            Event::Konged { seat, tile, .. } => {
                send(Place::Meld(tile, 3), Pose::at(layout.spotlight(seat).center()).scaled(2.5), 0.0)
            }
            Event::Won { source, ref winners, .. } => {
                for &(seat, _) in winners {
                    let place = Place::Winning(seat, view.seat(seat).wins.len().saturating_sub(1));
                    let at = match source {
                        Source::Discard(from) => layout.river(from, view.seat(from).discards.len()),
                        Source::Kong(_) | Source::Draw => layout.spotlight(seat).center(),
                    };
                    send(place, Pose::at(at).scaled(2.5), 0.35);
                }
            }
            Event::RoundBegan { .. }
            | Event::Swapped { .. }
            | Event::Exchanged { .. }
            | Event::VoidNamed { .. }
            | Event::KongOffered { .. }
            | Event::Paid { .. }
            | Event::WaitsChanged { .. }
            | Event::WallExhausted
            | Event::RoundEnded { .. }
            | Event::Conceded { .. }
            | Event::MatchEnded { .. } => {}
        }
    }
}

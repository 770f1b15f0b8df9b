//! Tiles on their way to where they belong.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};
use taoyuan_game::Seat;
use taoyuan_mahjong::{Event, Kong, Mahjong, Source, Tile};

use super::layout::RACK;
use super::surroundings::{AT_TABLE, Shown, Surroundings};
use crate::app::Step;
use crate::table::glides::Glides;
use crate::table::staged::per_game;
use crate::table::tempo::Tempo;

/// Something that moves as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    /// One of the copies of a tile in the player's own hand.
    Held(Tile, usize),
    /// Another seat's concealed tiles.
    Hand(Seat),
    Drawn(Seat),
    Discard(Seat, usize),
    Meld(Tile),
    Winning(Seat),
    Flower(Tile),
}

#[derive(Resource, Default)]
pub(super) struct Motion {
    glides: Glides<Piece>,
    /// The tiles that have just come in a swap.
    pub(super) received: Vec<Tile>,
}

impl Motion {
    pub(super) fn towards(&mut self, piece: Piece, goal: Pos2) -> Pos2 {
        self.glides.towards(piece, goal)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Mahjong, Motion>)
        .add_systems(Update, launch.in_set(Step::React).in_set(AT_TABLE));
}

fn launch(
    mut shown: MessageReader<Shown>,
    mut motion: ResMut<Motion>,
    scene: Surroundings,
    tempo: Res<Tempo>,
    time: Res<Time<Real>>,
) {
    let Motion { glides, received } = &mut *motion;
    glides.pace(12.0, &tempo, &time);
    let places = &mut glides.places;
    let (layout, view, me) = (&*scene.layout, &scene.board.view, scene.board.me);
    let (wall, rack) = (layout.compass.center(), |seat| layout.rack(seat).at(RACK * 0.7, 0.0));
    let river_end = |seat| layout.river(seat, view.seat(seat).discards.len());
    let copies = |tile| usize::from(view.seat(me).hand.count(tile));
    // The first round is dealt before anybody sits down.
    if scene.board.is_added() && view.seats().all(|(_, it)| it.discards.is_empty() && it.melds.is_empty()) {
        let held = view
            .seat(me)
            .hand
            .kinds()
            .flat_map(|tile| (0..copies(tile)).map(move |copy| Piece::Held(tile, copy)));
        places.extend(held.chain(view.seats().map(|(seat, _)| Piece::Hand(seat))).map(|piece| (piece, wall)));
    }
    for event in shown.read().map(|it| &it.0) {
        let launches = match *event {
            Event::RoundBegan { .. } => {
                places.clear();
                continue;
            }
            Event::Dealt { seat, tiles } | Event::Exchanged { seat, got: tiles, .. } if seat == me => {
                *received = tiles.iter().filter(|_| matches!(event, Event::Exchanged { .. })).collect();
                let last = |tile| copies(tile).saturating_sub(tiles.count(tile).into())..copies(tile);
                tiles
                    .kinds()
                    .flat_map(|tile| last(tile).map(move |copy| (Piece::Held(tile, copy), wall)))
                    .collect()
            }
            Event::Dealt { seat, .. } => vec![(Piece::Hand(seat), wall)],
            Event::Drew { seat, tile: Some(tile), .. } if seat == me => {
                vec![(
                    Piece::Held(tile, copies(tile).saturating_sub(1)),
                    layout.rack(me).at(RACK - 1.0, 150.0),
                )]
            }
            Event::Drew { seat, .. } => {
                vec![(Piece::Drawn(seat), layout.rack(seat).at(RACK - 1.0, 0.0) - vec2(0.0, 50.0))]
            }
            Event::Discarded { seat, tile } => {
                received.clear();
                let held = (seat == me).then(|| places.remove(&Piece::Held(tile, copies(tile)))).flatten();
                vec![(
                    Piece::Discard(seat, view.seat(seat).discards.len().saturating_sub(1)),
                    held.unwrap_or(rack(seat)),
                )]
            }
            Event::FlowerLaid { seat, tile } => vec![(Piece::Flower(tile), rack(seat))],
            Event::Punged { tile, from, .. } => vec![(Piece::Meld(tile), river_end(from))],
            Event::Konged { seat, tile, kong } => {
                vec![(
                    Piece::Meld(tile),
                    if kong == Kong::Direct { wall } else { layout.spotlight(seat).center() },
                )]
            }
            Event::Won { source: Source::Discard(from) | Source::Kong(from), ref winners, .. } => {
                winners.iter().map(|&(seat, _)| (Piece::Winning(seat), river_end(from))).collect()
            }
            Event::Swapped { .. }
            | Event::Exchanged { .. }
            | Event::VoidNamed { .. }
            | Event::KongOffered { .. }
            | Event::Won { .. }
            | Event::Paid { .. }
            | Event::WaitsChanged { .. }
            | Event::WallExhausted
            | Event::RoundEnded { .. }
            | Event::Conceded { .. }
            | Event::MatchEnded { .. } => continue,
        };
        places.extend(launches);
    }
}

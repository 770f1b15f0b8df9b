//! Draws every seat's melds and winning tile, and the other seats' hands.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Update};
use bevy_egui::egui::{Pos2, Rect};
use taoyuan_art::Part;
use taoyuan_game::Seat;
use taoyuan_mahjong::{Kong, SeatView, Tile, View};

use super::layout::{RACK, Rack};
use super::motion::{Motion, Piece};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::palette;
use crate::scene::{Art, Canvas, Layer};

/// How large a melded tile is beside one in the hand.
const MELDED: f32 = 0.86;
/// The gap before a tile that has just come, in tiles.
pub(super) const APART: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

/// The concealed tiles as they stand: wild ones first, the void suit last, and after that the one just drawn.
/// Hidden tiles are `None`.
pub(super) fn in_order(view: &View, seat: Seat) -> Vec<Option<Tile>> {
    let own = view.seat(seat);
    let mut tiles: Vec<Tile> = own.drawn.map_or(own.hand, |tile| own.hand.without(tile)).iter().collect();
    tiles.sort_by_key(|&tile| {
        (!view.rules.is_wild(tile), own.void.is_some() && view.rules.suit(tile) == own.void)
    });
    let known = tiles.into_iter().chain(own.drawn).map(Some);
    known.chain(std::iter::repeat(None)).take(own.hand_size.min(14).into()).collect()
}

/// How far along its rack the tile at this place in a hand stands.
pub(super) fn along(own: &SeatView, place: usize) -> f32 {
    let is_apart = place + 1 == usize::from(own.hand_size)
        && own.must_discard()
        && (own.drawn.is_some() || own.hand.is_empty());
    (3 * own.melds.len().min(4) + place) as f32 + if is_apart { APART } else { 0.0 }
}

fn draw(mut canvas: ResMut<Canvas>, mut motion: ResMut<Motion>, scene: Surroundings) {
    let view = &scene.board.view;
    for (seat, own) in view.seats() {
        let rack = scene.layout.rack(seat);
        let mut put = |tile: Option<Tile>, at: Pos2, scale: f32| {
            let art = tile.map_or(Art::from(Part::TileBack), Art::from);
            canvas.draw(Layer::Seats, art, Rect::from_center_size(at, rack.tile * scale)).turn(rack.angle);
        };
        draw_melds(own, rack, &mut motion, &mut put);
        if seat != scene.board.me {
            let shift =
                motion.towards(Piece::Hand(seat), rack.at(RACK / 2.0, 0.0)) - rack.at(RACK / 2.0, 0.0);
            for (place, tile) in in_order(view, seat).into_iter().enumerate() {
                let at = rack.at(along(own, place), 0.0);
                put(
                    tile,
                    if along(own, place) > 13.0 {
                        motion.towards(Piece::Drawn(seat), at)
                    } else {
                        at + shift
                    },
                    1.0,
                );
            }
        }
        if let Some(win) = &own.win {
            let at = motion.towards(Piece::Winning(seat), rack.at(13.0 + APART, 0.0));
            put(Some(win.tile), at, 1.0);
            let size = if rack.angle == 0.0 { rack.tile } else { rack.tile.yx() };
            canvas.glow(Layer::Backdrop, Rect::from_center_size(at, size), palette::FLAME);
        }
    }
}

/// A kong's fourth tile lies on the middle one. Of a concealed kong, only that one is face up.
fn draw_melds(
    own: &SeatView,
    rack: Rack,
    motion: &mut Motion,
    put: &mut impl FnMut(Option<Tile>, Pos2, f32),
) {
    let sunk = -rack.tile.y * (1.0 - MELDED) / 2.0;
    for (index, meld) in own.melds.iter().take(4).enumerate() {
        let middle = 3.0 * index as f32 + MELDED;
        let shift = motion.towards(Piece::Meld(meld.tile), rack.at(middle, sunk)) - rack.at(middle, sunk);
        for step in [-MELDED, 0.0, MELDED] {
            put(
                (meld.kong != Some(Kong::Concealed)).then_some(meld.tile),
                rack.at(middle + step, sunk) + shift,
                MELDED,
            );
        }
        if meld.kong.is_some() {
            put(Some(meld.tile), rack.at(middle, sunk + rack.tile.y * 0.24) + shift, MELDED);
        }
    }
}

//! Every seat's melds and winning tiles, and the other seats' hands.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Color32, Pos2, Vec2};
use taoyuan_art::Part;
use taoyuan_game::Seat;
use taoyuan_mahjong::{Kong, SeatView, Tile, View};

use super::choosing::{Choosing, on_choice};
use super::layout::RACK;
use super::motion::Place;
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::palette;
use crate::scene::{Art, Canvas, Hovered, Layer, Picture, Piece, Plaque, Pose};

/// How large a melded tile is beside one in the hand.
const MELDED: f32 = 0.86;
/// How wide a winning tile is that has been set aside, and how many lie side by side before they pile up.
const SET_ASIDE: f32 = 26.0;
const ASIDE_IN_A_ROW: usize = 8;
/// The gap before a tile that has just come, in tiles.
pub(super) const APART: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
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

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, hovered: Res<Hovered>) {
    canvas.blank();
    let (view, in_mind) = (&scene.board.view, choosing.in_mind(&hovered));
    for (seat, own) in view.seats() {
        let rack = scene.layout.rack(seat);
        let mut put = |place: Place, tile: Option<Tile>, at: Pos2, scale: f32| {
            let piece = canvas.piece(place, Layer::Seats, Pose::at(at).turned(rack.angle).scaled(scale));
            if matches!(place, Place::Winning(..)) {
                piece.glow(rack.tile, palette::FLAME);
            }
            wear_tile(piece, tile, rack.tile).tint(lit(tile, in_mind));
        };
        // A kong's fourth tile lies on the middle one. Of a concealed kong, only that one is face up.
        let sunk = -rack.tile.y * (1.0 - MELDED) / 2.0;
        for (index, meld) in own.melds.iter().take(4).enumerate() {
            for (copy, step) in [0.0, 1.0, 2.0, 1.0].into_iter().take(meld.size().into()).enumerate() {
                let at = rack.at(
                    3.0 * index as f32 + MELDED * step,
                    sunk + if copy == 3 { rack.tile.y * 0.24 } else { 0.0 },
                );
                put(
                    Place::Meld(meld.tile, copy),
                    (copy == 3 || meld.kong != Some(Kong::Concealed)).then_some(meld.tile),
                    at,
                    MELDED,
                );
            }
        }
        for (place, tile) in in_order(view, seat).into_iter().enumerate().filter(|_| seat != scene.board.me) {
            put(Place::Standing(seat, place), tile, rack.at(along(own, place), 0.0), 1.0);
        }
        // Whoever plays on after winning needs the end of the rack, so their winning tiles lie in front of it.
        let plays_on = view.is_locked(seat);
        for (index, win) in own.wins.iter().enumerate() {
            let scale = if plays_on { SET_ASIDE / rack.tile.x } else { 1.0 };
            let aside = rack.at(
                RACK - 1.0 - (index % ASIDE_IN_A_ROW) as f32 * scale,
                (rack.tile.y + rack.tile.y * scale) / 2.0 + 2.0,
            );
            put(
                Place::Winning(seat, index),
                Some(win.tile),
                if plays_on { aside } else { rack.at(13.0 + APART, 0.0) },
                scale,
            );
        }
    }
}

/// A tile with its shadow. A hidden one is `None`.
pub(super) fn wear_tile(piece: &mut Piece, tile: Option<Tile>, size: Vec2) -> &mut Picture {
    let shadow = Plaque::plate(Color32::BLACK, Color32::TRANSPARENT, 5);
    piece.wear(shadow, size + Vec2::splat(4.0)).opacity(0.35);
    piece.wear(tile.map_or(Art::from(Part::TileBack), Art::from), size)
}

/// The copies of the tile that the player is thinking of stand out.
pub(super) fn lit(tile: Option<Tile>, in_mind: Option<Tile>) -> Color32 {
    if tile.is_some() && tile == in_mind { palette::SKY } else { Color32::WHITE }
}

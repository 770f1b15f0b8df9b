//! Where everything on the table goes.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use taoyuan_game::Seat;
use taoyuan_mahjong::SEATS;

use super::surroundings::{AT_TABLE, Board};
use crate::app::Step;
use crate::app::look::Stage;
use crate::table::staged::Furniture;

const PANEL: f32 = 236.0;
pub(super) const OWN_TILE: Vec2 = vec2(66.0, 92.0);
pub(super) const RIVER_TILE: Vec2 = vec2(35.0, 49.0);
pub(super) const FLOWER: Vec2 = vec2(25.0, 35.0);
pub(super) const WALL_TILE: Vec2 = vec2(24.0, 34.0);
/// A river has room for three rows of this many.
const RIVER_ROW: usize = 10;
const PLATE: Vec2 = vec2(100.0, 106.0);
/// How far a picked tile rises from the hand.
pub(super) const LIFT: f32 = 18.0;
/// The longest that a rack gets, in tiles: fourteen, with gaps.
pub(super) const RACK: f32 = 14.6;

/// Anticlockwise, as turns go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Bottom,
    Right,
    Top,
    Left,
}

impl Side {
    /// How tiles are turned, to face whoever sits here.
    pub(super) fn angle(self) -> f32 {
        [0.0, -FRAC_PI_2, PI, FRAC_PI_2][self as usize]
    }

    /// From this side's own rightwards and outwards to the screen's.
    fn turn(self, offset: Vec2) -> Vec2 {
        [offset, offset.rot90(), -offset, -offset.rot90()][self as usize]
    }

    fn is_level(self) -> bool {
        matches!(self, Self::Bottom | Self::Top)
    }
}

/// The line along which a seat's tiles stand.
#[derive(Clone, Copy)]
pub(super) struct Rack {
    middle: Pos2,
    pub(super) tile: Vec2,
    /// How its tiles are turned.
    pub(super) angle: f32,
}

impl Rack {
    /// The middle of a tile that starts this many tiles along, and is raised by this much.
    pub(super) fn at(self, along: f32, raised: f32) -> Pos2 {
        let forward = Vec2::angled(self.angle);
        self.middle + forward * (along + 0.5 - RACK / 2.0) * self.tile.x + forward.rot90() * raised
    }
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Layout {
    me: Seat,
    /// All that is left of the side panel.
    pub(super) table: Rect,
    /// The winds, the round and the tiles left.
    pub(super) compass: Rect,
    pub(super) furniture: Furniture,
    /// The buttons for a claim end at its right.
    pub(super) calls: Rect,
    pub(super) hint: Rect,
    /// The buttons for the swap and the void suit. Nothing has been discarded yet, so they lie on the rivers.
    pub(super) opening: Rect,
}

impl Layout {
    fn new(stage: Vec2, me: Seat) -> Self {
        let table = Rect::from_min_size(Pos2::ZERO, stage - vec2(PANEL + 12.0, 0.0));
        let (centre, floor) = (table.center().x, stage.y - OWN_TILE.y - LIFT - 14.0);
        let band = |half: f32, top, bottom| {
            Rect::from_x_y_ranges(centre - half..=centre + half, floor - top..=floor - bottom)
        };
        let calls =
            Rect::from_min_max(pos2(centre + 184.0, floor - 116.0), pos2(table.right() - 16.0, floor - 56.0));
        let compass = Rect::from_center_size(pos2(centre, floor / 2.0), vec2(200.0, 160.0));
        let furniture = Furniture {
            panel: Rect::from_min_max(pos2(table.right() + 4.0, 8.0), stage.to_pos2() - Vec2::splat(8.0)),
            prompt: band(430.0, 56.0, 8.0),
            standby: calls.with_min_y(calls.top() + 14.0),
            viewer: pos2(centre, floor),
        };
        let opening = Rect::from_center_size(compass.center() + vec2(0.0, 186.0), vec2(660.0, 60.0));
        let hint = Rect::from_min_size(pos2(centre - 184.0 - 96.0, calls.top() + 14.0), vec2(90.0, 40.0));
        Self { me, table, compass, furniture, calls, hint, opening }
    }

    pub(super) fn side(&self, seat: Seat) -> Side {
        [Side::Bottom, Side::Right, Side::Top, Side::Left][(seat.index() + SEATS - self.me.index()) % SEATS]
    }

    pub(super) fn plate(&self, seat: Seat) -> Rect {
        let (room, level) =
            (self.table.shrink2(PLATE / 2.0 + Vec2::splat(10.0)), self.compass.center().y - 30.0);
        let centre = match self.side(seat) {
            Side::Bottom => room.left_bottom(),
            Side::Right => pos2(room.right(), level),
            Side::Top => pos2(self.table.center().x + 330.0, room.top()),
            Side::Left => pos2(room.left(), level),
        };
        Rect::from_center_size(centre, PLATE)
    }

    pub(super) fn rack(&self, seat: Seat) -> Rack {
        let (centre, plate, small) = (self.compass.center(), self.plate(seat), vec2(30.0, 42.0));
        let (middle, tile) = match self.side(seat) {
            Side::Bottom => (pos2(self.table.center().x + 56.0, plate.bottom() - OWN_TILE.y / 2.0), OWN_TILE),
            Side::Right => (pos2(plate.left() - 29.0, centre.y), small),
            Side::Top => (pos2(centre.x, 44.0), RIVER_TILE),
            Side::Left => (pos2(plate.right() + 29.0, centre.y), small),
        };
        Rack { middle, tile, angle: self.side(seat).angle() }
    }

    pub(super) fn riverbed(&self, seat: Seat) -> Rect {
        let (side, size) = (self.side(seat), RIVER_TILE * vec2(RIVER_ROW as f32, 3.0));
        let out = if side.is_level() { 84.0 } else { 184.0 };
        Rect::from_center_size(
            self.compass.center() + side.turn(vec2(0.0, out + size.y / 2.0)),
            side.turn(size).abs(),
        )
    }

    /// The middle of a seat's discard.
    pub(super) fn river(&self, seat: Seat, index: usize) -> Pos2 {
        let place =
            vec2((index % RIVER_ROW) as f32 - (RIVER_ROW - 1) as f32 / 2.0, (index / RIVER_ROW) as f32 - 1.0);
        self.riverbed(seat).center() + self.side(seat).turn(place * RIVER_TILE)
    }

    /// One of the wall's stacks, counted clockwise from the first seat's right hand, and the side that it is on.
    pub(super) fn stack(&self, index: usize, stacks: usize) -> (Pos2, Side) {
        let along = stacks.div_ceil(SEATS).max(1);
        let side = self.side(Seat::new((SEATS - index / along % SEATS) % SEATS).unwrap_or(Seat::FIRST));
        let offset = vec2(
            ((along - 1) as f32 / 2.0 - (index % along) as f32) * WALL_TILE.x,
            if side.is_level() { 251.0 } else { 362.0 },
        );
        (self.compass.center() + side.turn(offset), side)
    }

    pub(super) fn flower(&self, seat: Seat, index: usize) -> Pos2 {
        let (plate, place) =
            (self.plate(seat), FLOWER * vec2((index % 4) as f32 + 0.5, (index / 4) as f32 + 0.5));
        match self.side(seat) {
            Side::Bottom => plate.left_top() + vec2(place.x, -place.y - 14.0),
            Side::Top => plate.right_top() + place + vec2(12.0, 0.0),
            Side::Right | Side::Left => plate.left_bottom() + place + vec2(0.0, 12.0),
        }
    }

    /// Where a seat's calls and takings are shown.
    pub(super) fn spotlight(&self, seat: Seat) -> Rect {
        let away = [vec2(0.0, 190.0), vec2(300.0, 0.0), vec2(0.0, -210.0), vec2(-300.0, 0.0)]
            [self.side(seat) as usize];
        Rect::from_center_size(self.compass.center() + away, vec2(120.0, 90.0))
    }
}

pub(super) fn plugin(app: &mut App) {
    let stage = app.world().resource::<Stage>().size;
    app.insert_resource(Layout::new(stage, Seat::FIRST))
        .add_systems(Update, measure.in_set(AT_TABLE).before(Step::Point));
}

fn measure(
    stage: Res<Stage>,
    board: Res<Board>,
    mut layout: ResMut<Layout>,
    mut furniture: ResMut<Furniture>,
) {
    layout.set_if_neq(Layout::new(stage.size, board.me));
    furniture.set_if_neq(layout.furniture);
}

#[cfg(test)]
mod tests {
    use taoyuan_game::SeatSet;

    use super::*;

    #[test]
    fn nothing_overlaps_or_is_cut_off_at_any_size_with_thirty_discards_and_eight_flowers_each() {
        for (width, height) in [(1024, 640), (1024, 768), (1280, 720), (2560, 1080), (1080, 1920)] {
            let stage = Stage::new(width as f32, height as f32, 1.0);
            let l = Layout::new(stage.size, Seat::FIRST);
            let mut parts = vec![l.furniture.panel, l.furniture.prompt, l.compass, l.calls, l.hint];
            for seat in SeatSet::table(SEATS).iter() {
                let (rack, span) =
                    (l.rack(seat), |a, b, size: Vec2| Rect::from_two_pos(a, b).expand2(size / 2.0));
                parts.extend([
                    l.plate(seat),
                    span(
                        rack.at(0.0, 0.0),
                        rack.at(RACK - 1.0, 0.0),
                        if l.side(seat).is_level() { rack.tile } else { rack.tile.yx() },
                    ),
                    l.riverbed(seat),
                    span(l.flower(seat, 0), l.flower(seat, 7), FLOWER),
                ]);
            }
            for first in [0, 15, 30, 45] {
                let [(from, side), (to, _)] = [first, first + 14].map(|stack| l.stack(stack, 60));
                parts.push(Rect::from_two_pos(from, to).expand2(side.turn(WALL_TILE).abs() / 2.0));
            }
            let rivers = Vec::from_iter(SeatSet::table(SEATS).iter().map(|seat| l.riverbed(seat)));
            for part in parts.iter().filter(|&part| !rivers.contains(part)) {
                assert!(!l.opening.intersects(*part), "{width}x{height}: the first buttons are on {part}");
            }
            assert!(l.calls.contains_rect(l.furniture.standby));
            for (at, part) in parts.iter().enumerate() {
                assert!(stage.rect().contains_rect(*part), "{width}x{height}: {part} is off the stage");
                for other in &parts[..at] {
                    assert!(!part.shrink(0.1).intersects(*other), "{width}x{height}: {part} is on {other}");
                }
            }
        }
    }
}

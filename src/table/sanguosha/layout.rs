//! Where everything on the table goes.

use bevy::prelude::{
    App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, SystemCondition, Update,
    resource_changed, resource_exists_and_changed,
};
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Slot, Zone};

use super::surroundings::{AT_TABLE, Board};
use crate::app::Step;
use crate::app::look::Stage;
use crate::scene::{CARD, Pose, SEAT};
use crate::table::staged::Furniture;

const DASHBOARD: f32 = 209.0;
const PANEL: f32 = 236.0;
const COUNTERS: Vec2 = vec2(84.0, 214.0);
/// How large the deck and the discard pile are beside a card in the hand.
pub(super) const STACK: f32 = 0.5;
/// How far a seat's badges stick out, and the height of a row of its icons.
const OVERHANG: f32 = 6.0;
pub(super) const TAGS: f32 = 26.0;
const TAG_ROWS: f32 = 2.0 * TAGS + 1.0;
/// How far down the seats along the top begin.
const TOP_ROW: f32 = 12.0;
/// How far down a seat its seals reach, and the most that an open hand takes beside it.
const SEALS: f32 = 32.0;
const BESIDE: f32 = 94.0;
/// How far a picked card rises from the hand.
pub(super) const LIFT: f32 = 20.0;

/// The width of a seat with two generals, where there is room for it.
const PAIR: f32 = 180.0;

/// What a mode adds to the table.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Extras {
    pub(super) pairs: bool,
    /// Which seat has the dashboard, for a player who commands a camp.
    pub(super) acting: Option<Seat>,
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Layout {
    me: Seat,
    extras: Extras,
    seats: Vec<Rect>,
    /// All above the dashboard and left of the side panel.
    pub(super) table: Rect,
    pub(super) dashboard: Rect,
    pub(super) panel: Rect,
    /// The round, the deck and the discard pile.
    pub(super) counters: Rect,
    /// The cards being resolved, with their captions.
    pub(super) middle: Rect,
    /// The prompt sits on the bottom of this.
    pub(super) prompt: Rect,
    pub(super) buttons: Rect,
    pub(super) equipment: Rect,
    pub(super) hand: Rect,
    pub(super) phases: Rect,
    pub(super) skills: Rect,
    /// How many each kingdom has.
    pub(super) muster: Rect,
}

impl Layout {
    pub(super) fn new(stage: Vec2, players: usize, me: Seat, extras: Extras) -> Self {
        let between = |left: f32, top: f32, right: f32, bottom: f32| {
            Rect::from_min_max(pos2(left, top), pos2(right, bottom))
        };
        let table = between(0.0, 0.0, stage.x - PANEL - 12.0, stage.y - DASHBOARD);
        let (floor, centre) = (table.bottom(), table.center().x);
        let (size, skills) = if extras.pairs { (vec2(PAIR, SEAT.y), 250.0) } else { (SEAT, 142.0) };
        let mine = Rect::from_min_size((stage - size - vec2(14.0, 8.0)).to_pos2(), size);
        let skills = between(mine.left() - skills, floor + 16.0, mine.left() - 14.0, stage.y - 8.0);
        let inner = size.x + 34.0;
        // A commander's icons stand above their portrait, since the dashboard may be another's.
        let panel_foot = floor - if extras.acting.is_some() { TAGS + 4.0 } else { 8.0 };
        let middle_top = (232.0 + floor - 124.0 - 178.0) / 2.0;
        let mut layout = Self {
            me,
            extras,
            seats: vec![mine; players],
            table,
            dashboard: between(0.0, floor, stage.x, stage.y),
            panel: between(table.right() + 4.0, 8.0, stage.x - 8.0, panel_foot),
            counters: Rect::from_min_size(pos2(table.right() - COUNTERS.x, 8.0), COUNTERS),
            middle: between(inner, middle_top, table.right() - inner, middle_top + 178.0),
            prompt: between(
                (centre - 430.0).max(inner),
                floor - 124.0,
                (centre + 430.0).min(table.right() - inner),
                floor - 60.0,
            ),
            buttons: between(centre - 300.0, floor - 52.0, table.right() - 10.0, floor - 10.0),
            equipment: between(12.0, floor + 45.0, 196.0, stage.y - 10.0),
            hand: between(210.0, stage.y - 4.0 - CARD.y - LIFT, skills.left() - 12.0, stage.y - 4.0),
            phases: between(skills.left() - 412.0, floor + 13.0, skills.left() - 12.0, floor + 37.0),
            skills,
            muster: between(8.0, floor - 54.0, 182.0, floor - 6.0),
        };
        let others = SeatSet::table(players).without(me).after(me);
        for (seat, rect) in others.zip(layout.places(players - 1)) {
            layout.seats[seat.index()] = rect;
        }
        layout
    }

    /// Anticlockwise from the player's right: one at the right, a row along the top, one at the left.
    fn places(&self, others: usize) -> Vec<Rect> {
        let sides = others >= 3;
        let along_top = if sides { others - 2 } else { others };
        let span = self.counters.left() - 8.0;
        let pitch = (span / along_top as f32).min(SEAT.x * 1.9);
        let width = (pitch - 2.0 * OVERHANG - 4.0).min(self.seat(self.me).width());
        let size = vec2(width, SEAT.y * (width / SEAT.x).min(1.0));
        let row_centre = self.table.center().x.min(span + 4.0 - pitch * along_top as f32 / 2.0);
        let top = |index: usize| {
            let x = row_centre + pitch * ((along_top - 1) as f32 / 2.0 - index as f32);
            Rect::from_min_size(pos2(x - size.x / 2.0, TOP_ROW), size)
        };
        let side = |x: f32| sides.then(|| Rect::from_min_size(pos2(x, self.middle.top() + 16.0), size));
        side(self.table.right() - 14.0 - size.x)
            .into_iter()
            .chain((0..along_top).map(top))
            .chain(side(18.0))
            .collect()
    }

    pub(super) fn furniture(&self) -> Furniture {
        Furniture {
            panel: self.panel,
            prompt: self.prompt,
            standby: Rect::from_x_y_ranges(self.prompt.x_range(), self.buttons.y_range()),
            viewer: pos2(self.prompt.center().x, self.buttons.bottom() + 4.0),
        }
    }

    pub(super) fn seat(&self, seat: Seat) -> Rect {
        self.seats.get(seat.index()).copied().unwrap_or(Rect::ZERO)
    }

    /// The most that a prompt may lay out, which leaves the seats, their icons and the prompt in sight.
    pub(super) fn tray(&self) -> Rect {
        let most = self.middle.expand2(vec2(0.0, 24.0));
        most.with_min_y(most.top().max(TOP_ROW + SEAT.y + OVERHANG + TAG_ROWS + 1.0))
            .with_max_y(most.bottom().min(self.prompt.top() - 4.0))
    }

    /// The room for a seat's delayed tricks and marks.
    pub(super) fn tags(&self, seat: Seat) -> Rect {
        let rect = self.seat(seat);
        match self.extras.acting {
            _ if seat != self.me => Rect::from_min_size(
                rect.left_bottom() + vec2(-4.0, OVERHANG),
                vec2(rect.width() + 8.0, TAG_ROWS),
            ),
            Some(_) => {
                Rect::from_min_size(self.panel.left_bottom() + vec2(0.0, 3.0), vec2(self.panel.width(), TAGS))
            }
            None => self.ledge(),
        }
    }

    /// The room for another seat's open hand, on the side of it that faces left or inwards.
    pub(super) fn beside(&self, seat: Seat) -> Rect {
        let rect = self.seat(seat);
        let rows = rect.top() + SEALS..=rect.bottom();
        if rect.top() > TOP_ROW && rect.center().x < self.table.center().x {
            return Rect::from_x_y_ranges(rect.right() + OVERHANG..=rect.right() + OVERHANG + BESIDE, rows);
        }
        let neighbours = self.seats.iter().filter(|it| it.top() == rect.top() && it.left() < rect.left());
        let free = neighbours.map(|it| it.right() + 3.0 * OVERHANG).fold(OVERHANG, f32::max);
        let right = rect.left() - OVERHANG;
        Rect::from_x_y_ranges(free.clamp(right - BESIDE, right)..=right, rows)
    }

    /// The top left of the dashboard.
    pub(super) fn ledge(&self) -> Rect {
        Rect::from_min_size(
            pos2(self.equipment.left(), self.dashboard.top() + 11.0),
            vec2(self.phases.left() - self.equipment.left() - 12.0, TAGS),
        )
    }

    /// A draft lies over the seats, which are empty until it is done.
    pub(super) fn draft(&self) -> Rect {
        self.table.shrink2(vec2(6.0, 2.0)).with_max_y(self.prompt.top() - 2.0)
    }

    /// One of the generals who are yet to enter for a seat at a table of two.
    pub(super) fn reserve(&self, seat: Seat, index: usize) -> Rect {
        let size = SEAT * 0.5;
        let first = if seat == self.me {
            self.muster.left_bottom() + vec2(4.0, -4.0)
        } else {
            self.seat(seat).right_bottom() + vec2(18.0, 0.0)
        };
        Rect::from_min_size(first + vec2((size.x + 6.0) * index as f32, -size.y), size)
    }

    /// One of the player's own four equipment slots.
    pub(super) fn slot(&self, slot: Slot) -> Rect {
        let pitch = (self.equipment.height() + 5.0) / 4.0;
        Rect::from_min_size(
            self.equipment.min + vec2(0.0, pitch * slot as usize as f32),
            vec2(self.equipment.width(), pitch - 5.0),
        )
    }

    /// Where cards fly to and from, and how large they are there.
    pub(super) fn anchor(&self, zone: Zone) -> Pose {
        let acting = self.extras.acting.unwrap_or(self.me);
        let (at, scale) = match zone {
            Zone::Deck => (self.counters.center_top() + vec2(0.0, 70.0), STACK),
            Zone::Discard => (self.counters.center_top() + vec2(0.0, 166.0), STACK),
            Zone::Processing => (self.middle.center(), 1.0),
            Zone::Hand(seat) if seat == acting => (self.hand.center(), 1.0),
            Zone::Equipment(seat) if seat == acting => (self.equipment.center(), 0.6),
            Zone::Judgement(seat) | Zone::Pile(seat, _) => {
                (self.tags(seat).left_top() + vec2(50.0, 13.0), 0.3)
            }
            Zone::Hand(seat) | Zone::Equipment(seat) => (self.seat(seat).center(), 0.6),
        };
        Pose::at(at).scaled(scale)
    }
}

/// How far apart to set `count` things of this width, so that they fit in `room`, overlapping if they must.
pub(super) fn pitch(count: usize, width: f32, gap: f32, room: f32) -> f32 {
    (width + gap).min((room - width) / (count.max(2) - 1) as f32)
}

pub(super) fn plugin(app: &mut App) {
    let stage = app.world().resource::<Stage>().size;
    let is_stale = resource_changed::<Stage>.or_eager(resource_exists_and_changed::<Board>);
    app.insert_resource(Layout::new(stage, 2, Seat::FIRST, Extras::default()))
        .add_systems(Update, measure.in_set(AT_TABLE).before(Step::Point).run_if(is_stale));
}

fn measure(
    stage: Res<Stage>,
    board: Res<Board>,
    mut layout: ResMut<Layout>,
    mut furniture: ResMut<Furniture>,
) {
    let extras =
        Extras { pairs: board.view.mode.has_pairs(), acting: board.i_command().then(|| board.acting()) };
    layout.set_if_neq(Layout::new(stage.size, board.view.seats.len(), board.me, extras));
    furniture.set_if_neq(layout.furniture());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_is_cut_off_at_any_size() {
        let windows = [
            (1024, 640),
            (1024, 768),
            (1280, 720),
            (1280, 1024),
            (1600, 900),
            (2560, 1080),
            (1080, 1920),
            (3840, 2160),
        ];
        let kinds = [(false, None), (true, None), (false, Some(Seat::FIRST))];
        for (((width, height), players), (pairs, acting)) in windows
            .into_iter()
            .flat_map(|window| taoyuan_sanguosha::PLAYERS.map(move |players| (window, players)))
            .flat_map(|table| kinds.map(|kind| (table, kind)))
        {
            let stage = Stage::new(width as f32, height as f32, 1.0);
            let l = Layout::new(stage.size, players, Seat::FIRST, Extras { pairs, acting });
            let mut parts = vec![
                l.panel,
                l.counters,
                l.middle,
                l.prompt,
                l.buttons,
                l.equipment,
                l.hand,
                l.phases,
                l.skills,
                l.muster,
            ];
            parts.extend(
                SeatSet::table(players).iter().flat_map(|seat| [l.seat(seat).expand(OVERHANG), l.tags(seat)]),
            );
            for part in parts.iter().filter(|&&part| part != l.middle) {
                assert!(
                    !l.tray().intersects(*part),
                    "{width}x{height}, {players} seats: a tray is on {part}"
                );
            }
            for room in SeatSet::table(players).without(Seat::FIRST).iter().map(|it| l.beside(it)) {
                let is_clear = |part: &Rect| *part == l.middle || !room.shrink(0.1).intersects(*part);
                assert!(
                    room.width() < 1.0 || parts.iter().all(is_clear),
                    "{width}x{height}, {players} seats: {room}"
                );
            }
            for (at, part) in parts.iter().enumerate() {
                assert!(
                    part.is_positive() && stage.rect().contains_rect(*part),
                    "{width}x{height}, {players} seats: {part} is off the stage"
                );
                for other in &parts[..at] {
                    assert!(
                        !part.shrink(0.1).intersects(*other),
                        "{width}x{height}, {players} seats: {part} is on {other}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_next_player_is_on_the_right_and_the_rest_go_anticlockwise() {
        let seat = |index| Seat::new(index).unwrap();
        let layout = Layout::new(vec2(1360.0, 800.0), 8, seat(5), Extras::default());
        let across: Vec<f32> =
            [6, 7, 0, 1, 2, 3, 4].map(|index| layout.seat(seat(index)).center().x).to_vec();
        assert!(across.is_sorted_by(|a, b| a > b), "{across:?}");
        assert!(layout.dashboard.contains_rect(layout.seat(seat(5))));
    }
}

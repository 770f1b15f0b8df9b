//! Draws each seat: portrait, kingdom, role, HP, hand size and state.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_art::Part;
use taoyuan_game::Seat;
use taoyuan_room::{MemberView, Ping};
use taoyuan_sanguosha::{Kingdom, Life, Pick, Role, Seal, SeatView};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::keys::ShowDistances;
use super::pointer::{Guesses, Spot, Spots};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::company;
use crate::app::look::palette::{self, GOLD, INK, PAPER};
use crate::scene::{Art, Canvas, Layer, Plaque, SEAT};
use crate::table::effects::Effects;

/// More HP than this is written as a number.
const MOST_MAGATAMA: i16 = 5;
const LINKS: u8 = 7;
/// How far down a seat its state is stamped, beneath its player's name and ping.
const STATE: f32 = 64.0;

/// A seat's rectangle, in which parts are placed as if the seat were at full size.
#[derive(Clone, Copy)]
pub(super) struct Frame(Rect);

impl Frame {
    pub(super) fn of(seat: Seat, scene: &Surroundings, effects: &Effects) -> Self {
        Self(scene.layout.seat(seat).translate(effects.shake(seat)))
    }

    pub(super) fn part(self, x: f32, y: f32, size: Vec2) -> Rect {
        let scale = self.0.width() / SEAT.x;
        Rect::from_min_size(self.0.min + vec2(x, y) * scale, size * scale)
    }
}

/// How bright a seat is, and so everything on it.
pub(super) fn tint(seat: Seat, view: &SeatView, choosing: &Choosing, me: Seat) -> Color32 {
    match (view.life, choosing.standing(Pick::Target(seat))) {
        (Life::Dead, _) => Color32::from_gray(70),
        (_, Standing::Barred(_)) if seat != me => palette::DIMMED,
        _ => Color32::WHITE,
    }
}

pub(super) fn portrait(narrator: Narrator, seat: Seat, view: &SeatView) -> Art {
    let blank =
        || Art::Portrait { id: None, name: tr!(narrator.text, "seat-number", number = seat.number()) };
    view.general.map_or_else(blank, |general| Art::general(narrator, general))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

pub(super) fn draw(
    mut canvas: ResMut<Canvas>,
    mut spots: ResMut<Spots>,
    scene: Surroundings,
    choosing: Res<Choosing>,
    effects: Res<Effects>,
    guesses: Res<Guesses>,
    distances: Res<ShowDistances>,
) {
    let (board, narrator) = (&*scene.board, scene.narrator());
    for (seat, view) in board.seats() {
        let frame = Frame::of(seat, &scene, &effects);
        let mut painter = Painter {
            canvas: &mut canvas,
            narrator,
            frame,
            view,
            tint: tint(seat, view, &choosing, board.me),
        };
        let standing = choosing.standing(Pick::Target(seat));
        painter.glow(standing, board.view.turn == Some(seat));
        painter.portrait(seat);
        painter.condition();
        painter.health();
        spots.mark(Spot::Seat(seat), frame.0);
        spots.mark(Spot::RoleBadge(seat), painter.role(guesses.0[seat.index()]));
        let person = board.person(seat);
        person.into_iter().for_each(|person| painter.person(person, board.ping(seat)));
        let absence = person.and_then(|person| company::absence(narrator.text, person));
        painter.state(board.delegated.contains(seat), absence, effects.slam(seat));

        if standing == Standing::Picked {
            painter.target_mark(seat, &choosing);
        } else if let Some(distance) = board.mine().readings.distance_to(seat).filter(|_| distances.0) {
            painter.stamp(tr!(narrator.text, "seat-distance", distance = distance), INK, 78.0);
        }
        if let Some((left, of)) = board.countdown.filter(|_| board.waiting_for.contains(seat)) {
            painter.countdown(left / of.max(f32::EPSILON));
        }
    }
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    narrator: Narrator<'a>,
    frame: Frame,
    view: &'a SeatView,
    tint: Color32,
}

impl Painter<'_> {
    fn put(&mut self, layer: Layer, art: impl Into<Art>, x: f32, y: f32, size: Vec2) -> Rect {
        let rect = self.frame.part(x, y, size);
        self.canvas.draw(layer, art, rect).tint(self.tint);
        rect
    }

    fn glow(&mut self, standing: Standing, current: bool) {
        let colour = match standing {
            Standing::Picked => palette::VERMILION,
            Standing::Open => palette::SKY,
            _ if self.view.life == Life::Dying => palette::LACQUER,
            _ if current => GOLD,
            _ => return,
        };
        self.canvas.glow(Layer::Seats, self.frame.0, colour);
        if current {
            self.put(
                Layer::Stamps,
                Plaque::text(tr!(self.narrator.text, "seat-current"), 13, INK).on(GOLD, GOLD, 9),
                44.0,
                -12.0,
                vec2(56.0, 15.0),
            );
        }
    }

    fn portrait(&mut self, seat: Seat) {
        self.put(Layer::Seats, portrait(self.narrator, seat, self.view), 0.0, 0.0, SEAT);
        // Nobody has HP until they have a general.
        if self.view.max_hp > 0 {
            let name = self.narrator.kingdom(self.view.kingdom);
            let seal = match self.view.kingdom {
                Kingdom::Wei => Part::Wei,
                Kingdom::Shu => Part::Shu,
                Kingdom::Wu => Part::Wu,
                Kingdom::Qun => Part::Qun,
                _ => Part::God,
            };
            let label = Plaque::text(&name, if name.is_ascii() { 13 } else { 19 }, PAPER);
            self.put(Layer::Seats, Art::Seal(seal, label), -8.0, -8.0, Vec2::splat(36.0));
        }
        if self.view.max_hp > 0 && self.view.life != Life::Dead {
            let count =
                Plaque::text(self.view.hand_size.to_string(), 20, PAPER).on(palette::LACQUER_DARK, GOLD, 4);
            self.put(Layer::Stamps, count, 124.0, 161.0, vec2(26.0, 31.0));
        }
    }

    /// What matters too much to be left to a word beneath the seat.
    fn condition(&mut self) {
        if self.view.life == Life::Dead {
            return;
        }
        if let Some(shape) = self.view.shape {
            self.put(Layer::Seats, Art::general(self.narrator, shape.general), 88.0, 46.0, SEAT * 0.36);
        }
        if self.view.face_down {
            let veil = Color32::from_rgba_unmultiplied(0x10, 0x20, 0x40, 170);
            let word = Plaque::text(tr!(self.narrator.text, "state-face-down"), 22, PAPER).on(veil, veil, 4);
            self.put(Layer::Seats, word, 28.0, 4.0, SEAT - vec2(32.0, 8.0));
        }
        // Links lie flat and on edge by turns, and those on edge go over.
        for link in (0..LINKS).step_by(2).chain((1..LINKS).step_by(2)).filter(|_| self.view.chained) {
            let (height, fill) = if link % 2 == 0 { (15.0, INK) } else { (6.0, palette::IRON) };
            let plate = Plaque::plate(fill, palette::IRON, 7);
            self.put(
                Layer::Seats,
                plate,
                26.0 + 15.5 * f32::from(link),
                132.0 - height / 2.0,
                vec2(24.0, height),
            );
        }
    }

    fn health(&mut self) {
        let SeatView { hp, max_hp, .. } = *self.view;
        // Green while healthy, yellow at two thirds, red at the last point.
        let (bead, colour) = match hp {
            ..=1 => (Part::RedMagatama, palette::VERMILION),
            _ if hp < max_hp && i32::from(hp) * 3 <= i32::from(max_hp) * 2 => {
                (Part::YellowMagatama, palette::AMBER)
            }
            _ => (Part::GreenMagatama, palette::JADE),
        };
        let beads = if max_hp > MOST_MAGATAMA { 1 } else { max_hp };
        for point in 0..beads {
            let bead = if point < hp { bead } else { Part::EmptyMagatama };
            self.put(Layer::Seats, bead, 5.0, 163.0 - 18.0 * f32::from(point), Vec2::splat(20.0));
        }
        if beads < max_hp {
            self.put(Layer::Seats, Plaque::text(hp.to_string(), 20, colour), 1.0, 122.0, vec2(27.0, 22.0));
            self.put(
                Layer::Seats,
                Plaque::text(format!("/{max_hp}"), 15, PAPER),
                1.0,
                143.0,
                vec2(27.0, 20.0),
            );
        }
    }

    fn role(&mut self, guess: Option<Role>) -> Rect {
        let role = self.view.role.or(guess);
        let seal = match role.map(Role::seal) {
            Some(Seal::Red) => Part::Lord,
            Some(Seal::Gold) => Part::Loyalist,
            Some(Seal::Green) => Part::Rebel,
            Some(Seal::Blue) => Part::Renegade,
            None => Part::UnknownRole,
        };
        let short = role.map(|role| tr!(self.narrator.text, &format!("role-{}.short", role.id())));
        let label = short.unwrap_or_default() + if self.view.role.is_none() { "?" } else { "" };
        let size = if label.len() > 1 && label.is_ascii() { 13 } else { 19 };
        let rect = self.frame.part(113.0, -9.0, Vec2::splat(38.0));
        self.canvas.draw(Layer::Stamps, Art::Seal(seal, Plaque::text(label, size, PAPER)), rect);
        rect
    }

    fn stamp(&mut self, label: String, fill: Color32, y: f32) {
        self.canvas.draw(
            Layer::Stamps,
            Plaque::text(label, 18, PAPER).on(fill, GOLD, 14),
            self.frame.part(32.0, y, vec2(100.0, 28.0)),
        );
    }

    fn person(&mut self, person: &MemberView, ping: Option<Ping>) {
        let indent = if person.avatar.is_some() { 21.0 } else { 0.0 };
        let name = Plaque::text(&person.name, 15, palette::SKY).on(INK, palette::BRONZE, 4);
        self.put(Layer::Stamps, name, 30.0 + indent, 25.0, vec2(110.0 - indent, 20.0));
        if person.avatar.is_some() {
            self.put(
                Layer::Stamps,
                Art::Picture(company::avatar(person.avatar.as_deref())),
                30.0,
                25.0,
                Vec2::splat(20.0),
            );
        }
        if let Some((words, colour)) = ping.map(|ping| company::ping(self.narrator.text, ping)) {
            self.put(
                Layer::Stamps,
                Plaque::text(words, 13, colour).on(INK, INK, 4),
                58.0,
                45.0,
                vec2(82.0, 16.0),
            );
        }
    }

    fn state(&mut self, delegated: bool, absence: Option<(String, Color32)>, slam: f32) {
        let text = self.narrator.text;
        if let Some((word, fill)) = &absence {
            let stamp = Plaque::text(word, 16, PAPER).on(*fill, GOLD, 4);
            self.canvas.draw(Layer::Stamps, stamp, self.frame.part(30.0, 46.0, vec2(110.0, 24.0)));
        }
        match (self.view.life, self.view.role) {
            (Life::Dead, Some(role)) => {
                let seal = Plaque::text(tr!(text, "seat-dead", role = self.narrator.role(role)), 21, PAPER)
                    .on(palette::role(role), PAPER, 4);
                self.canvas
                    .draw(Layer::Stamps, seal, self.frame.part(12.0, 78.0, vec2(124.0, 36.0)))
                    .turn(-0.25)
                    .scale(slam);
            }
            (Life::Dying, _) => self.stamp(tr!(text, "seat-dying"), palette::LACQUER, STATE),
            _ if delegated && absence.is_none() => self.stamp(tr!(text, "seat-delegated"), INK, STATE),
            _ => {}
        }
    }

    /// Numbered when there are several, since their order can matter.
    fn target_mark(&mut self, seat: Seat, choosing: &Choosing) {
        let targets = choosing.targets();
        let number = targets.iter().position(|&target| target == seat).filter(|_| targets.len() > 1);
        let times = targets.iter().filter(|&&target| target == seat).count();
        let detail =
            if times > 1 { Some(format!(" ×{times}")) } else { number.map(|at| format!(" {}", at + 1)) };
        let label = tr!(self.narrator.text, "seat-target") + &*detail.unwrap_or_default();
        self.stamp(label, palette::LACQUER, 78.0);
    }

    fn countdown(&mut self, left: f32) {
        let track = self.frame.part(2.0, 186.0, vec2(120.0, 6.0));
        self.canvas.draw(Layer::Stamps, Plaque::plate(INK, INK, 3), track);
        let shift = vec2(-track.width() * (1.0 - left) / 2.0, 0.0);
        self.canvas
            .draw(Layer::Stamps, Plaque::plate(GOLD, GOLD, 3), track.translate(shift))
            .stretch(left, 1.0);
    }
}

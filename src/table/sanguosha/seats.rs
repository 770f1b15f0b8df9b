//! The seats: portrait, kingdom, role, HP, hand size and state.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_art::Part;
use taoyuan_game::Seat;
use taoyuan_room::Ping;
use taoyuan_sanguosha::{GeneralSlot, Life, Phase, Pick, Role, SeatView};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::keys::ShowDistances;
use super::muster;
use super::pointer::Guesses;
use super::spots::{Spot, state_name};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::company;
use crate::app::look::palette::{self, GOLD, INK, PAPER};
use crate::scene::{Art, Canvas, Half, Layer, PAIR_SHIFT, Picture, Piece, Plaque, Pose, SEAT};
use crate::table::effects::SeatPiece;
use crate::table::personas::Persona;
use crate::table::prompt::gauge;
use crate::table::tempo::Countdown;
use crate::table::zones::on_board;

/// More HP than this is written as a number.
const MOST_MAGATAMA: i16 = 5;
/// How far down a seat its state is stamped, beneath its player's name and ping.
const STATE: f32 = 74.0;

/// A seat's rectangle, in which parts are placed as if the seat were at full size.
#[derive(Clone, Copy)]
pub(super) struct Frame(Rect);

impl Frame {
    pub(super) fn of(seat: Seat, scene: &Surroundings) -> Self {
        Self(scene.layout.seat(seat))
    }

    pub(super) fn part(self, x: f32, y: f32, size: Vec2) -> Rect {
        let scale = self.0.height() / SEAT.y;
        Rect::from_min_size(self.0.min + vec2(x, y) * scale, size * scale)
    }

    /// How much wider it is than a seat with one general.
    fn spare(self) -> f32 {
        self.0.aspect_ratio() * SEAT.y - SEAT.x
    }

    /// A part that grows with the seat's width.
    pub(super) fn across(self, x: f32, y: f32, size: Vec2) -> Rect {
        self.part(x, y, size + vec2(self.spare(), 0.0))
    }

    /// Where one of a pair is, clear of the HP.
    pub(super) fn half(self, slot: GeneralSlot) -> Rect {
        let divide = (SEAT.x + self.spare()) / 2.0 + PAIR_SHIFT;
        let (left, right) = [(26.0, divide), (divide, SEAT.x + self.spare())][slot as usize];
        self.part(left, 0.0, vec2(right - left, SEAT.y))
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
    match view.pair {
        Some(pair) => Art::Pair(pair.map(|paired| Half::of(narrator, paired))),
        None => view.general.map_or_else(blank, |general| Art::general(narrator, general)),
    }
}

pub(super) fn plugin(app: &mut App) {
    let notes = resource_changed::<Guesses>.or_eager(resource_changed::<ShowDistances>);
    AT_TABLE.zone(app, draw.run_if(on_board.or_eager(resource_changed::<Choosing>).or_eager(notes)));
    AT_TABLE.zone(app, draw_clocks.run_if(on_board.or_eager(resource_changed::<Countdown>)));
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    guesses: Res<Guesses>,
    distances: Res<ShowDistances>,
) {
    canvas.blank();
    let (board, narrator) = (&*scene.board, scene.narrator());
    for (seat, view) in board.seats() {
        let (frame, standing) = (Frame::of(seat, &scene), choosing.standing(Pick::Target(seat)));
        let (tint, pose, is_current) = (
            tint(seat, view, &choosing, board.acting()),
            Pose::at(frame.0.center()),
            board.view.turn == Some(seat),
        );
        let mut painter =
            Painter { piece: canvas.piece(SeatPiece(seat), Layer::Seats, pose), narrator, frame, view, tint };
        painter.glow(standing, is_current);
        if let Some(role) = view.role.filter(|_| board.view.mode.commander_of(seat).is_some()) {
            let camp = palette::role(role);
            painter.piece.draw(Plaque::plate(camp, camp, 10), frame.0.expand(3.0)).tint(tint);
        }
        painter.portrait(seat, board.view.mode.has_pairs());
        painter.condition();
        painter.health();
        let badge = painter.role(guesses.0[seat.index()].or_else(|| muster::likely_side(board, view)));
        painter.number(seat, is_current.then_some(board.view.phase));
        let person = board.person(seat);
        board
            .persona(narrator.text, seat)
            .filter(|persona| !board.i_stand_in(seat, persona))
            .into_iter()
            .for_each(|persona| painter.persona(&persona, board.ping(seat)));

        let mut painter = Painter {
            piece: canvas.piece(("stamps", seat), Layer::Stamps, pose),
            narrator,
            frame,
            view,
            tint,
        };
        painter.state(
            board.delegated.contains(seat),
            person.and_then(|person| company::absence(narrator.text, person)),
        );
        if board.i_command() && board.acting() == seat && view.general.is_some() {
            let mark = Plaque::text(tr!(narrator.text, "command-acting"), 17, INK).on(GOLD, PAPER, 4);
            painter.piece.draw(mark, frame.part(32.0, 48.0, vec2(106.0, 24.0)));
        }
        if standing == Standing::Picked {
            painter.target_mark(seat, &choosing);
        } else if let Some(distance) = board.mine().readings.distance_to(seat).filter(|_| distances.0) {
            painter.stamp(tr!(narrator.text, "seat-distance", distance = distance), INK, 78.0);
        }
        if let (Life::Dead, Some(role)) = (view.life, view.role) {
            let seal = Plaque::text(tr!(narrator.text, "seat-dead", role = narrator.role(role)), 21, PAPER);
            let piece = canvas.piece(("death", seat), Layer::Stamps, pose.turned(-0.25));
            piece
                .entering(pose.scaled(3.0).faded(0.0))
                .wear(seal.on(palette::role(role), PAPER, 4), vec2(frame.0.width() - 14.0, 36.0));
        }
        canvas
            .spot(Spot::Seat(seat), Layer::Seats, frame.0)
            .named(format!("{}/seat/{seat}", state_name(standing)));
        canvas.spot(Spot::RoleBadge(seat), Layer::Stamps, badge).named(format!("idle/badge/{seat}"));
    }
}

fn draw_clocks(mut canvas: Canvas, scene: Surroundings, countdown: Res<Countdown>) {
    canvas.blank();
    let Some(left) = countdown.share_left() else { return };
    for seat in scene.board.waiting_for.iter() {
        gauge(
            &mut canvas,
            Layer::Stamps,
            Frame::of(seat, &scene).across(2.0, 186.0, vec2(120.0, 6.0)),
            left,
            GOLD,
        );
    }
}

struct Painter<'a> {
    piece: &'a mut Piece,
    narrator: Narrator<'a>,
    frame: Frame,
    view: &'a SeatView,
    tint: Color32,
}

impl Painter<'_> {
    fn put(&mut self, art: impl Into<Art>, x: f32, y: f32, size: Vec2) -> &mut Picture {
        self.piece.draw(art, self.frame.part(x, y, size)).tint(self.tint)
    }

    fn glow(&mut self, standing: Standing, is_current: bool) {
        let colour = match standing {
            Standing::Picked => Some(palette::VERMILION),
            Standing::Open => Some(palette::SKY),
            _ if self.view.life == Life::Dying => Some(palette::LACQUER),
            _ => is_current.then_some(GOLD),
        };
        self.piece.glow(self.frame.0.size(), colour.unwrap_or(GOLD)).opacity(colour.is_some().into());
    }

    /// In its turn, a seat's number is lit and has the phase beside it.
    fn number(&mut self, seat: Seat, turn: Option<Option<Phase>>) {
        let (plaque, width) = match turn {
            Some(phase) => {
                let phase = phase
                    .map_or_else(|| tr!(self.narrator.text, "seat-current"), |it| self.narrator.phase(it));
                (Plaque::text(format!("{} {phase}", seat.number()), 16, INK).on(GOLD, PAPER, 10), 78.0)
            }
            None => (Plaque::text(seat.number().to_string(), 15, PAPER).on(INK, palette::BRONZE, 10), 26.0),
        };
        self.piece.draw(
            plaque,
            Rect::from_center_size(self.frame.0.center_top() - vec2(1.0, 2.0), vec2(width, 19.0)),
        );
    }

    fn portrait(&mut self, seat: Seat, has_pairs: bool) {
        let art = if has_pairs && self.view.pair.is_none() {
            Art::Pair(Default::default())
        } else {
            portrait(self.narrator, seat, self.view)
        };
        self.piece.draw(art, self.frame.0).tint(self.tint);
        self.pair_marks();
        // Nobody has HP until they have a general. A pair's kingdom is its side, which has a seal already.
        if let Some(kingdom) = self.view.kingdom.filter(|_| self.view.max_hp > 0 && self.view.pair.is_none())
        {
            let name = self.narrator.kingdom(kingdom);
            let label = Plaque::text(&name, if name.is_ascii() { 13 } else { 19 }, PAPER);
            self.put(Art::Seal(Part::of_kingdom(kingdom), label), -8.0, -8.0, Vec2::splat(36.0));
        }
        if self.view.max_hp > 0 && self.view.life != Life::Dead {
            let count =
                Plaque::text(self.view.hand_size.to_string(), 20, PAPER).on(palette::LACQUER_DARK, GOLD, 4);
            self.put(count, 124.0 + self.frame.spare(), 161.0, vec2(26.0, 31.0));
        }
    }

    fn pair_marks(&mut self) {
        for (slot, paired) in GeneralSlot::ALL.into_iter().zip(self.view.pair.into_iter().flatten()) {
            let (key, fill, edge) = match paired.general {
                _ if paired.stripped => ("pair-stripped", palette::LACQUER_DARK, GOLD),
                Some(_) if paired.hidden => ("pair-hidden", palette::DUSK, palette::LIGHTNING),
                _ => continue,
            };
            let place = self.frame.part(0.0, 122.0, vec2(0.0, 20.0)).y_range();
            let rect = Rect::from_x_y_ranges(self.frame.half(slot).x_range().shrink(4.0), place);
            let mark = Plaque::text(tr!(self.narrator.text, key), 15, PAPER).on(fill, edge, 10);
            self.piece.draw(mark, rect).tint(self.tint);
        }
    }

    /// What matters too much to be left to a word beneath the seat.
    fn condition(&mut self) {
        if self.view.life == Life::Dead {
            return;
        }
        if let Some(shape) = self.view.shape {
            self.put(Art::general(self.narrator, shape.general), 88.0, 50.0, SEAT * 0.36);
        }
        if self.view.face_down {
            let veil = Color32::from_rgba_unmultiplied(0x10, 0x20, 0x40, 170);
            let word = Plaque::text(tr!(self.narrator.text, "state-face-down"), 22, PAPER).on(veil, veil, 4);
            self.put(word, 28.0, 4.0, SEAT + vec2(self.frame.spare() - 32.0, -8.0));
        }
        if self.view.chained {
            self.put(Part::Chain, 24.0, 112.0, vec2(122.0 + self.frame.spare(), 26.0)).turn(-0.12);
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
            self.put(bead, 5.0, 163.0 - 18.0 * f32::from(point), Vec2::splat(20.0));
        }
        if beads < max_hp {
            self.put(Plaque::text(hp.to_string(), 20, colour), 1.0, 122.0, vec2(27.0, 22.0));
            self.put(Plaque::text(format!("/{max_hp}"), 15, PAPER), 1.0, 143.0, vec2(27.0, 20.0));
        }
    }

    fn role(&mut self, guess: Option<Role>) -> Rect {
        let role = self.view.role.or(guess);
        let seal = role.map_or(Part::UnknownRole, Part::seal_of);
        let short = role.map(|role| tr!(self.narrator.text, &format!("role-{}.short", role.id())));
        let label = short.unwrap_or_default() + if self.view.role.is_none() { "?" } else { "" };
        // A long word needs a larger seal to be read.
        let (size, side) = match label.len() {
            5.. if label.is_ascii() => (12, 43.0),
            2.. if label.is_ascii() => (13, 38.0),
            _ => (19, 38.0),
        };
        let rect = self.frame.part(151.0 - side + self.frame.spare(), -9.0, Vec2::splat(side));
        self.piece.draw(Art::Seal(seal, Plaque::text(label, size, PAPER)), rect);
        rect
    }

    fn stamp(&mut self, label: String, fill: Color32, y: f32) {
        self.piece.draw(
            Plaque::text(label, 18, PAPER).on(fill, GOLD, 14),
            self.frame.part(32.0 + self.frame.spare() / 2.0, y, vec2(100.0, 28.0)),
        );
    }

    fn persona(&mut self, person: &Persona, ping: Option<Ping>) {
        let indent = if person.avatar.is_some() { 19.0 } else { 0.0 };
        let name = Plaque::text(&person.name, 15, if person.is_bot { palette::IRON } else { palette::SKY })
            .on(INK, palette::BRONZE, 4);
        self.put(name, 28.0 + indent, 9.0, vec2(86.0 + self.frame.spare() - indent, 19.0));
        if person.avatar.is_some() {
            self.put(Art::Picture(company::avatar(person.avatar.as_deref())), 28.0, 9.0, Vec2::splat(19.0));
        }
        if let Some((words, colour)) = ping.map(|ping| company::ping(self.narrator.text, ping)) {
            self.put(
                Plaque::text(words, 13, colour).on(INK, INK, 4),
                58.0,
                if self.view.pair.is_some() { 104.0 } else { 48.0 },
                vec2(82.0, 16.0),
            );
        }
    }

    fn state(&mut self, delegated: bool, absence: Option<(String, Color32)>) {
        let text = self.narrator.text;
        if let Some((word, fill)) = &absence {
            let stamp = Plaque::text(word, 16, PAPER).on(*fill, GOLD, 4);
            self.piece.draw(stamp, self.frame.across(30.0, 48.0, vec2(110.0, 24.0)));
        }
        match self.view.life {
            Life::Dying => self.stamp(tr!(text, "seat-dying"), palette::LACQUER, STATE),
            Life::Alive if delegated && absence.is_none() => {
                self.stamp(tr!(text, "seat-delegated"), INK, STATE)
            }
            Life::Alive | Life::Dead => {}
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
}

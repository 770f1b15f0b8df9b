//! In Kingdom Wars: how many each side has, and the rules that hold for the whole table.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_sanguosha::{Life, Role, SeatView};
use taoyuan_words::tr;

use super::spots::{Spot, Tag};
use super::surroundings::{AT_TABLE, Board, Surroundings};
use crate::app::look::palette::{self, BRONZE, GOLD, INK, PAPER};
use crate::scene::{Canvas, Layer, Plaque};
use crate::table::zones::on_board;

pub(super) const FIRST_REVEAL: &str = "first_reveal";
const LAST_STAND: &str = "last_stand";
const KINGDOMS: [Role; 4] = [Role::Wei, Role::Shu, Role::Wu, Role::Qun];

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn members(board: &Board, role: Role) -> impl Iterator<Item = &SeatView> {
    board.view.seats.iter().filter(move |seat| seat.role == Some(role))
}

fn room(board: &Board) -> Option<usize> {
    board.view.mode.room_in_kingdom(board.view.seats.len())
}

pub(super) fn is_full(board: &Board, role: Role) -> bool {
    room(board).is_some_and(|room| members(board, role).count() >= room)
}

/// The kingdom that is printed on a hidden general whom the viewer has seen.
pub(super) fn likely_side(board: &Board, seat: &SeatView) -> Option<Role> {
    let kingdom = board.content.general(seat.pair?.iter().find_map(|it| it.general)?).kingdom;
    KINGDOMS.into_iter().find(|role| role.id() == kingdom.id())
}

pub(super) fn explain(scene: &Surroundings, role: Role) -> String {
    let (board, narrator) = (&*scene.board, scene.narrator());
    let (count, alive) =
        (members(board, role).count(), members(board, role).filter(|it| it.life != Life::Dead).count());
    match room(board).filter(|_| KINGDOMS.contains(&role)) {
        Some(room) => tr!(narrator.text, "muster-help", count = count, alive = alive, room = room),
        None => narrator.goal(role),
    }
}

fn draw(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let (board, text, area) = (&*scene.board, &scene.words, scene.layout.muster);
    let Some(room) = room(board) else { return };
    let pitch = (area.size() + vec2(2.0, 2.0)) / vec2(3.0, 2.0);
    let cell = |across: usize, down: usize| {
        Rect::from_min_size(area.min + pitch * vec2(across as f32, down as f32), pitch - vec2(2.0, 2.0))
    };
    let mut said = Vec::new();
    let places = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 1)];
    for (role, (across, down)) in KINGDOMS.into_iter().chain([Role::Careerist]).zip(places) {
        let (name, count) = (tr!(text, &format!("role-{}.short", role.id())), members(board, role).count());
        let label = match role {
            Role::Careerist if count == 0 => continue,
            Role::Careerist => format!("{name} {count}"),
            _ => format!("{name} {count}/{room}"),
        };
        let (fill, edge) = match count {
            0 => (INK, palette::role(role)),
            _ => (palette::role(role), if count < room { BRONZE } else { PAPER }),
        };
        canvas.draw(Layer::Ground, Plaque::text(&label, 15, PAPER).on(fill, edge, 4), cell(across, down));
        canvas.spot(Spot::Side(role), Layer::Ground, cell(across, down));
        said.push(label);
    }
    let rules = [(LAST_STAND, palette::LACQUER, PAPER), (FIRST_REVEAL, GOLD, INK)];
    if let Some((rule, (id, fill, ink))) = rules.into_iter().find_map(|it| Some((board.rule(it.0)?, it))) {
        let label = tr!(text, &format!("muster-{id}"));
        canvas.draw(Layer::Ground, Plaque::text(&label, 15, ink).on(fill, GOLD, 4), cell(2, 0));
        canvas.spot(Spot::Tag(board.me, Tag::Effect(rule)), Layer::Ground, cell(2, 0));
        said.push(label);
    }
    canvas.fact("muster", said.join(", "));
}

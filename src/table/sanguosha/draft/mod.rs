//! The draft of 1v1 and 3v3, which everybody watches: a row for each side, and between them the generals left.
//! A line-up is then chosen in the same place.

mod reading;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{DraftView, Pick, Question, View};
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing, on_choice};
use super::layout::Layout;
use super::spots::{Spot, state_name};
use super::surroundings::{AT_TABLE, Board, Surroundings};
use super::trays::panel;
use crate::app::look::palette::{self, GOLD, INK, PAPER, SKY};
use crate::scene::{Art, Canvas, Hovered, Layer, Plaque, Pose, SEAT};
use crate::table::prompt::gauge;
use crate::table::tempo::Countdown;

/// Over the seats, and under any tray.
const LAYER: Layer = Layer::Effects;
/// Portraits are painted at this size, at which their names are large, and scaled from it.
const PORTRAIT: Vec2 = vec2(SEAT.x * 0.72, SEAT.y * 0.72);
const LABEL: f32 = 170.0;
const GAP: f32 = 10.0;
const LINE_UP: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(reading::plugin);
    AT_TABLE.zone(app, draw.run_if(on_choice));
    AT_TABLE.zone(app, draw_clocks.run_if(on_choice.or_eager(resource_changed::<Countdown>)));
}

pub(super) fn is_on(view: &View) -> bool {
    !view.draft.is_empty() && view.outcome.is_none() && view.seats.iter().all(|seat| seat.general.is_none())
}

/// The other side's row, the middle, and the row of the side at the bottom.
pub(super) fn bands(layout: &Layout) -> [Rect; 3] {
    let area = layout.draft().shrink(8.0);
    let height = (area.height() * 0.23).floor();
    [
        area.with_max_y(area.top() + height),
        area.shrink2(vec2(0.0, height + 2.0)),
        area.with_min_y(area.bottom() - height),
    ]
}

/// Those who pick, each with their row.
fn sides(scene: &Surroundings) -> Vec<(Seat, Rect)> {
    let (board, [top, _, bottom]) = (&scene.board, bands(&scene.layout));
    let picker = |seat| board.view.mode.commander_of(seat).unwrap_or(seat);
    let pickers = board.seats().map(|(seat, _)| seat).filter(|&seat| picker(seat) == seat);
    pickers.map(|seat| (seat, if seat == picker(board.me) { bottom } else { top })).collect()
}

/// The place of one of `count` portraits, which are in one row or two, whichever shows them larger.
fn place(area: Rect, count: usize, index: usize) -> Rect {
    let scale_for = |rows: usize| {
        let grid = vec2(count.div_ceil(rows).max(1) as f32, rows as f32);
        ((area.size() / grid - vec2(GAP, 6.0)) / PORTRAIT).min_elem().min(1.15)
    };
    let rows = if scale_for(1) >= scale_for(2) { 1 } else { 2 };
    let (across, size) = (count.div_ceil(rows).max(1), PORTRAIT * scale_for(rows));
    let cell = vec2(
        (index % across) as f32 - (across - 1) as f32 / 2.0,
        (index / across) as f32 - (rows - 1) as f32 / 2.0,
    );
    Rect::from_center_size(area.center() + cell * (size + vec2(GAP, 6.0)), size)
}

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, hovered: Res<Hovered>) {
    canvas.blank();
    let (board, row) = (&*scene.board, &scene.board.view.draft);
    if !is_on(&board.view) {
        return;
    }
    panel(&mut canvas, LAYER, scene.layout.draft());
    let (middle, sides) = (bands(&scene.layout)[1], sides(&scene));
    sides.iter().for_each(|&(seat, band)| draw_side(&mut canvas, &scene, seat, band));
    let is_lining_up = choosing.prompt().is_some_and(|prompt| prompt.question == Question::LineUp);
    let slots = if is_lining_up { draw_slots(&mut canvas, &scene, middle) } else { Vec::new() };
    canvas.fact("draft", format!("{} left", row.iter().filter(|it| it.taker.is_none()).count()));

    let lined_up = choosing.generals();
    for (index, drafted) in row.iter().enumerate() {
        let slot = lined_up.iter().position(|&it| Some(it) == drafted.general).and_then(|at| slots.get(at));
        let rect = match (slot, sides.iter().find(|&&(seat, _)| Some(seat) == drafted.taker)) {
            (Some(&slot), _) => slot,
            (None, Some(&(_, band))) => {
                let earlier = row[..index].iter().filter(|it| it.taker == drafted.taker).count();
                place(band.shrink2(vec2(LABEL, 0.0)), row.len().div_ceil(2), earlier)
            }
            (None, None) => place(middle, row.len(), index),
        };
        let standing = standing(board, &choosing, index);
        let is_lit = hovered.get() == Some(Spot::Drafted(index)) && standing == Standing::Open;
        draw_general(&mut canvas, &scene, (index, drafted), rect, standing, is_lit);
    }
}

fn standing(board: &Board, choosing: &Choosing, index: usize) -> Standing {
    let pick = Spot::Drafted(index).pick(board, choosing);
    // Hidden generals are all one pick, so only the first is shown as picked.
    let is_first = (0..index).all(|earlier| Spot::Drafted(earlier).pick(board, choosing) != pick);
    match pick.map_or(Standing::Idle, |pick| choosing.standing(pick)) {
        Standing::Picked if pick == Some(Pick::Hidden) && !is_first => Standing::Open,
        standing => standing,
    }
}

fn draw_general(
    canvas: &mut Canvas,
    scene: &Surroundings,
    (index, drafted): (usize, &DraftView),
    rect: Rect,
    standing: Standing,
    is_lit: bool,
) {
    let (narrator, spot) = (scene.narrator(), Spot::Drafted(index));
    let piece = canvas.piece(spot, Layer::Tray, Pose::at(rect.center()).scaled(rect.width() / PORTRAIT.x));
    let is_picked = standing == Standing::Picked;
    piece.glow(PORTRAIT, if is_picked { palette::VERMILION } else { SKY }).opacity(match standing {
        _ if is_picked || is_lit => 1.0,
        Standing::Open => 0.35,
        _ => 0.0,
    });
    piece.wear(Art::general_or_back(narrator, drafted.general), PORTRAIT);
    let whole = piece.rect(PORTRAIT);
    if let Some(info) = drafted.general.map(|general| narrator.content.general(general)) {
        let facts = Plaque::text(format!("{} {}", narrator.kingdom(info.kingdom), info.hp), 18, PAPER);
        piece.draw(
            facts.on(INK, palette::BRONZE, 4),
            Rect::from_min_max(whole.max - vec2(60.0, 26.0), whole.max - vec2(3.0, 3.0)),
        );
        if !drafted.open {
            let mark = Plaque::text(tr!(narrator.text, "draft-hidden"), 18, PAPER).on(
                palette::DUSK,
                palette::LIGHTNING,
                11,
            );
            piece.draw(mark, Rect::from_min_max(whole.max - vec2(76.0, 52.0), whole.max - vec2(3.0, 29.0)));
        }
    }
    let id = drafted.general.map_or("hidden", |general| &narrator.content.general(general).id);
    canvas.spot(spot, Layer::Tray, rect).named(format!("{}/draft/{id}/{index}", state_name(standing)));
}

fn draw_side(canvas: &mut Canvas, scene: &Surroundings, seat: Seat, band: Rect) {
    let (board, narrator) = (&*scene.board, scene.narrator());
    let Some(role) = board.view.seat(seat).and_then(|it| it.role) else { return };
    let is_awaited = board.waiting_for.contains(seat);
    let ground = palette::role(role).lerp_to_gamma(palette::NIGHT, 0.72);
    canvas.draw(LAYER, Plaque::plate(ground, if is_awaited { GOLD } else { palette::role(role) }, 8), band);
    let who = match board.persona(narrator.text, seat) {
        _ if board.view.viewer().seat() == Some(seat) => tr!(narrator.text, "result-you"),
        Some(persona) => persona.name,
        None => tr!(narrator.text, "seat-number", number = seat.number()),
    };
    let line = |x: f32, y: f32| {
        Rect::from_center_size(bevy_egui::egui::pos2(x, band.center().y + y), vec2(LABEL - 16.0, 28.0))
    };
    let (left, right) = (band.left() + LABEL / 2.0, band.right() - LABEL / 2.0);
    canvas.draw(
        LAYER,
        Plaque::text(narrator.role(role), 19, PAPER).on(palette::role(role), GOLD, 4),
        line(left, -16.0),
    );
    canvas.draw(LAYER, Plaque::text(who, 17, SKY), line(left, 16.0));
    if is_awaited {
        canvas.draw(LAYER, Plaque::text(tr!(narrator.text, "draft-choosing"), 19, GOLD), line(right, 0.0));
    }
}

/// The places of a line-up, each with what it is for.
fn draw_slots(canvas: &mut Canvas, scene: &Surroundings, middle: Rect) -> Vec<Rect> {
    let (board, narrator) = (&*scene.board, scene.narrator());
    let camp = Vec::from_iter(
        board.seats().filter(|&(seat, _)| board.view.mode.commander_of(seat) == Some(board.me)),
    );
    let slot = |index: usize| {
        let at = middle.center() + vec2(190.0 * (index as f32 - 1.0), -14.0);
        let rect = Rect::from_center_size(at, PORTRAIT * 1.2);
        let label = match camp.get(index).and_then(|(seat, view)| Some((seat, view.role?))) {
            Some((seat, role)) => format!("{} {}", seat.number(), narrator.role(role)),
            None => tr!(narrator.text, &format!("line-up-{}", index + 1)),
        };
        canvas.draw(
            LAYER,
            Plaque::text((index + 1).to_string(), 48, palette::WOOD_LIT).on(
                Color32::from_black_alpha(90),
                palette::BRONZE,
                7,
            ),
            rect,
        );
        canvas.draw(
            LAYER,
            Plaque::text(label, 18, GOLD),
            Rect::from_center_size(rect.center_bottom() + vec2(0.0, 18.0), vec2(184.0, 24.0)),
        );
        rect
    };
    (0..LINE_UP).map(slot).collect()
}

fn draw_clocks(mut canvas: Canvas, scene: Surroundings, countdown: Res<Countdown>) {
    canvas.blank();
    let Some(left) = countdown.share_left().filter(|_| is_on(&scene.board.view)) else { return };
    for (_, band) in sides(&scene).into_iter().filter(|&(seat, _)| scene.board.waiting_for.contains(seat)) {
        let track = Rect::from_center_size(band.right_center() + vec2(-LABEL / 2.0, 22.0), vec2(120.0, 6.0));
        gauge(&mut canvas, Layer::Tray, track, left, GOLD);
    }
}

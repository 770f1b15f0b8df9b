//! Who sits where with their score, and the compass in the middle.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Rect, Vec2, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::UiStep;
use crate::app::look::company;
use crate::app::look::palette::{self, BRONZE, FADED, GOLD, INK, LACQUER, NIGHT, PAPER};
use crate::scene::{Act, Art, Canvas, Layer, Plaque, Pose, Touches};
use crate::table::effects::SeatPiece;
use crate::table::gestures::{Gestures, may_gesture};
use crate::table::prompt::gauge;
use crate::table::tempo::Countdown;
use crate::table::zones::on_board;

/// The key of its piece.
#[derive(Hash)]
pub(super) struct Compass;

const TAG: Vec2 = vec2(54.0, 22.0);

// From the middle of a plate's top edge.
const VOID: Rect = Rect::from_min_max(pos2(-42.0, -9.0), pos2(42.0, 11.0));
const AVATAR: Rect = Rect::from_min_max(pos2(-20.0, 13.0), pos2(20.0, 53.0));
const DEALER: Rect = Rect::from_min_max(pos2(-59.0, 13.0), pos2(-21.0, 34.0));
/// Beside an avatar. With none, the wind is in its place.
const WIND: Rect = Rect::from_min_max(pos2(23.0, 12.0), pos2(46.0, 35.0));
const WIN: Rect = Rect::from_min_max(pos2(21.0, 36.0), pos2(55.0, 57.0));
/// It is stamped across the avatar.
const ABSENCE: Rect = Rect::from_min_max(pos2(-54.0, 37.0), pos2(20.0, 55.0));

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, (draw_plates, draw_compass).run_if(on_board));
    AT_TABLE.zone(app, draw_clocks.run_if(on_board.or_eager(resource_changed::<Countdown>)));
    app.add_systems(EguiPrimaryContextPass, show_seat_menu.in_set(UiStep::Panels).in_set(AT_TABLE));
}

pub(super) fn score_colour(score: i32) -> Color32 {
    [palette::ROSE, PAPER, palette::JADE][(score.signum() + 1) as usize]
}

fn wind(scene: &Surroundings, seat: Seat) -> String {
    tr!(scene.words, &format!("wind-{}.short", seat.number()))
}

fn draw_plates(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let (board, text, view) = (&*scene.board, &**scene.words, &scene.board.view);
    for (seat, own) in view.seats() {
        let plate = scene.layout.plate(seat);
        let piece = canvas.piece(SeatPiece(seat), Layer::Seats, Pose::at(plate.center()));
        piece.glow(plate.size(), GOLD).opacity((seat == view.turn && own.must_discard()).into());
        piece.draw(Plaque::plate(NIGHT, BRONZE, 10), plate);
        let avatar = board.persona(text, seat).and_then(|it| it.avatar);
        let origin = plate.center_top().to_vec2();
        if avatar.is_some() {
            piece.draw(Art::Picture(company::avatar(avatar.as_deref())), AVATAR.translate(origin));
        }
        let mut put = |plaque: Plaque, rect: Rect| _ = piece.draw(plaque, rect.translate(origin));
        let line = |down: f32| Rect::from_center_size(pos2(0.0, down), vec2(94.0, 24.0));
        let seal =
            |size, radius| Plaque::text(wind(&scene, seat), size, GOLD).on(palette::WOOD, GOLD, radius);
        match avatar {
            Some(_) => put(seal(16, 12), WIND),
            None => put(seal(26, 20), AVATAR),
        }

        let name = scene.player(seat).unwrap_or_else(|| scene.say().seat(seat));
        put(Plaque::text(name, 16, PAPER), line(67.0));
        let absence = board.person(seat).and_then(|person| company::absence(text, person));
        let delegated = board.delegated.contains(seat).then(|| (tr!(text, "seat-delegated"), INK));
        if let Some((word, fill)) = absence.or(delegated) {
            let rect = if own.win.is_some() { ABSENCE } else { ABSENCE.with_min_x(-42.0).with_max_x(42.0) };
            put(Plaque::text(word, 14, PAPER).on(fill, GOLD, 6), rect);
        }
        if let Some((words, colour)) = board.ping(seat).map(|ping| company::ping(text, ping)) {
            // The plate at the bottom has no room beneath it.
            let down = if seat == board.me { -18.0 } else { plate.height() + 13.0 };
            put(Plaque::text(words, 13, colour).on(INK, INK, 4), line(down).shrink2(vec2(2.0, 4.0)));
        }
        put(Plaque::text(own.score.to_string(), 24, score_colour(own.score)), line(89.0));
        if seat == view.dealer {
            put(Plaque::text(tr!(text, "mahjong-dealer"), 15, PAPER).on(LACQUER, GOLD, 6), DEALER);
        }
        if let Some(suit) = own.void {
            let fill = [palette::LACQUER_DARK, palette::PLUM, palette::PINE][suit as usize];
            let void = tr!(text, "mahjong-void", suit = scene.say().suit(suit));
            put(Plaque::text(void, 15, PAPER).on(fill, GOLD, 6), VOID);
        }
        if own.win.is_some() {
            put(Plaque::text(tr!(text, "mahjong-win"), 17, INK).on(palette::FLAME, PAPER, 10), WIN);
        }
        canvas.spot(seat, Layer::Seats, plate).named(format!("idle/seat/{seat}"));
    }
}

fn draw_clocks(mut canvas: Canvas, scene: Surroundings, countdown: Res<Countdown>) {
    canvas.blank();
    let Some(left) = countdown.share_left() else { return };
    for seat in scene.board.waiting_for.iter().filter(|&seat| scene.board.view.seat(seat).must_discard()) {
        gauge(
            &mut canvas,
            Layer::Stamps,
            Rect::from_center_size(scene.layout.plate(seat).center_bottom(), vec2(84.0, 5.0)),
            left,
            GOLD,
        );
    }
}

/// A click on a plate opens what can be thrown at it.
fn show_seat_menu(
    mut contexts: EguiContexts,
    mut touches: Touches,
    scene: Surroundings,
    mut gestures: Gestures,
    mut open: Local<Option<Seat>>,
) -> Result {
    let clicked = touches.of::<Seat>().filter(|&(_, act)| act.is_click() || act == Act::RightClick).last();
    *open = clicked.map(|(seat, _)| seat).or(*open).filter(|_| may_gesture(&scene.board));
    let (ctx, Some(seat)) = (contexts.ctx_mut()?.clone(), *open) else { return Ok(()) };
    let popup = egui::Popup::new(
        "seat menu".into(),
        ctx.clone(),
        scene.layout.plate(seat),
        egui::LayerId::background(),
    );
    let shown = popup.gap(8.0).show(|ui| gestures.seat_menu(&mut contexts, ui, &scene.board, seat));
    if clicked.is_none()
        && ctx.input(|input| input.pointer.any_pressed())
        && shown.is_none_or(|it| !it.response.contains_pointer())
    {
        *open = None;
    }
    Ok(())
}

fn draw_compass(mut canvas: Canvas, scene: Surroundings) {
    canvas.blank();
    let (view, text, compass) = (&scene.board.view, &**scene.words, scene.layout.compass);
    let piece = canvas.piece(Compass, Layer::Seats, Pose::at(compass.center()));
    let mut put = |plaque: Plaque, rect| _ = piece.draw(plaque, rect);
    let around = |offset, size| Rect::from_center_size(compass.center() + offset, size);
    put(Plaque::plate(NIGHT, BRONZE, 18), compass);
    for (seat, _) in view.seats() {
        let side = scene.layout.side(seat) as usize;
        let (ink, fill, edge) =
            if seat == view.turn && !view.settled { (PAPER, LACQUER, GOLD) } else { (FADED, INK, INK) };
        let offset = [vec2(0.0, 60.0), vec2(79.0, 0.0), vec2(0.0, -60.0), vec2(-79.0, 0.0)][side];
        let size = if side.is_multiple_of(2) { TAG + vec2(16.0, 6.0) } else { vec2(30.0, 62.0) };
        put(Plaque::text(wind(&scene, seat), 20, ink).on(fill, edge, 8), around(offset, size));
    }
    let round = tr!(text, "mahjong-round", round = view.round, rounds = view.rules.options().rounds);
    put(Plaque::text(round, 17, PAPER), around(vec2(0.0, -20.0), vec2(124.0, 24.0)));
    let left = Plaque::text(
        tr!(text, "mahjong-left", count = view.wall),
        27,
        if view.wall < 8 { palette::VERMILION } else { GOLD },
    );
    put(left, around(vec2(0.0, 14.0), vec2(124.0, 36.0)));

    let mut put = |plaque: Plaque, rect| _ = canvas.draw(Layer::Seats, plaque, rect);
    let title = |y| Rect::from_min_size(scene.layout.table.min + vec2(24.0, y + 12.0), vec2(270.0, 26.0));
    put(Plaque::text(scene.say().preset(&view.rules.preset().id), 22, GOLD).align(Align::Min), title(10.0));
    let options = scene.say().options(&view.rules);
    for (index, parts) in options.split(" · ").collect::<Vec<_>>().chunks(2).enumerate() {
        put(Plaque::text(parts.join(" · "), 15, PAPER).align(Align::Min), title(36.0 + 20.0 * index as f32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_tag_lies_on_the_avatar_or_on_another() {
        for middle in [AVATAR, ABSENCE] {
            let parts = [middle, VOID, DEALER, WIND, WIN];
            for (at, part) in parts.iter().enumerate() {
                assert!(parts[..at].iter().all(|other| !other.intersects(*part)), "{part}");
            }
        }
    }
}

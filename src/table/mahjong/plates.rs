//! Who sits where with their score, and the compass in the middle.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Rect, Vec2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Surroundings, on_board, zone};
use crate::app::UiStep;
use crate::app::look::company;
use crate::app::look::palette::{self, BRONZE, FADED, GOLD, INK, LACQUER, NIGHT, PAPER};
use crate::scene::{Act, Art, Canvas, Layer, Plaque, Pose, Touches};
use crate::table::effects::SeatPiece;
use crate::table::gestures::{Gestures, may_gesture};
use crate::table::prompt::gauge;
use crate::table::tempo::Countdown;

/// The key of its piece.
#[derive(Hash)]
pub(super) struct Compass;

const TAG: Vec2 = vec2(54.0, 22.0);

pub(super) fn plugin(app: &mut App) {
    zone(app, (draw_plates, draw_compass).run_if(on_board));
    zone(app, draw_clocks.run_if(on_board.or_eager(resource_changed::<Countdown>)));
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
        if avatar.is_some() {
            let picture = Rect::from_center_size(plate.center_top() + vec2(0.0, 32.0), Vec2::splat(44.0));
            piece.draw(Art::Picture(company::avatar(avatar.as_deref())), picture);
        }
        let mut put = |plaque: Plaque, offset: Vec2, size| {
            piece.draw(plaque, Rect::from_center_size(plate.center_top() + offset, size));
        };
        let (line, seal) = (vec2(94.0, 24.0), |size, radius| {
            Plaque::text(wind(&scene, seat), size, GOLD).on(palette::WOOD, GOLD, radius)
        });
        match avatar {
            Some(_) => put(seal(16, 13), vec2(35.0, 24.0), Vec2::splat(25.0)),
            None => put(seal(26, 22), vec2(0.0, 32.0), Vec2::splat(42.0)),
        }

        let name = scene.player(seat).unwrap_or_else(|| scene.say().seat(seat));
        put(Plaque::text(name, 16, PAPER), vec2(0.0, 66.0), line);
        let absence = board.person(seat).and_then(|person| company::absence(text, person));
        let delegated = board.delegated.contains(seat).then(|| (tr!(text, "seat-delegated"), INK));
        if let Some((word, fill)) = absence.or(delegated) {
            put(Plaque::text(word, 14, PAPER).on(fill, GOLD, 6), vec2(0.0, 46.0), vec2(84.0, 18.0));
        }
        if let Some((words, colour)) = board.ping(seat).map(|ping| company::ping(text, ping)) {
            // The plate at the bottom has no room beneath it.
            let down = if seat == board.me { -18.0 } else { plate.height() + 13.0 };
            put(Plaque::text(words, 13, colour).on(INK, INK, 4), vec2(0.0, down), vec2(90.0, 16.0));
        }
        put(Plaque::text(own.score.to_string(), 24, score_colour(own.score)), vec2(0.0, 89.0), line);
        if seat == view.dealer {
            put(
                Plaque::text(tr!(text, "mahjong-dealer"), 15, PAPER).on(LACQUER, GOLD, 6),
                vec2(-36.0, 24.0),
                vec2(38.0, 22.0),
            );
        }
        if let Some(suit) = own.void {
            let fill = [palette::LACQUER_DARK, palette::PLUM, palette::PINE][suit as usize];
            let void = Plaque::text(tr!(text, "mahjong-void", suit = scene.say().suit(suit)), 15, PAPER)
                .on(fill, GOLD, 6);
            put(void, vec2(0.0, 1.0), vec2(84.0, 20.0));
        }
        if own.win.is_some() {
            put(
                Plaque::text(tr!(text, "mahjong-win"), 20, INK).on(palette::FLAME, PAPER, 14),
                vec2(36.0, 36.0),
                vec2(40.0, 30.0),
            );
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

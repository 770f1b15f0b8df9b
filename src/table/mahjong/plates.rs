//! Draws who sits where with their score, and the compass in the middle.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Align, Color32, Rect, Vec2, vec2};
use taoyuan_game::Seat;
use taoyuan_words::tr;

use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::Step;
use crate::app::look::company;
use crate::app::look::palette::{self, BRONZE, FADED, GOLD, INK, LACQUER, NIGHT, PAPER};
use crate::scene::{Art, Canvas, Layer, Plaque};
use crate::table::effects::Effects;

const TAG: Vec2 = vec2(54.0, 22.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_plates, draw_compass).in_set(Step::Draw).in_set(AT_TABLE));
}

pub(super) fn score_colour(score: i32) -> Color32 {
    [palette::ROSE, PAPER, palette::JADE][(score.signum() + 1) as usize]
}

fn wind(scene: &Surroundings, seat: Seat) -> String {
    tr!(scene.words, &format!("wind-{}.short", seat.number()))
}

fn draw_plates(mut canvas: ResMut<Canvas>, scene: Surroundings, effects: Res<Effects>) {
    let (board, text, view) = (&*scene.board, &**scene.words, &scene.board.view);
    for (seat, own) in view.seats() {
        let plate = scene.layout.plate(seat).translate(effects.shake(seat));
        if seat == view.turn && own.must_discard() {
            canvas.glow(Layer::Seats, plate, GOLD);
        }
        canvas.draw(Layer::Seats, Plaque::plate(NIGHT, BRONZE, 10), plate);
        let avatar = board.person(seat).and_then(|person| person.avatar.as_deref());
        if avatar.is_some() {
            let picture = Rect::from_center_size(plate.center_top() + vec2(0.0, 32.0), Vec2::splat(44.0));
            canvas.draw(Layer::Seats, Art::Picture(company::avatar(avatar)), picture);
        }
        let mut put = |plaque: Plaque, offset: Vec2, size| {
            canvas.draw(Layer::Zones, plaque, Rect::from_center_size(plate.center_top() + offset, size));
        };
        let (line, seal) = (vec2(94.0, 24.0), |size, radius| {
            Plaque::text(wind(&scene, seat), size, GOLD).on(palette::WOOD, GOLD, radius)
        });
        match avatar {
            Some(_) => put(seal(16, 13), vec2(35.0, 24.0), Vec2::splat(25.0)),
            None => put(seal(26, 22), vec2(0.0, 32.0), Vec2::splat(42.0)),
        }
        let is_bot = board.i_am_seated() || !board.people.is_empty();
        let name = scene
            .player(seat)
            .unwrap_or_else(|| if is_bot { tr!(text, "mahjong-bot") } else { scene.say().seat(seat) });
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
        if let Some((left, of)) =
            board.countdown.filter(|_| board.waiting_for.contains(seat) && own.must_discard())
        {
            let (left, track) =
                (left / of.max(f32::EPSILON), Rect::from_center_size(plate.center_bottom(), vec2(84.0, 5.0)));
            let shift = vec2(-track.width() * (1.0 - left) / 2.0, 0.0);
            canvas
                .draw(Layer::Stamps, Plaque::plate(GOLD, GOLD, 3), track.translate(shift))
                .stretch(left, 1.0);
        }
    }
}

fn draw_compass(mut canvas: ResMut<Canvas>, scene: Surroundings) {
    let (view, text, compass) = (&scene.board.view, &**scene.words, scene.layout.compass);
    let mut put = |plaque: Plaque, rect| _ = canvas.draw(Layer::Seats, plaque, rect);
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

    let title = |y| Rect::from_min_size(scene.layout.table.min + vec2(10.0, y), vec2(280.0, 26.0));
    put(Plaque::text(scene.say().preset(&view.rules.preset().id), 22, GOLD).align(Align::Min), title(10.0));
    let options = scene.say().options(&view.rules);
    for (index, parts) in options.split(" · ").collect::<Vec<_>>().chunks(3).enumerate() {
        put(Plaque::text(parts.join(" · "), 15, PAPER).align(Align::Min), title(36.0 + 20.0 * index as f32));
    }
}

//! 统率: the seats stay where they are, and the dashboard goes to whichever of the camp is acting.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Event, Life};

use super::choosing::{Choosing, on_choice};
use super::surroundings::{AT_TABLE, Board, Link, Shown, Surroundings};
use crate::app::Step;
use crate::scene::{Canvas, Hovered, Touches};
use crate::table::buttons::Button;

const TAB: f32 = 170.0;

/// Puts a seat on the dashboard.
#[derive(Clone, Copy, PartialEq, Hash)]
struct Tab(Seat);

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.handler(app, press);
    AT_TABLE.zone(app, draw.run_if(on_choice));
    app.add_systems(Update, follow.before(Step::Point).in_set(AT_TABLE).run_if(on_message::<Shown>));
}

fn is_in_camp(board: &Board, seat: Seat) -> bool {
    board.i_command() && board.view.mode.commander_of(seat) == Some(board.me)
}

/// A prompt brings its own seat. This is for the start of a turn, so that its cards are drawn to the dashboard.
fn follow(
    mut shown: MessageReader<Shown>,
    mut board: ResMut<Board>,
    choosing: Res<Choosing>,
    link: Res<Link>,
) {
    for event in shown.read().map(|it| &it.0).filter(|_| choosing.prompt().is_none()) {
        let is_anothers = |seat| {
            seat != board.me
                && (board.person(seat).is_some()
                    || link.local_game().is_some_and(|game| game.people.contains(&seat)))
        };
        let next = match *event {
            Event::TurnBegan { seat } if is_in_camp(&board, seat) && !is_anothers(seat) => seat,
            Event::Died { seat, .. } if seat == board.acting() => board.me,
            _ => continue,
        };
        board.act_for(next);
    }
}

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, hovered: Res<Hovered>) {
    canvas.blank();
    let (board, ledge) = (&*scene.board, scene.layout.ledge());
    let camp = board.seats().filter(|&(seat, view)| is_in_camp(board, seat) && view.general.is_some());
    for (index, (seat, view)) in camp.enumerate() {
        let (is_acting, name) = (seat == board.acting(), scene.narrator().seat(&board.view, seat));
        let label = format!("{}{} {name}", if is_acting { "▼ " } else { "" }, seat.number());
        if is_acting {
            canvas.fact("acting", seat.to_string());
        }
        let tab = Button::labelled(format!("command/{seat}"), label).primary(is_acting);
        let rect =
            Rect::from_min_size(ledge.min + vec2(TAB * index as f32, 0.0), vec2(TAB - 6.0, ledge.height()));
        tab.enabled(is_acting || view.life != Life::Dead && choosing.prompt().is_none()).put(
            &mut canvas,
            &hovered,
            Tab(seat),
            rect,
        );
    }
}

fn press(mut touches: Touches, mut board: ResMut<Board>, choosing: Res<Choosing>) {
    for Tab(seat) in touches.clicked() {
        if choosing.prompt().is_none() && board.view.seat(seat).is_some_and(|it| it.life != Life::Dead) {
            board.act_for(seat);
        }
    }
}

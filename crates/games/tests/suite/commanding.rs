//! One person playing a whole camp.

use std::time::Duration;

use taoyuan_game::Viewer;
use taoyuan_games::{LocalGame, Wishes};
use taoyuan_room::{Message, Request};
use taoyuan_sanguosha::Mode;
use taoyuan_sanguosha_bots::Level;

const NOW: Duration = Duration::ZERO;

#[test]
fn a_commanded_seat_has_hints_whatever_the_opponents_level() {
    let mut wishes = Wishes { level: Level::Random, seed: Some(1), ..Wishes::default() };
    (wishes.variant.mode, wishes.variant.house.commanded) = (Mode::ThreeVsThree, true);
    let mut game = LocalGame::deal(&wishes, &Default::default(), NOW).unwrap();
    let me = game.seat;
    let mut ask = |request| {
        game.room.handle(me, request, NOW);
        while game.room.tick(NOW) {}
        game.room.collect(Viewer::Seat(me)).into_iter().rev()
    };
    let mut told = ask(Request::Delegate(false));
    loop {
        let offer = told.find_map(|it| if let Message::Prompt(offer) = it { offer } else { None }).unwrap();
        let hint =
            ask(Request::Hint).find_map(|it| if let Message::Hint(hint) = it { Some(hint) } else { None });
        let answer = hint.unwrap_or_else(|| panic!("{} has no hint", offer.seat)).answer;
        if offer.seat != me {
            break;
        }
        told = ask(Request::Answer { prompt: offer.id, answer });
    }
}

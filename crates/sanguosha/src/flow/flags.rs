//! Turning over (翻面) and chaining (横置).

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Next, Resolve, Returned};
use crate::skill::{OnFlag, Value};
use crate::terms::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    FaceDown,
    Chained,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flipping {
    seat: Seat,
    flag: Flag,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Before,
    Toggle,
    Done,
}

impl Flipping {
    pub(crate) fn new(seat: Seat, flag: Flag) -> Self {
        Self { seat, flag, step: Step::Before }
    }
}

impl Resolve for Flipping {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let seat = self.seat;
        if !game.lives(seat) {
            return Next::Done;
        }
        let player = game.player_mut(seat);
        let (step, timing) = match (self.step, self.flag) {
            (Step::Before, Flag::FaceDown) => (Step::Toggle, OnFlag::BeforeTurningOver),
            (Step::Before, Flag::Chained) => (Step::Toggle, OnFlag::BeforeChainChanges),
            (Step::Toggle, Flag::FaceDown) => {
                player.face_down ^= true;
                game.emit(Event::TurnedOver { seat, face_down: game.player(seat).face_down });
                (Step::Done, OnFlag::TurnedOver)
            }
            (Step::Toggle, Flag::Chained) => {
                player.chained ^= true;
                game.emit(Event::ChainChanged { seat, chained: game.player(seat).chained });
                (Step::Done, OnFlag::ChainChanged)
            }
            (Step::Done, _) => return Next::Done,
        };
        self.step = step;
        game.fire(timing, seat)
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }
}

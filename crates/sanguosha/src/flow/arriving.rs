//! A delayed trick that comes to a character without being used.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Aim, Next, Played, Resolve, Returned};
use crate::skill::{OnArrival, Value};

/// It moves nothing, and gives whether the trick is let in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arriving {
    seat: Seat,
    trick: Played,
    has_fired: bool,
    pub(super) turned_away: bool,
}

impl Arriving {
    pub(crate) fn new(seat: Seat, trick: Played) -> Self {
        Self { seat, trick, has_fired: false, turned_away: false }
    }
}

impl Resolve for Arriving {
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        if std::mem::replace(&mut self.has_fired, true) {
            returned.give(Value::Flag(!self.turned_away))
        } else {
            game.fire(OnArrival::Before, self.seat)
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Aim(Aim::new(None, self.trick.clone(), self.seat))
    }

    fn is_stopped(&self) -> bool {
        self.turned_away
    }
}

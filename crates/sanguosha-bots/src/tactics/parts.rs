//! Weighs a purpose clause by clause, for whatever no tactic knows as a whole.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Clause, Purpose};

use super::Mind;
use crate::gists::*;
use crate::worth::PRICE;

/// More of anything is seldom worth more.
const MOST: u8 = 4;

pub(super) fn amount(clause: Clause) -> i32 {
    clause.amount.min(MOST).into()
}

impl Mind<'_> {
    /// How glad the bot would be to see this befall `seat`.
    pub(super) fn joy_of(&self, clause: Clause, seat: Seat) -> i32 {
        let feeling = self.stance.to(seat);
        match clause.change {
            Hurt | Withered => self.joy_of_hurting(seat) * amount(clause),
            Healed => -self.joy_of_hurting(seat) * amount(clause).min(self.wounds(seat)),
            TurnedOver if self.sight.is_face_down(seat) => 2 * feeling,
            TurnedOver => -2 * feeling,
            change => change.sign() * amount(clause) * feeling * PRICE / 100,
        }
    }

    /// Of a clause that is sure to apply, and to seats that are known without picking any.
    fn unaimed_merit(&self, clause: Clause) -> i32 {
        let seats = match clause.whom {
            _ if clause.way != Surely => SeatSet::EMPTY,
            User => SeatSet::only(self.me()),
            Others => self.sight.living().without(self.me()),
            Everyone => self.sight.living(),
            Target | Second | Asker | Anyone => SeatSet::EMPTY,
        };
        seats.iter().map(|seat| self.joy_of(clause, seat)).sum()
    }

    /// What a purpose's first clause brings with no target, if it says so in cards or HP.
    pub(super) fn own_merit(&self, purpose: Purpose) -> i32 {
        let chief = purpose.chief();
        if matches!(chief.change, Draws | Healed) || chief.whom != User {
            self.unaimed_merit(chief)
        } else {
            0
        }
    }

    /// What its further clauses bring, or cost, whoever the targets are.
    pub(super) fn side_effects(&self, purpose: Purpose) -> i32 {
        purpose.further().map(|clause| self.unaimed_merit(clause)).sum()
    }

    /// What its further clauses do to this target.
    pub(super) fn side_effects_on(&self, purpose: Purpose, seat: Seat) -> i32 {
        let is_sure =
            |clause: &Clause| (purpose.chief().whom, clause.whom, clause.way) == (Target, Target, Surely);
        purpose.further().filter(is_sure).map(|clause| self.joy_of(clause, seat)).sum()
    }
}

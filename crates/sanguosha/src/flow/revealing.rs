//! Revealing (明置) a general of one's own accord.

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule};
use super::game::Sanguosha;
use super::{Next, Resolve, Returned};
use crate::skill::{OnReveal, Value};
use crate::terms::{GeneralId, GeneralSlot, Question};

/// What follows once the generals lie open: the mode's rewards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Revealing {
    seat: Seat,
    /// Both are now revealed for the first time.
    pub(crate) completes: bool,
    has_fired: bool,
}

impl Resolve for Revealing {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        if std::mem::replace(&mut self.has_fired, true) {
            Next::Done
        } else {
            game.fire(OnReveal::After, self.seat)
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }
}

impl Sanguosha {
    /// Reveals those of these that are hidden, as one event.
    pub(super) fn reveal(
        &mut self,
        seat: Seat,
        wanted: impl Fn(GeneralSlot, GeneralId) -> bool,
    ) -> Option<Revealing> {
        let pair = self.player(seat).pair.as_ref()?;
        let slots: Vec<GeneralSlot> =
            pair.hidden().filter(|&slot| wanted(slot, pair.slot(slot).general)).collect();
        let is_new = slots.iter().any(|&slot| pair.slot(slot).seen_by != SeatSet::ALL);
        let completes = is_new && slots.len() == pair.hidden().count();
        slots.first()?;
        slots.into_iter().for_each(|slot| self.turn_up(seat, slot, true));
        self.take_side(seat);
        Some(Revealing { seat, completes, has_fired: false })
    }

    /// The question that opens the turn of everyone who has a hidden general.
    pub(super) fn offer_to_reveal(&self, seat: Seat) -> Next {
        let q = self.query(seat);
        if q.has_hidden_general(seat) && q.may_reveal(seat).is_ok() {
            Next::ask(SeatSet::only(seat), Ask::new(Question::Reveal, Rule::Reveal).optional())
        } else {
            Next::Continue
        }
    }

    /// Reveals the generals that an answer names.
    pub(super) fn reveal_picked(&mut self, seat: Seat, picked: &super::Draft) -> Next {
        self.reveal(seat, |_, general| picked.generals().any(|it| it == general))
            .map_or(Next::Continue, Next::from)
    }
}

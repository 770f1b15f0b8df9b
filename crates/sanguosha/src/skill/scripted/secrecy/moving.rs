//! Moving veiled cards. None of these gives anything back.

use taoyuan_game::{Seat, SeatSet};

use super::{Veiled, VeiledCards};
use crate::skill::{Cx, Flow};
use crate::state::Cards;
use crate::terms::Zone;

/// Who sees a card go onto the deck.
#[derive(Clone, Copy)]
pub(crate) enum Witnesses {
    Everyone,
    Owner,
    /// Only those who could see it already, as this seat puts it there.
    AsBefore(Seat),
}

impl VeiledCards {
    pub(crate) fn discard(&self, cx: &mut Cx, by: Seat) -> Flow {
        cx.discard(by, &self.0)
    }

    pub(crate) fn take(&self, cx: &mut Cx, seat: Seat, openly: bool) -> Flow {
        if openly { cx.take_shown(seat, &self.0) } else { cx.take(seat, &self.0) }
    }

    pub(crate) fn give(&self, cx: &mut Cx, from: Seat, to: Seat, openly: bool) -> Flow {
        if openly { cx.give_shown(from, to, &self.0) } else { cx.give(from, to, &self.0) }
    }

    pub(crate) fn put_on_deck(&self, cx: &mut Cx, witnesses: Witnesses) -> Flow {
        let mut from_the_bottom = self.0.iter().rev();
        match witnesses {
            Witnesses::Everyone => from_the_bottom.try_for_each(|&card| cx.put_on_deck(card)),
            Witnesses::AsBefore(seat) => from_the_bottom.try_for_each(|&card| cx.slip_onto_deck(seat, card)),
            Witnesses::Owner => cx.arrange_deck(&self.0, &[]),
        }
    }

    pub(crate) fn put_under_deck(&self, cx: &mut Cx) -> Flow {
        cx.arrange_deck(&[], &self.0)
    }

    pub(crate) fn reveal(&self, cx: &mut Cx) -> Flow {
        cx.reveal(&self.0)
    }

    pub(crate) fn put_away(&self, cx: &mut Cx) -> Flow {
        cx.put_away(&self.0)
    }

    pub(crate) fn recast(&self, cx: &mut Cx) -> Flow {
        if self.0.is_empty() { Ok(()) } else { cx.recast(&self.0) }
    }

    /// Those of them that are in `holder`'s hand.
    pub(crate) fn show(&self, cx: &mut Cx, holder: Seat, to: SeatSet) -> Flow {
        let held = cx.read(|q| q.lying_in(Zone::Hand(holder), self.0.iter().copied()))?;
        if held.is_empty() { Ok(()) } else { cx.show(holder, &held, to) }
    }

    pub(crate) fn swap_with_pile(&self, cx: &mut Cx, pile: &str, taken: &Self) -> Flow {
        let taken: Cards = taken.0.iter().copied().filter(|card| !self.0.contains(card)).collect();
        cx.swap_with_pile(pile, &self.0, &taken)
    }
}

pub(crate) fn hand_out(cx: &mut Cx, shares: &[(Veiled, Seat)]) -> Flow {
    cx.hand_out(&Vec::from_iter(shares.iter().map(|&(Veiled(card), seat)| (card, seat))))
}

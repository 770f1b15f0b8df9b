//! Having a player pick among veiled cards. The player sees their faces, and the script does not.

use taoyuan_game::Seat;

use super::{Veiled, VeiledCards};
use crate::skill::scripted::selecting::Choosing;
use crate::skill::{Cx, Flow};
use crate::state::Cards;

/// One card or more, which a living seat has been shown.
pub(crate) struct LaidOut {
    seat: Seat,
    cards: Cards,
}

impl VeiledCards {
    /// Gives `None` if there are none, or the seat is dead.
    pub(crate) fn lay_before(self, cx: &mut Cx, seat: Seat) -> Flow<Option<LaidOut>> {
        let cards = cx.now(|game| {
            game.let_see(seat, &self.0);
            (game.lives(seat) && !self.0.is_empty()).then_some(self.0)
        })?;
        Ok(cards.map(|cards| LaidOut { seat, cards }))
    }
}

impl LaidOut {
    pub(crate) fn choose(self, cx: &mut Cx, how: Choosing) -> Flow<VeiledCards> {
        let (purpose, about) = (how.purpose, how.about);
        cx.choose_cards(self.seat, how.among(self.cards), purpose, about).map(VeiledCards)
    }

    pub(crate) fn choose_retrial(self, cx: &mut Cx) -> Flow<Option<Veiled>> {
        Ok(cx.choose_retrial(self.seat, self.cards)?.map(Veiled))
    }

    /// Gives those that went on top of the deck, and those that went under it.
    pub(crate) fn order_deck(self, cx: &mut Cx, on_top: Option<usize>) -> Flow<[VeiledCards; 2]> {
        let (top, bottom) = cx.ask_order(self.cards, on_top)?;
        cx.arrange_deck(&top, &bottom)?;
        Ok([top, bottom].map(VeiledCards))
    }

    pub(crate) fn ask_shares(self, cx: &mut Cx) -> Flow<Vec<(Veiled, Seat)>> {
        Ok(cx.ask_shares(self.cards)?.into_iter().map(|(card, seat)| (Veiled(card), seat)).collect())
    }

    /// Gives the hand cards that were picked, and those of these.
    pub(crate) fn offer_swap(self, cx: &mut Cx) -> Flow<Option<[VeiledCards; 2]>> {
        let cards: Cards =
            cx.read(|q| self.cards.into_iter().filter(|card| !q.hand(q.owner).contains(card)).collect())?;
        Ok(cx.offer_swap(cards)?.map(|(given, taken)| [given, taken].map(VeiledCards)))
    }
}

//! The cards that a script names, kept from the words that take them.
//!
//! Reading a face takes a [`Card`], and a word gets only a [`Veiled`] one. It can trade that for the card if the
//! script may know the face, or hand it to a verb of this module, none of which tells of a face that stays hidden.

mod described;
mod moving;
mod picking;
mod showing;

use taoyuan_game::SeatSet;

use super::arguments::Argument;
use crate::flow::Sanguosha;
use crate::mods::Datum;
use crate::skill::Query;
use crate::state::{Card, Cards};
use crate::terms::{Why, Zone};
pub(super) use moving::{Witnesses, hand_out};
pub(super) use showing::{Heeding, Order, VeiledClaim};

/// Which faces a script may read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sees {
    /// Anything else could give a secret away, or outlive a redeal.
    Public,
    /// It judges its owner's picks, which nobody else learns of.
    OwnCards,
}

/// Those who must all have seen a card for its face to be read.
#[derive(Clone, Copy)]
pub(super) struct Readers<'a> {
    game: &'a Sanguosha,
    seats: SeatSet,
}

impl<'a> Readers<'a> {
    pub(super) fn everyone(game: &'a Sanguosha) -> Self {
        Self { game, seats: game.everyone() }
    }

    pub(super) fn of(q: &Query<'a>, sees: Sees) -> Self {
        match sees {
            Sees::Public => Self::everyone(q.game),
            Sees::OwnCards => Self { game: q.game, seats: SeatSet::only(q.owner) },
        }
    }

    fn have_seen(self, card: Card) -> bool {
        self.game.cards[card.index()].known_to.intersection(self.seats) == self.seats
    }
}

/// A card whose face may be hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Veiled(Card);

/// Several such, each once.
#[derive(Default)]
pub(super) struct VeiledCards(Cards);

impl Veiled {
    pub(super) fn seen_by(self, readers: Readers) -> Result<Card, Why> {
        if readers.have_seen(self.0) { Ok(self.0) } else { Err(Why::Hidden) }
    }

    pub(super) fn zone(self, q: &Query) -> Zone {
        q.zone_of(self.0)
    }
}

impl VeiledCards {
    pub(super) fn seen_by(&self, readers: Readers) -> Result<&[Card], Why> {
        if self.0.iter().all(|&card| readers.have_seen(card)) { Ok(&self.0) } else { Err(Why::Hidden) }
    }
}

impl From<Veiled> for Datum {
    fn from(card: Veiled) -> Self {
        card.0.into()
    }
}

impl From<VeiledCards> for Datum {
    fn from(cards: VeiledCards) -> Self {
        Self::list(cards.0)
    }
}

impl Argument<'_> {
    pub(super) fn card(self) -> Result<Veiled, Why> {
        if let Datum::Card(handle) = self.value { Ok(Veiled(handle.0)) } else { Err(self.wrong()) }
    }

    /// In the order given, each once.
    pub(super) fn cards(self) -> Result<VeiledCards, Why> {
        let mut cards = Cards::new();
        for item in self.items() {
            let Veiled(card) = item.card()?;
            cards.extend((!cards.contains(&card)).then_some(card));
        }
        Ok(VeiledCards(cards))
    }
}

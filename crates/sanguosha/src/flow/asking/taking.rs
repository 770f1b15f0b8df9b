//! Picking one of another character's cards.

use taoyuan_game::Seat;

use super::Draft;
use super::draft::Item;
use crate::flow::Sanguosha;
use crate::skill::Query;
use crate::state::{Card, Cards, Zones};
use crate::terms::{Reason, Zone};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Taking {
    pub(crate) holder: Seat,
    pub(crate) zones: Zones,
    /// The card is to be discarded.
    pub(crate) discards: bool,
    /// Those picked already, which have yet to move.
    pub(crate) except: Cards,
}

impl Taking {
    pub(crate) fn of(holder: Seat, zones: Zones) -> Self {
        Self { holder, zones, discards: false, except: Cards::new() }
    }

    pub(crate) fn cards(&self, game: &Sanguosha) -> impl Iterator<Item = Card> {
        game.cards_in(self.holder, self.zones).filter(|card| !self.except.contains(card))
    }

    /// Those that can only be picked blind.
    pub(crate) fn hidden(&self, game: &Sanguosha) -> impl Iterator<Item = Card> {
        self.cards(game).filter(|&card| self.is_hidden(game, card))
    }

    /// In a puzzle every hand lies open.
    fn is_hidden(&self, game: &Sanguosha, card: Card) -> bool {
        game.zone_of(card) == Zone::Hand(self.holder) && game.puzzle.is_none()
    }

    pub(super) fn candidates(&self, game: &Sanguosha) -> impl Iterator<Item = Item> {
        let visible = self.cards(game).filter(|&card| !self.is_hidden(game, card));
        self.hidden(game).next().map(|_| Item::Hidden).into_iter().chain(visible.map(Item::Card))
    }

    pub(super) fn allows(&self, q: &Query, draft: &Draft, item: Item) -> Result<(), Reason> {
        Reason::TooMany.unless(draft.is_empty())?;
        match item {
            Item::Card(card) if self.discards => q.may_discard(card),
            _ => Ok(()),
        }
    }
}

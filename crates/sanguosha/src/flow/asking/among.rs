//! Picking some of the cards that a prompt lays out.

use std::ops::RangeInclusive;

use super::Draft;
use super::selection::{CardRule, bounds};
use crate::skill::Query;
use crate::state::{Card, Cards};
use crate::terms::{Bounds, Question, Reason};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Among {
    pub(super) cards: Cards,
    count: Bounds,
    rule: Option<CardRule>,
    lenient: bool,
}

impl Among {
    pub(crate) fn one(cards: Cards) -> Self {
        Self::some(1..=1, cards)
    }

    pub(crate) fn some(count: RangeInclusive<usize>, cards: Cards) -> Self {
        Self { cards, count: bounds(count), rule: None, lenient: false }
    }

    /// Judges a card, given those picked before it.
    pub(crate) fn which(self, rule: impl Fn(&Query, &[Card], Card) -> bool + Send + Sync + 'static) -> Self {
        Self { rule: Some(CardRule::of(rule)), ..self }
    }

    /// Fewer will do once no other card can be picked. A rule that reads hidden faces needs this.
    pub(crate) fn or_as_many_as_can_be(self) -> Self {
        Self { lenient: true, ..self }
    }

    pub(crate) fn question(&self) -> Question {
        if self.count == Bounds::exactly(1) {
            Question::Choose
        } else {
            Question::ChooseSome { cards: self.count }
        }
    }

    pub(super) fn allows(&self, q: &Query, draft: &Draft, card: Card) -> Result<(), Reason> {
        Reason::WrongCard.unless(self.rule.as_ref().is_none_or(|rule| rule(q, &draft.cards, card)))?;
        Reason::TooMany.unless(draft.cards.len() < self.count.max)
    }

    pub(super) fn finished(&self, q: &Query, draft: &Draft) -> Result<(), Reason> {
        let is_barred = |card: &Card| draft.cards.contains(card) || self.allows(q, draft, *card).is_err();
        Reason::NeedsCards
            .unless(draft.cards.len() >= self.count.min || self.lenient && self.cards.iter().all(is_barred))
    }
}

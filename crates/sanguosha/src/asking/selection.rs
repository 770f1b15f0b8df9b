//! Picking some of one's own cards and then some characters.

use std::ops::RangeInclusive;
use std::sync::Arc;

use taoyuan_table::Seat;

use super::Draft;
use super::draft::Item;
use crate::skill::Code;
use crate::state::{Query, Zones};
use crate::{Bounds, Question, Reason};

/// Judges a target, given those picked before it. The cards picked count as spent.
type TargetRule = Code<dyn Fn(&Query, &[Seat], Seat) -> Result<(), Reason> + Send + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Selection {
    cards: Bounds,
    pub(super) zones: Zones,
    targets: Bounds,
    may_pick_self: bool,
    target_rule: Option<TargetRule>,
}

fn bounds(range: RangeInclusive<usize>) -> Bounds {
    Bounds { min: *range.start(), max: *range.end() }
}

impl Selection {
    pub(crate) const ANY_NUMBER: RangeInclusive<usize> = 1..=usize::MAX;

    pub(crate) fn nothing() -> Self {
        Self::cards(0..=0, Zones::HAND)
    }

    pub(crate) fn cards(count: RangeInclusive<usize>, zones: Zones) -> Self {
        Self { cards: bounds(count), zones, targets: Bounds::NONE, may_pick_self: false, target_rule: None }
    }

    /// And this many other characters.
    pub(crate) fn others(self, count: RangeInclusive<usize>) -> Self {
        Self { targets: bounds(count), ..self }
    }

    /// And this many characters, oneself allowed.
    pub(crate) fn characters(self, count: RangeInclusive<usize>) -> Self {
        Self { may_pick_self: true, ..self.others(count) }
    }

    pub(crate) fn who(
        self,
        rule: impl Fn(&Query, &[Seat], Seat) -> Result<(), Reason> + Send + Sync + 'static,
    ) -> Self {
        Self { target_rule: Some(Code(Arc::new(rule))), ..self }
    }

    pub(crate) fn question(&self) -> Question {
        Question::Select { cards: self.cards, targets: self.targets }
    }

    pub(super) fn takes_cards(&self) -> bool {
        self.cards.max > 0
    }

    pub(super) fn takes_targets(&self, draft: &Draft) -> bool {
        self.targets.max > 0 && draft.cards.len() >= self.cards.min
    }

    /// A card's zone has been checked already.
    pub(super) fn allows(&self, q: Query, draft: &Draft, item: Item) -> Result<(), Reason> {
        match item {
            Item::Card(_) if self.takes_cards() && draft.targets.is_empty() => {
                Reason::TooMany.unless(draft.cards.len() < self.cards.max)
            }
            Item::Target(seat) if self.takes_targets(draft) => {
                Reason::Dead.unless(q.lives(seat))?;
                Reason::AlreadyPicked.unless(!draft.targets.contains(&seat))?;
                Reason::NotYourself.unless(self.may_pick_self || seat != q.owner)?;
                Reason::TooMany.unless(draft.targets.len() < self.targets.max)?;
                self.target_rule
                    .as_ref()
                    .map_or(Ok(()), |rule| rule(&q.spending(&draft.cards), &draft.targets, seat))
            }
            _ => Err(Reason::NotOffered),
        }
    }

    pub(super) fn finished(&self, draft: &Draft) -> Result<(), Reason> {
        Reason::NeedsCards.unless(draft.cards.len() >= self.cards.min)?;
        Reason::NeedsTargets.unless(draft.targets.len() >= self.targets.min)
    }
}

impl Reason {
    /// This reason as an error, unless `fine`.
    pub(crate) fn unless(self, fine: bool) -> Result<(), Self> {
        if fine { Ok(()) } else { Err(self) }
    }
}

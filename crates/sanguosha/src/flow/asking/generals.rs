//! Picking generals for a pair, a reveal, a draft or a line-up.

use super::draft::Item;
use super::legality::Items;
use super::{Asker, Draft, Rule};
use crate::flow::drafting::LINE_UP;
use crate::terms::{GeneralId, Reason};

impl Asker<'_> {
    fn hidden_generals(&self) -> impl Iterator<Item = GeneralId> {
        let pair = self.game.player(self.seat).pair.iter();
        pair.flat_map(|pair| pair.slots).filter(|it| it.hidden).map(|it| it.general)
    }

    /// Those who may be revealed in the play phase, for the sake of a skill that always applies.
    pub(super) fn standing_generals(&self) -> impl Iterator<Item = GeneralId> {
        let player = self.game.player(self.seat);
        let has_one = move |&slot: &_| {
            player
                .skills
                .usable()
                .any(|it| it.slot() == Some(slot) && self.game.content.rules(it.skill).is_standing())
        };
        player
            .pair
            .iter()
            .flat_map(move |pair| pair.hidden().filter(has_one).map(|slot| pair.slot(slot).general))
    }

    pub(super) fn general_candidates(&self, items: &mut Items) {
        let (game, left) = (self.game, || self.game.draft.iter().filter(|it| it.taker.is_none()));
        match self.ask.rule {
            Rule::Reveal => items.extend(self.hidden_generals().map(Item::General)),
            Rule::LineUp => items.extend(game.drafted_by(self.seat).map(Item::General)),
            Rule::Draft => {
                items.extend(left().filter(|it| it.open).map(|it| Item::General(it.general)));
                items.extend(left().any(|it| !it.open).then_some(Item::Hidden));
            }
            _ => items.extend(game.player(self.seat).offer.iter().copied().map(Item::General)),
        }
    }

    /// The fewest and the most generals that an answer has.
    fn general_bounds(&self) -> (usize, usize) {
        match self.ask.rule {
            Rule::Reveal => (1, 2),
            Rule::LineUp => (LINE_UP, LINE_UP),
            _ => (2, 2),
        }
    }

    pub(super) fn general_allows(&self, draft: &Draft, general: GeneralId) -> Result<(), Reason> {
        Reason::AlreadyPicked.unless(draft.generals().all(|picked| picked != general))?;
        Reason::TooMany.unless(draft.generals().count() < self.general_bounds().1)?;
        let main = draft.general().filter(|_| self.ask.rule == Rule::Pair);
        Reason::OtherKingdom.unless(main.is_none_or(|main| self.game.content.can_pair([main, general])))
    }

    pub(super) fn generals_finished(&self, draft: &Draft) -> Result<(), Reason> {
        let lack = if self.ask.rule == Rule::Pair && !draft.is_empty() {
            Reason::OtherKingdom
        } else {
            Reason::NeedsChoice
        };
        lack.unless(draft.generals().count() >= self.general_bounds().0)
    }
}

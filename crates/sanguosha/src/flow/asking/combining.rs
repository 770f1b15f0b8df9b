//! Looks for the cards that a script's rule accepts together, such as ranks that add up to 13.
//!
//! Nothing is known of such a rule. The usual search goes deep, so in a large hand it would spend all its tries on
//! sets that have the first few cards in them, and do so again for each card. This tries the small sets first, once
//! for all the cards.

use std::ops::ControlFlow;

use super::draft::Item;
use super::search::MOST_DRAFTS;
use super::{Asker, Draft, Rule, Selection};
use crate::state::{Card, Cards};
use crate::terms::Reason;

/// A set takes two of these: one for its last card, and one for its targets.
const MOST_STEPS: u32 = 2 * MOST_DRAFTS;
/// For a card that is in no small set: enough to add the rest of a hand to it, one by one.
const ONE_DIVE: u32 = 40;

pub(super) struct Survey {
    /// The cards that are in some whole answer.
    found: Cards,
    stops_at_first: bool,
    steps: u32,
    /// How many cards had been picked before.
    picked: usize,
    last_candidate: Card,
    /// For a search from a card that was not found.
    tries: u32,
}

impl Asker<'_> {
    /// The selection that the draft is for, if a script judges it as a whole and it can take more cards.
    fn scripted_selection(&self, draft: &Draft) -> Option<&Selection> {
        let selection = match &self.ask.rule {
            Rule::Select(selection) => &**selection,
            Rule::Card(wish) if wish.need.is_none() => {
                &self.game.content.rules(draft.skill?).action.as_ref()?.selection
            }
            _ => return None,
        };
        (selection.is_judged_by_script && draft.targets.is_empty()).then_some(selection)
    }

    /// Whether some small set of cards makes a whole answer of the draft.
    pub(super) fn combines(&self, draft: &mut Draft) -> bool {
        self.survey_until(draft, true).is_some_and(|survey| !survey.found.is_empty())
    }

    /// As [`outlook_after`](Self::outlook_after) for a first pick, if that is a skill for which cards are found.
    pub(super) fn combined_opening(&self, item: Item) -> Option<bool> {
        let draft = &mut Draft::default();
        let is_scripted =
            self.game.has_mods() && draft.trying(item, |longer| self.scripted_selection(longer).is_some());
        if !is_scripted || self.allows(draft, item).is_err() {
            return None;
        }
        draft.trying(item, |longer| self.combines(longer).then(|| self.finished(longer).is_ok()))
    }

    pub(super) fn survey(&self, draft: &mut Draft) -> Option<Survey> {
        let mut survey = self.survey_until(draft, false)?;
        // The usual search must have let the last pick through, so it has to find the way on.
        if survey.found.is_empty() && self.finished(draft).is_err() {
            survey.tries = MOST_DRAFTS;
        }
        Some(survey)
    }

    pub(super) fn surveyed_outlook(
        &self,
        survey: &Survey,
        draft: &mut Draft,
        card: Card,
    ) -> Result<bool, Reason> {
        let item = Item::Card(card);
        if survey.found.contains(&card) {
            self.allows(draft, item).map(|()| draft.trying(item, |longer| self.finished(longer).is_ok()))
        } else {
            self.outlook_after(draft, item, None, &mut { survey.tries })
        }
    }

    fn survey_until(&self, draft: &mut Draft, stops_at_first: bool) -> Option<Survey> {
        let (bounds, mut cards) = (self.scripted_selection(draft)?.card_bounds(), Cards::new());
        self.candidates(draft).any(self, |item| {
            cards.extend(if let Item::Card(card) = item { Some(card) } else { None });
            false
        });
        let (picked, last_candidate) = (draft.cards.len(), *cards.last()?);
        cards.retain(|card| !draft.cards.contains(card));
        let mut survey = Survey {
            found: Cards::new(),
            stops_at_first,
            steps: MOST_STEPS,
            picked,
            last_candidate,
            tries: ONE_DIVE,
        };
        let mut sizes =
            bounds.min.saturating_sub(picked).max(1)..=bounds.max.saturating_sub(picked).min(cards.len());
        _ = sizes.try_for_each(|size| self.try_sets(draft, &cards, size, &mut survey));
        Some(survey)
    }

    /// Adds each set of so many of these cards to the draft.
    fn try_sets(
        &self,
        draft: &mut Draft,
        cards: &[Card],
        size: usize,
        survey: &mut Survey,
    ) -> ControlFlow<()> {
        for (at, &card) in cards[..=cards.len() - size].iter().enumerate() {
            let Some(steps) = survey.steps.checked_sub(1) else { return ControlFlow::Break(()) };
            survey.steps = steps;
            let is_new = |each| !survey.found.contains(each);
            let tells_nothing =
                size == 1 && !is_new(&card) && !draft.cards[survey.picked..].iter().any(is_new);
            if tells_nothing || self.allows(draft, Item::Card(card)).is_err() {
                continue;
            }
            draft.trying(Item::Card(card), |longer| match size {
                1 => self.try_set(longer, survey),
                _ => self.try_sets(longer, &cards[at + 1..], size - 1, survey),
            })?;
        }
        ControlFlow::Continue(())
    }

    fn try_set(&self, draft: &mut Draft, survey: &mut Survey) -> ControlFlow<()> {
        // No card comes after the last, so this adds only targets.
        if self.search(draft, Some(Item::Card(survey.last_candidate)), &mut survey.steps).is_err() {
            return ControlFlow::Continue(());
        }
        survey.found.extend_from_slice(&draft.cards[survey.picked..]);
        if survey.stops_at_first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

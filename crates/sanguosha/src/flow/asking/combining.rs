//! Looks for the cards that a script's rule accepts together, such as ranks that add up to 13.
//!
//! Nothing is known of such a rule, so sets can only be tried on it, the small ones first and once for all the cards.
//! Finding some set is mostly quick, and showing that a card is in none is not, so only people are told that much.
//! An answer is checked with no search, and is legal whether or not one would have found it.

use std::ops::ControlFlow;

use super::draft::Item;
use super::search::MOST_DRAFTS;
use super::{Asker, Draft, Selection};
use crate::state::{Card, Cards};
use crate::terms::{Pick, Reason};

/// A set takes two of these: one for its last card, and one for its targets.
const MOST_STEPS: u32 = 2 * MOST_DRAFTS;
/// Enough for every card and every pair in a hand of fourteen.
const GLANCE: u32 = 250;
/// For a card that is in no small set: enough to add the rest of a hand to it, one by one.
const ONE_DIVE: u32 = 80;

/// How many of the sets are looked for. With any of these, what is open leads to a whole answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// One will do.
    Token,
    /// A few to choose among.
    Glance,
    Full,
}

pub(super) struct Survey {
    /// Whether the draft is whole already, or why no way on has been found.
    outlook: Result<bool, Reason>,
    /// The cards that are in some whole answer.
    found: Cards,
    steps: u32,
    /// The most steps that are left once there is a way on.
    further: u32,
    /// How many cards had been picked before.
    picked: usize,
    /// There is at least one.
    candidates: Cards,
}

impl Survey {
    fn take_step(&mut self) -> ControlFlow<()> {
        let Some(steps) = self.steps.checked_sub(1) else { return ControlFlow::Break(()) };
        self.steps = steps;
        ControlFlow::Continue(())
    }
}

impl Asker<'_> {
    #[inline]
    pub(crate) fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The selection that the draft is for, if a script judges it as a whole and it can take more cards.
    #[inline]
    fn scripted_selection(&self, draft: &Draft) -> Option<&Selection> {
        self.selection_for(draft).filter(|it| it.is_judged_by_script && draft.targets.is_empty())
    }

    /// Whether these picks might begin a legal answer even though the options bar the last.
    pub(crate) fn might_overlook(&self, picks: &[Pick]) -> bool {
        self.draft(picks).is_ok_and(|draft| self.scripted_selection(&draft).is_some())
    }

    /// As [`search`](Self::search), if the draft is for such a rule.
    #[inline]
    pub(super) fn combined_outlook(&self, draft: &mut Draft) -> Option<Result<bool, Reason>> {
        let steps = if self.effort == Effort::Full { MOST_STEPS } else { GLANCE };
        Some(self.survey_within(self.scripted_selection(draft)?, draft, steps, 0)?.outlook)
    }

    /// As [`outlook_after`](Self::outlook_after) for a first pick, if that is a skill with such a rule.
    #[inline]
    pub(super) fn combined_opening(&self, item: Item) -> Option<Result<bool, Reason>> {
        if !self.game.has_mods() {
            return None;
        }
        let draft = &mut Draft::default().with(item);
        self.scripted_selection(draft)?;
        self.allows(&Draft::default(), item).err().map(Err).or_else(|| self.combined_outlook(draft))
    }

    /// What is known of the cards that may follow the draft, if it is for such a rule.
    #[inline]
    pub(super) fn survey(&self, draft: &mut Draft) -> Option<Survey> {
        let selection = self.scripted_selection(draft)?;
        let further = match self.effort {
            Effort::Full => MOST_STEPS,
            Effort::Glance if draft.cards.is_empty() => GLANCE,
            Effort::Glance | Effort::Token => 0,
        };
        self.survey_within(selection, draft, MOST_STEPS, further)
    }

    pub(super) fn surveyed_outlook(
        &self,
        survey: &Survey,
        draft: &mut Draft,
        card: Card,
    ) -> Result<bool, Reason> {
        self.allows(draft, Item::Card(card))?;
        draft.trying(Item::Card(card), |longer| {
            if survey.found.contains(&card) {
                return Ok(self.finished(longer).is_ok());
            }
            let mut own = self.begin_survey(longer, survey.candidates.clone(), ONE_DIVE, 0);
            if self.effort == Effort::Full {
                _ = self.dive(longer, &survey.candidates, &mut own);
            }
            own.outlook
        })
    }

    /// Tries the draft with no further card.
    fn begin_survey(&self, draft: &mut Draft, candidates: Cards, steps: u32, further: u32) -> Survey {
        let (found, picked) = (Cards::new(), draft.cards.len());
        let mut survey = Survey { outlook: Ok(false), found, steps, further, picked, candidates };
        survey.outlook = self.try_set(draft, &mut survey);
        survey
    }

    #[inline(never)]
    fn survey_within(
        &self,
        selection: &Selection,
        draft: &mut Draft,
        steps: u32,
        further: u32,
    ) -> Option<Survey> {
        let mut cards = Cards::new();
        self.candidates(draft).any(self, |item| {
            cards.extend(if let Item::Card(card) = item { Some(card) } else { None });
            false
        });
        let mut survey = self.begin_survey(draft, cards.first().map(|_| cards.clone())?, steps, further);
        cards.retain(|card| !draft.cards.contains(card));
        let (bounds, picked) = (selection.card_bounds(), survey.picked);
        let mut sizes =
            bounds.min.saturating_sub(picked).max(1)..=bounds.max.saturating_sub(picked).min(cards.len());
        let small = sizes.try_for_each(|size| self.try_sets(draft, &cards, size, &mut survey));
        if survey.outlook.is_err() && (small.is_break() || selection.lenient) {
            survey.steps = steps;
            _ = self.dive(draft, &cards, &mut survey);
        }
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
            survey.take_step()?;
            let is_new = |each| !survey.found.contains(each);
            let tells_nothing =
                size == 1 && !is_new(&card) && !draft.cards[survey.picked..].iter().any(is_new);
            if tells_nothing || self.allows(draft, Item::Card(card)).is_err() {
                continue;
            }
            draft.trying(Item::Card(card), |longer| {
                if size > 1 {
                    return self.try_sets(longer, &cards[at + 1..], size - 1, survey);
                }
                _ = self.try_set(longer, survey);
                ControlFlow::Continue(())
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Adds each set of these cards to the draft, going deep first.
    fn dive(&self, draft: &mut Draft, cards: &[Card], survey: &mut Survey) -> ControlFlow<()> {
        for (at, &card) in cards.iter().enumerate() {
            if survey.steps > 0 && self.allows(draft, Item::Card(card)).is_err() {
                continue;
            }
            survey.take_step()?;
            draft.trying(Item::Card(card), |longer| {
                _ = self.try_set(longer, survey);
                self.dive(longer, &cards[at + 1..], survey)
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Looks for targets to go with just these cards, and notes what comes of it.
    fn try_set(&self, draft: &mut Draft, survey: &mut Survey) -> Result<bool, Reason> {
        // No card comes after the last, so this adds only targets.
        let last = survey.candidates.last().copied().map(Item::Card);
        let outlook = self.search(draft, last, &mut survey.steps);
        match (outlook, survey.outlook) {
            (Ok(_), before) => {
                survey.found.extend_from_slice(&draft.cards[survey.picked..]);
                (survey.outlook, survey.steps) = (before.or(Ok(false)), survey.steps.min(survey.further));
            }
            // Having the cards but no use for them says more than lacking them.
            (Err(Reason::NoTarget), Err(Reason::NeedsCards)) => survey.outlook = outlook,
            (Err(_), _) => {}
        }
        outlook
    }
}

//! Picking some of one's own cards and then some characters.

use std::ops::RangeInclusive;
use std::sync::Arc;

use taoyuan_game::Seat;

use super::Draft;
use super::draft::Item;
use crate::flow::Sanguosha;
use crate::skill::{Code, Forecast, Forecaster, Handling, Query};
use crate::state::{Card, Sorts, Zones};
use crate::terms::{Bounds, Purpose, Question, Reason, Topic};

/// Judges a target, given those picked before it. The cards picked count as spent.
type TargetRule = Code<dyn Fn(&Query, &[Seat], Seat) -> Result<(), Reason> + Send + Sync>;

/// Judges a card, given those picked before it.
pub(super) type CardRule = Code<dyn Fn(&Query, &[Card], Card) -> bool + Send + Sync>;
/// Judges the cards and targets picked so far, as a whole answer.
type WholeRule = Code<dyn Fn(&Query, &Draft) -> Result<(), Reason> + Send + Sync>;

/// What picking a target would do, given those picked before it. The cards picked count as spent.
type Bearing = Code<dyn Fn(&Query, &[Seat], Seat) -> Purpose + Send + Sync>;

type Limit = Code<dyn Fn(&Query) -> usize + Send + Sync>;

impl CardRule {
    pub(super) fn of(rule: impl Fn(&Query, &[Card], Card) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(rule))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Selection {
    cards: Bounds,
    pub(super) zones: Zones,
    targets: Bounds,
    may_pick_self: bool,
    /// With this many cards picked, a character can be picked more than once.
    repeats_with: Option<usize>,
    card_rule: Option<CardRule>,
    target_rule: Option<TargetRule>,
    whole_rule: Option<WholeRule>,
    /// Its `whole_rule` is a mod's.
    pub(crate) is_judged_by_script: bool,
    /// What is to be done with the cards, where a ban can stand in its way.
    handling: Option<Handling>,
    pub(super) lenient: bool,
    most_cards: Option<Limit>,
    bearing: Option<Bearing>,
    pub(super) forecast: Option<Forecaster>,
    /// In place of the skill's own.
    pub(crate) purpose: Option<Purpose>,
    pub(crate) topic: Option<Topic>,
}

/// A selection of so many cards, whichever they are.
pub(super) struct Quota {
    pub(super) zones: Zones,
    fewest: usize,
    most: usize,
    /// How many there are to pick from.
    held: usize,
}

impl Quota {
    /// Whether this many are a whole answer, or why they cannot lead to one.
    pub(super) fn outlook(&self, picked: usize) -> Result<bool, Reason> {
        Reason::TooMany.unless(picked <= self.most)?;
        Reason::NeedsCards.unless(self.held >= self.fewest).map(|()| picked >= self.fewest)
    }
}

pub(super) fn bounds(range: RangeInclusive<usize>) -> Bounds {
    Bounds { min: *range.start(), max: *range.end() }
}

impl Selection {
    pub(crate) const ANY_NUMBER: RangeInclusive<usize> = 1..=usize::MAX;

    pub(crate) fn nothing() -> Self {
        Self::cards(0..=0, Zones::HAND)
    }

    pub(crate) fn cards(count: RangeInclusive<usize>, zones: Zones) -> Self {
        Self {
            cards: bounds(count),
            zones,
            targets: Bounds::NONE,
            may_pick_self: false,
            repeats_with: None,
            card_rule: None,
            target_rule: None,
            whole_rule: None,
            is_judged_by_script: false,
            handling: None,
            lenient: false,
            most_cards: None,
            bearing: None,
            forecast: None,
            purpose: None,
            topic: None,
        }
    }

    /// Cards that whoever picks them is to discard.
    pub(crate) fn discarding(count: RangeInclusive<usize>, zones: Zones) -> Self {
        Self::cards(count, zones).for_being(Handling::Discarded)
    }

    /// One other character.
    pub(crate) fn other() -> Self {
        Self::nothing().others(1..=1)
    }

    /// One character, oneself allowed.
    pub(crate) fn anyone() -> Self {
        Self::nothing().characters(1..=1)
    }

    pub(crate) fn for_being(self, handling: Handling) -> Self {
        Self { handling: Some(handling), ..self }
    }

    /// Fewer cards will do once no other can be picked, so there is an answer whatever the hand holds.
    pub(crate) fn or_as_many_as_can_be(self) -> Self {
        Self { lenient: true, ..self }
    }

    /// A limit on the number of cards that changes in play.
    pub(crate) fn at_most(self, cards: fn(&Query) -> usize) -> Self {
        Self { most_cards: Some(Code(Arc::new(cards))), ..self }
    }

    /// Only cards of which this holds.
    pub(crate) fn such(self, rule: impl Fn(&Query, Card) -> bool + Send + Sync + 'static) -> Self {
        self.which(move |q, _, card| rule(q, card))
    }

    /// Only characters of whom this holds.
    pub(crate) fn among(self, rule: impl Fn(&Query, Seat) -> bool + Send + Sync + 'static) -> Self {
        self.who(move |q, _, seat| Reason::Unsuitable.unless(rule(q, seat)))
    }

    /// For bots: exactly what each target adds, as in a [`Forecast`]. Of a pair, the second tells it for both.
    pub(crate) fn bearing(
        self,
        on: impl Fn(&Query, &[Seat], Seat) -> Purpose + Send + Sync + 'static,
    ) -> Self {
        Self { bearing: Some(Code(Arc::new(on))), ..self }
    }

    /// For bots: what answering would do, besides what any bearing says.
    pub(crate) fn forecast<F: Into<Forecast>>(
        self,
        tell: impl Fn(&Query) -> F + Send + Sync + 'static,
    ) -> Self {
        Self { forecast: Some(Forecaster::from_fn(move |q, _| tell(q))), ..self }
    }

    pub(super) fn has_bearing(&self) -> bool {
        self.bearing.is_some()
    }

    pub(super) fn bearing_on(&self, q: Query, draft: &Draft, seat: Seat) -> Option<Purpose> {
        Some(self.bearing.as_ref()?(&q.spending(&draft.cards), &draft.targets, seat))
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

    pub(crate) fn which(self, rule: impl Fn(&Query, &[Card], Card) -> bool + Send + Sync + 'static) -> Self {
        Self { card_rule: Some(CardRule::of(rule)), ..self }
    }

    pub(crate) fn whole(
        self,
        rule: impl Fn(&Query, &Draft) -> Result<(), Reason> + Send + Sync + 'static,
    ) -> Self {
        Self { whole_rule: Some(Code(Arc::new(rule))), ..self }
    }

    pub(crate) fn repeating_with(self, cards: usize) -> Self {
        Self { repeats_with: Some(cards), ..self }
    }

    pub(crate) fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose: Some(purpose), ..self }
    }

    pub(crate) fn topic(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub(super) fn looks_at_faces(&self, game: &Sanguosha, seat: Seat) -> bool {
        self.card_rule.is_some()
            || self.handling.is_some() && game.player(seat).skills.index.modifies.includes(Sorts::BANS)
    }

    /// `None` unless only the number of cards matters, as in a discard phase.
    pub(super) fn quota(&self, game: &Sanguosha, seat: Seat) -> Option<Quota> {
        let only_counts = !self.looks_at_faces(game, seat)
            && self.targets == Bounds::NONE
            && self.whole_rule.is_none()
            && self.most_cards.is_none()
            && self.cards.min <= self.cards.max
            && !self.zones.includes(Zones::JUDGEMENT);
        only_counts.then(|| {
            let held = match self.zones {
                Zones::HAND => game.player(seat).hand.len(),
                zones => game.cards_in(seat, zones).count(),
            };
            let fewest = if self.lenient { self.cards.min.min(held) } else { self.cards.min };
            Quota { zones: self.zones, fewest, most: self.cards.max, held }
        })
    }

    pub(crate) fn question(&self) -> Question {
        Question::Select { cards: self.cards, targets: self.targets }
    }

    pub(super) fn card_bounds(&self) -> Bounds {
        self.cards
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
            Item::Card(card) if self.takes_cards() && draft.targets.is_empty() => {
                Reason::WrongCard
                    .unless(self.card_rule.as_ref().is_none_or(|rule| rule(&q, &draft.cards, card)))?;
                self.handling.map_or(Ok(()), |handling| q.may_handle_card(handling, card))?;
                Reason::TooMany.unless(
                    draft.cards.len() < self.most_cards.as_ref().map_or(self.cards.max, |most| most(&q)),
                )
            }
            Item::Target(seat) if self.takes_targets(draft) => {
                Reason::Dead.unless(q.lives(seat))?;
                Reason::AlreadyPicked
                    .unless(!draft.targets.contains(&seat) || self.repeats_with == Some(draft.cards.len()))?;
                Reason::NotYourself.unless(self.may_pick_self || seat != q.owner)?;
                Reason::TooMany.unless(draft.targets.len() < self.targets.max)?;
                self.target_rule
                    .as_ref()
                    .map_or(Ok(()), |rule| rule(&q.spending(&draft.cards), &draft.targets, seat))
            }
            _ => Err(Reason::NotOffered),
        }
    }

    pub(super) fn finished(&self, q: &Query, draft: &Draft) -> Result<(), Reason> {
        let is_barred =
            |card| draft.cards.contains(&card) || self.allows(*q, draft, Item::Card(card)).is_err();
        let has_no_more = || q.game.cards_in(q.owner, self.zones).all(is_barred);
        Reason::NeedsCards.unless(draft.cards.len() >= self.cards.min || self.lenient && has_no_more())?;
        Reason::NeedsTargets.unless(draft.targets.len() >= self.targets.min)?;
        self.whole_rule.as_ref().map_or(Ok(()), |rule| rule(q, draft))
    }
}

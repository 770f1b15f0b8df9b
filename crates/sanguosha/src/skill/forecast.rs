//! What a choice would do as things stand, for bots, where a fixed purpose says too little.
//!
//! A forecast is for whoever is choosing, so it may read their hand, and must read nothing that is hidden from them.

use std::sync::Arc;

use taoyuan_game::Seat;

use super::{Code, Query, Skill};
use crate::state::Card;
use crate::terms::{CardId, Change, Clause, EffectId, Purpose, Way};

/// Its amounts are exact: points of HP, or else cards and what is worth as much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub purpose: Purpose,
    /// The chooser's cards that it would take, besides those picked.
    pub spent: Vec<CardId>,
}

impl From<Purpose> for Forecast {
    fn from(purpose: Purpose) -> Self {
        Self { purpose, spent: Vec::new() }
    }
}

/// It is told whom the prompt concerns. The cards picked count as spent.
pub(crate) type Forecaster = Code<dyn Fn(&Query, Option<Seat>) -> Forecast + Send + Sync>;

impl Forecaster {
    pub(crate) fn from_fn<F: Into<Forecast>>(
        tell: impl Fn(&Query, Option<Seat>) -> F + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move |q, about| tell(q, about).into()))
    }
}

impl Skill {
    /// For picking the skill, or agreeing to it.
    pub(crate) fn forecast<F: Into<Forecast>>(
        self,
        tell: impl Fn(&Query, Option<Seat>) -> F + Send + Sync + 'static,
    ) -> Self {
        Self { forecast: Some(Forecaster::from_fn(tell)), ..self }
    }

    /// For the option declared last. The purposes of the others are then taken to be exact too.
    pub(crate) fn option_forecast<F: Into<Forecast>>(
        mut self,
        tell: impl Fn(&Query, Option<Seat>) -> F + Send + Sync + 'static,
    ) -> Self {
        let last = self.options.last().map(|option| option.id.clone());
        self.option_forecasts.extend(last.map(|id| (id, Forecaster::from_fn(tell))));
        self
    }
}

impl Query<'_> {
    /// `purpose`, at the cost of these cards of the owner's.
    pub(crate) fn at_the_cost_of(&self, cards: &[Card], purpose: Purpose) -> Forecast {
        Forecast { purpose, spent: cards.iter().map(|&card| self.face(card).id).collect() }
    }

    /// How many such cards the owner's hand would have left.
    pub(crate) fn left_in_hand(&self, effect: EffectId) -> usize {
        let left = self.hand(self.owner).iter().filter(|card| !self.paying().contains(card));
        left.filter(|&&card| self.is(card, effect)).count()
    }

    /// What a Slash with no card would do to `victim`.
    pub(crate) fn bare_slash(&self, user: Seat, victim: Seat) -> Purpose {
        let is_in_vain = self.game.shrugs_off(user, victim, self.virtual_card(EffectId::SLASH));
        Purpose::target(Change::Hurt).by(Way::UnlessJink).provided(!is_in_vain)
    }

    /// Whether the owner would be left with a Slash, and with room to use it in this phase.
    pub(crate) fn has_a_slash_to_come(&self) -> bool {
        self.left_in_hand(EffectId::SLASH) > 0 && !self.is_over_limit(&self.virtual_card(EffectId::SLASH))
    }

    /// How many of the owner's hand cards a play phase would find no use for.
    pub(crate) fn idle_in_hand(&self) -> usize {
        let peaches = self.left_in_hand(EffectId::PEACH).saturating_sub(self.lost_hp(self.owner));
        let slashes = self.left_in_hand(EffectId::SLASH) - usize::from(self.has_a_slash_to_come());
        self.left_in_hand(EffectId::JINK) + self.left_in_hand(EffectId::NULLIFY) + peaches + slashes
    }

    /// How many of them it would.
    pub(crate) fn playable_in_hand(&self) -> usize {
        self.hand(self.owner).len().saturating_sub(self.idle_in_hand())
    }

    pub(crate) fn is_using(&self, effect: EffectId) -> bool {
        self.game.using().is_some_and(|using| using.card.is(effect))
    }

    /// What it is to the owner not to be a target of the card in use.
    pub(crate) fn being_spared(&self) -> Purpose {
        let Some(using) = self.game.using() else { return Purpose::UNKNOWN };
        let Clause { change, way, .. } = self.purpose_in_use().chief();
        match change {
            _ if using.source.is_some_and(|it| self.game.shrugs_off(it, self.owner, using.card.clone())) => {
                Purpose::UNKNOWN
            }
            Change::Hurt => Purpose::user(Change::Shielded).by(way).times(1 + using.bonus.max(0) as usize),
            _ => Purpose::user(change).by(Way::Otherwise),
        }
    }
}

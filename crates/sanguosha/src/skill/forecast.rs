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

    /// What it is to the owner not to be a target of the card in use.
    pub(crate) fn being_spared(&self) -> Purpose {
        let Clause { change, way, .. } = self.purpose_in_use().chief();
        match change {
            Change::Hurt => Purpose::user(Change::Shielded).by(way),
            _ => Purpose::user(change).by(Way::Otherwise),
        }
    }
}

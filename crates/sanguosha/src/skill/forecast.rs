//! What a choice would do as things stand, for bots, where a fixed purpose says too little.
//!
//! A forecast is for whoever is choosing, so it may read their hand, and must read nothing that is hidden from them.

use std::sync::Arc;

use taoyuan_game::Seat;

use super::{Code, Makes, OnDamage, OnTarget, Query, Skill, When};
use crate::flow::{Damage, Played};
use crate::state::Card;
use crate::terms::{CardId, CardKind, Change, Clause, Colour, EffectId, Nature, Purpose, Way, Whom};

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

/// It is asked by whoever is aiming, so it may read only what everybody knows.
pub(crate) type BlowForecaster = fn(&Query, &Damage) -> Purpose;

impl Skill {
    /// What it would add to a point of damage that its owner deals or takes. The user is the dealer, and the target
    /// the victim. `Shielded` says that it would be prevented (`Otherwise`: unless the dealer gives up a basic
    /// card), `Hurt` by `Instead` that it would not count as damage, and `Exposed` by `Instead` that armour would not help.
    pub(crate) fn blow_forecast(self, tell: BlowForecaster) -> Self {
        Self { blow_forecast: Some(tell), ..self }
    }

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

    /// What the skills in force on either side would add to a point of damage, by a card of this kind and colour or by none.
    pub(crate) fn foresee_blow(
        self,
        source: Option<Seat>,
        victim: Seat,
        card: Option<(CardKind, Option<Colour>)>,
    ) -> Vec<Purpose> {
        let foresees = |seat| self.game.player(seat).skills.index.foresees_blows;
        let kind = card.map(|(kind, _)| self.game.content.kind(kind));
        // A skill may have taken over the damage of a card that is hitting everybody.
        let sweeping =
            kind.filter(|kind| kind.purpose.chief().whom == Whom::Others).and_then(|_| self.game.using());
        let source = match sweeping {
            Some(using) if card.is_some_and(|(kind, _)| kind == using.card.kind) => using.source,
            _ => source,
        };
        if !foresees(victim) && !source.is_some_and(foresees) {
            return Vec::new();
        }
        let damage = || Damage {
            card: card.map(|(kind, colour)| Played { colour, ..self.virtual_kind(kind) }),
            direct: card.is_some(),
            ..Damage::new(source, victim, 1, kind.map_or(Nature::Normal, |kind| kind.nature))
        };
        let mut told = Vec::new();
        for seat in source.filter(|&source| source != victim).into_iter().chain([victim]) {
            let tellers = self.in_force(seat).filter_map(|(_, rules)| rules.blow_forecast);
            told.extend(tellers.map(|tell| tell(&self.on_behalf_of(seat), &damage())));
        }
        told
    }

    /// Whether this damage would be the end of the owner, short of a rescue.
    pub(crate) fn would_die_of(&self, damage: &Damage) -> bool {
        damage.victim == self.owner && self.hp(self.owner) <= damage.amount
    }

    /// Whether silence would take from `seat` a skill that answers a Slash or its damage.
    pub(crate) fn has_defence_to_silence(&self, seat: Seat) -> bool {
        let timings =
            [OnTarget::BecameTarget.timing(), OnDamage::Receiving.timing(), OnDamage::Received.timing()];
        self.in_force(seat).any(|(instance, rules)| {
            let answers = timings.into_iter().any(|timing| rules.listens.contains(timing));
            let dodges = rules.conversions.iter().any(|it| matches!(it.makes, Makes::Effect(EffectId::JINK)));
            instance.slot().is_some() && !rules.info.locked && (answers || dodges)
        })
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

//! Letting some cards count as another.

use super::Condition;
use super::query::Query;
use crate::catalogue::KindInfo;
use crate::state::Zones;
use crate::terms::{CardKind, EffectId, Face, Nature};

type Material = Box<dyn Fn(&Query, Face) -> bool + Send + Sync>;

type KindRule = Box<dyn Fn(&Query, CardKind) -> bool + Send + Sync>;

/// The card that a skill comes up with.
pub(crate) enum Makes {
    Effect(EffectId),
    /// Whichever basic card or instant trick in the deck the player names, if this holds of it.
    Named(KindRule),
}

impl From<EffectId> for Makes {
    fn from(effect: EffectId) -> Self {
        Self::Effect(effect)
    }
}

impl Makes {
    pub(crate) fn named(rule: impl Fn(&Query, &KindInfo) -> bool + Send + Sync + 'static) -> Self {
        Self::Named(Box::new(move |q, kind| rule(q, q.game.content.kind(kind))))
    }

    pub(crate) fn is_named(&self) -> bool {
        matches!(self, Self::Named(_))
    }

    /// Whether the player may name this kind.
    pub(crate) fn admits(&self, q: &Query, kind: CardKind) -> bool {
        matches!(self, Self::Named(rule) if rule(q, kind))
    }
}

/// Lets some of the owner's cards be used or played as another.
pub(crate) struct Conversion {
    pub(crate) makes: Makes,
    pub(crate) nature: Option<Nature>,
    /// The very kind, where it is not the first with that effect and nature.
    pub(crate) named: Option<CardKind>,
    pub(crate) count: Box<dyn Fn(&Query) -> usize + Send + Sync>,
    /// It takes all the hand, in place of a count.
    pub(crate) whole_hand: bool,
    pub(crate) from: Zones,
    /// The id of a pile that the cards come from instead.
    pub(crate) pile: Option<String>,
    pub(crate) accepts: Material,
    pub(crate) one_suit: bool,
    pub(crate) when: Option<Condition>,
}

impl Conversion {
    /// One card from these zones counts as `makes`.
    pub(crate) fn of(
        from: Zones,
        accepts: impl Fn(&Query, Face) -> bool + Send + Sync + 'static,
        makes: impl Into<Makes>,
    ) -> Self {
        let accepts = Box::new(accepts);
        Self {
            makes: makes.into(),
            whole_hand: false,
            nature: None,
            named: None,
            count: Box::new(|_| 1),
            from,
            pile: None,
            accepts,
            one_suit: false,
            when: None,
        }
    }

    /// Any card of the owner's pile of this id counts as `makes`.
    pub(crate) fn of_pile(pile: &'static str, makes: EffectId) -> Self {
        Self { pile: Some(pile.to_owned()), ..Self::of(Zones::NONE, |_, _| true, makes) }
    }

    /// The whole hand, one card or more, counts as `makes`. Such a skill has no other conversion.
    pub(crate) fn of_whole_hand(makes: impl Into<Makes>) -> Self {
        Self { whole_hand: true, ..Self::of(Zones::HAND, |_, _| true, makes) }
    }

    pub(crate) fn taking(self, count: fn(&Query) -> usize) -> Self {
        Self { count: Box::new(count), ..self }
    }

    pub(crate) fn of_one_suit(self) -> Self {
        Self { one_suit: true, ..self }
    }

    pub(crate) fn with_nature(self, nature: Nature) -> Self {
        Self { nature: Some(nature), ..self }
    }

    pub(crate) fn when(self, condition: impl Fn(&Query) -> bool + Send + Sync + 'static) -> Self {
        Self { when: Some(Box::new(condition)), ..self }
    }
}

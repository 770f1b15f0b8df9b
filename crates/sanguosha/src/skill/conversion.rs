//! Letting some cards count as another.

use super::Condition;
use super::query::Query;
use crate::state::Zones;
use crate::terms::{CardKind, EffectId, Face, Nature};

type Material = Box<dyn Fn(&Query, Face) -> bool + Send + Sync>;

/// Lets some of the owner's cards be used or played as another.
pub(crate) struct Conversion {
    pub(crate) makes: EffectId,
    pub(crate) nature: Option<Nature>,
    /// The very kind, where it is not the first with that effect and nature.
    pub(crate) named: Option<CardKind>,
    pub(crate) count: Box<dyn Fn(&Query) -> usize + Send + Sync>,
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
        makes: EffectId,
    ) -> Self {
        let accepts = Box::new(accepts);
        Self {
            makes,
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

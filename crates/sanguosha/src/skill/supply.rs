//! Coming by a card that one needs without holding it.

use taoyuan_game::Seat;

use super::cx::{Cx, Flow, Routine, giving_routine};
use super::query::Query;
use super::{Condition, Makes};
use crate::flow::{Draft, Played, Selection};

type SeatRule = Box<dyn Fn(&Query, Seat) -> bool + Send + Sync>;

/// Tries to come by a card that the owner needs, and may fail.
pub(crate) struct Supply {
    pub(crate) makes: Makes,
    pub(crate) when: Condition,
    /// So many cards, picked before any target. The routine pays with them.
    pub(crate) cost: Option<Selection>,
    /// The card cannot be played (打出).
    pub(crate) only_used: bool,
    /// It is not for the owner but for everybody else.
    pub(crate) for_others: bool,
    /// The card takes one target only, of whom this must hold.
    pub(crate) on: Option<SeatRule>,
    /// It is told the kind, the cost and the targets.
    pub(crate) routine: Routine,
}

impl Supply {
    pub(crate) fn new(
        makes: impl Into<Makes>,
        effect: impl Fn(&mut Cx, Draft) -> Flow<Option<Played>> + Send + Sync + 'static,
    ) -> Self {
        Self::running(makes.into(), giving_routine(effect))
    }

    pub(super) fn running(makes: Makes, routine: Routine) -> Self {
        Self {
            makes,
            when: Box::new(|_| true),
            cost: None,
            only_used: false,
            for_others: false,
            on: None,
            routine,
        }
    }

    pub(crate) fn when(self, condition: impl Fn(&Query) -> bool + Send + Sync + 'static) -> Self {
        Self { when: Box::new(condition), ..self }
    }

    pub(crate) fn costing(self, cost: Selection) -> Self {
        Self { cost: Some(cost), ..self }
    }

    pub(crate) fn only_used(self) -> Self {
        Self { only_used: true, ..self }
    }

    /// Everybody else may use the card, on one character of whom this holds.
    pub(crate) fn for_others_on(self, rule: impl Fn(&Query, Seat) -> bool + Send + Sync + 'static) -> Self {
        Self { for_others: true, on: Some(Box::new(rule)), ..self.only_used() }
    }

    pub(crate) fn goes_to(&self, q: &Query, target: Seat) -> bool {
        self.on.as_ref().is_none_or(|on| on(q, target))
    }
}

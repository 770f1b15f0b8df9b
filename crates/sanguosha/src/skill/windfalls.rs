//! Which skills would gain a card when one is used or discarded, for bots.

use taoyuan_game::Seat;

use super::{Query, Skill};
use crate::terms::{Category, Face};

/// What a seat may be about to do with a card.
#[derive(Clone, Copy)]
pub struct Outlay {
    pub by: Seat,
    pub face: Face,
    /// If not, it is discarded.
    pub is_used: bool,
    pub target: Option<Seat>,
}

/// Anybody may ask, so it may read only what everybody knows.
pub(crate) type WindfallForecaster = fn(&Query, Outlay) -> bool;

impl Skill {
    /// Whether its owner would gain a card by it.
    pub(crate) fn windfall_forecast(self, tell: WindfallForecaster) -> Self {
        Self { windfall_forecast: Some(tell), ..self }
    }
}

impl Query<'_> {
    pub(crate) fn foresee_windfall(self, seat: Seat, outlay: Outlay) -> bool {
        let mut tellers = self.in_force(seat).filter_map(|(_, rules)| rules.windfall_forecast);
        tellers.any(|tell| tell(&self.on_behalf_of(seat), outlay))
    }

    /// Whether the owner would use a trick that is not a delayed one.
    pub(crate) fn would_use_a_trick(&self, outlay: Outlay) -> bool {
        outlay.is_used && outlay.by == self.owner && self.category_of(outlay.face) == Category::Trick
    }
}

//! Judging a player's answers after the game, by what they could know at the time.

use taoyuan_game::{Regret, Reviewer};

use super::course::decide;
use super::forecast::Forecast;
use super::hard::Hard;
use crate::{Answer, Event, Mahjong, Sight};

/// Holds an answer against the one that a hint would have given, and names it only if it is clearly worse.
///
/// A [`Regret`] is in the points that the seat could expect from the rest of the round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Critic;

impl Reviewer<Mahjong> for Critic {
    /// All that bears on an answer is still on the table when it is given.
    fn observe(&mut self, _: &Event) {}

    fn regret(&mut self, sight: Sight<'_>, given: Answer) -> Option<Regret<Answer>> {
        let better = decide(sight, &Hard::new(sight));
        if better == given || !sight.allows(given) {
            return None;
        }
        let forecast = Forecast::new(sight);
        let (before, after) = (forecast.points(better)?, forecast.points(given)?);
        let base = f32::from(sight.holding().rules.options().base);
        (before - after >= forecast.margin(before)).then_some(Regret {
            better,
            before: base * before,
            after: base * after,
        })
    }
}

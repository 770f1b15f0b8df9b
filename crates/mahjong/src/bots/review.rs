//! Judging a player's answers after the game, by what they could know at the time.

use taoyuan_game::{Regret, Reviewer};

use super::course::{Course, Judge, decide};
use super::hard::Hard;
use super::stakes::Stakes;
use crate::scoring::Holding;
use crate::{Answer, Event, Mahjong, Sight};

/// A mistake costs at least this many base scores, and this share of what the hand could expect.
const LEAST_LOSS: f32 = 0.4;
const LEAST_SHARE: f32 = 0.25;
/// How much of a discard's danger is lost in the end.
const FED: f32 = 0.5;

/// Holds an answer against the one that a hint would have given.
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
        let hard = Hard::playing_for(Stakes::Points, sight);
        let (before, after) = (points(sight, &hard, better)?, points(sight, &hard, given)?);
        let base = f32::from(sight.holding().rules.options().base);
        (before - after >= LEAST_LOSS.max(LEAST_SHARE * before)).then_some(Regret {
            better,
            before: base * before,
            after: base * after,
        })
    }
}

/// In base scores. What a swap will bring in is too uncertain to put a figure on.
pub(super) fn points(sight: Sight, hard: &Hard, answer: Answer) -> Option<f32> {
    let rules = sight.holding().rules;
    let course = Course::of(sight, hard, answer);
    let left = course.holding();
    let hand = match answer {
        Answer::Swap(_) => return None,
        Answer::Void(suit) => hard.worth(Holding { void: Some(suit), ..left }),
        Answer::Win => {
            let later = if rules.preset().win_again { hard.worth_when_locked(left) } else { 0.0 };
            sight.winnings()? as f32 / f32::from(rules.options().base) + later
        }
        _ if sight.is_locked() => hard.worth_when_locked(left),
        _ => hard.worth(left),
    };
    let danger = course.exposed.map_or(0.0, |tile| hard.danger.of(tile));
    Some(hand + f32::from(course.payment(sight)) - FED * danger)
}

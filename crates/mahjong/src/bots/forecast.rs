//! `hard`'s reckoning as figures that a player can be told.
//!
//! That reckoning ranks answers well, but it holds a hand to one plan at a time and leaves out what the others
//! will be paid. So it is scaled to how rounds really end.

use super::course::{Course, Judge};
use super::hard::Hard;
use super::stakes::Stakes;
use crate::scoring::Holding;
use crate::{Answer, Preset, Sight};

/// The wall after the deal, with the usual set.
const FULL_WALL: f32 = 55.0;
/// No hand is sure to win before it has.
const BEST_CHANCE: f32 = 0.97;
/// How much of a discard's danger is lost in the end.
const FED: f32 = 0.5;
/// The share of a hand's worth by which its figure may well be wrong.
const DOUBT: f32 = 0.35;

/// Fitted to rounds of one `hard` against three `normal`.
struct Scale {
    /// Multiplies the chance of the likeliest plan.
    chance: f32,
    /// The chance of winning in some other way, with the whole wall to come.
    luck: f32,
    /// Multiplies a hand's worth.
    worth: f32,
    /// What a hand with no prospects loses, in base scores.
    toll: f32,
    /// The least difference that tells in play, in base scores.
    margin: f32,
}

impl Scale {
    fn of(preset: &Preset) -> Self {
        match preset {
            Preset { win_again: true, .. } => {
                Self { chance: 0.97, luck: 0.63, worth: 1.93, toll: 5.0, margin: 2.0 }
            }
            Preset { fight_to_the_end: true, .. } => {
                Self { chance: 0.97, luck: 0.51, worth: 1.25, toll: 1.77, margin: 1.0 }
            }
            _ => Self { chance: 1.37, luck: 0.13, worth: 1.03, toll: 0.32, margin: 0.4 },
        }
    }
}

pub(super) struct Forecast<'a> {
    sight: Sight<'a>,
    hard: Hard,
    scale: Scale,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(sight: Sight<'a>) -> Self {
        let scale = Scale::of(sight.holding().rules.preset());
        Self { sight, hard: Hard::playing_for(Stakes::Points, sight), scale }
    }

    /// That these tiles win before the round ends, or win again if they have already.
    pub(super) fn chance(&self, holding: Holding) -> f32 {
        let planned = self.hard.chance(holding);
        let time = if self.sight.is_locked() { 0.0 } else { f32::from(self.sight.wall()) / FULL_WALL };
        (self.scale.chance * planned + self.scale.luck * time.min(1.0) * (1.0 - planned)).min(BEST_CHANCE)
    }

    /// What the rest of the round is expected to bring after a legal answer, in base scores.
    /// There is no figure for a swap, which turns on the tiles that come back.
    pub(super) fn points(&self, answer: Answer) -> Option<f32> {
        let Self { sight, ref hard, ref scale } = *self;
        let (rules, course) = (sight.holding().rules, Course::of(sight, hard, answer));
        let left = course.holding();
        let paid = match answer {
            Answer::Win => sight.winnings()? as f32 / f32::from(rules.options().base),
            _ => course.payment(sight).into(),
        };
        let worth = match answer {
            Answer::Swap(_) => return None,
            Answer::Void(suit) => hard.worth(Holding { void: Some(suit), ..left }),
            Answer::Win if !rules.preset().win_again => return Some(paid),
            _ if answer == Answer::Win || sight.is_locked() => hard.worth_when_locked(left),
            _ => hard.worth(left),
        };
        let danger = course.exposed.map_or(0.0, |tile| hard.danger.of(tile));
        Some(paid + scale.worth * worth - scale.toll - FED * danger)
    }

    /// How far below these points another figure must be for the difference to be trusted.
    pub(super) fn margin(&self, points: f32) -> f32 {
        self.scale.margin.max(DOUBT * (points + self.scale.toll))
    }
}

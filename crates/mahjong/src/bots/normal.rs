//! Judges a hand by rules of thumb, counted in steps towards a win: how many tiles it lacks, how many unseen
//! ones would help, how often its score would double, and how dangerous a discard is.

use super::course::Judge;
use super::danger::Danger;
use super::easy;
use super::plan::{Plan, usable};
use crate::scoring::{Holding, Reading};
use crate::{Kong, Sight, Tile, Tiles};

/// The steps that it will go out of its way to double its score, when the first win ends the round, and when not.
const GREED_IN_A_RACE: f32 = 0.5;
const GREED: f32 = 0.7;
/// With fewer draws left than this, its greed fades, down to this share.
const AMPLE_DRAWS: f32 = 8.0;
const LEAST_GREED: f32 = 0.3;
/// A plan that lacks this many more tiles than the quickest is the last that it looks at.
const LONGEST_DETOUR: usize = 2;
/// What each step to ready takes beyond the usual, where only a copy of a held tile will do.
const MATCHING: f32 = 0.2;
/// The most that useful tiles count for. Half of that is reached with so many for each tile that is lacked.
const WIDTH: f32 = 1.5;
const USUAL_WIDTH: f32 = 4.0;
/// The steps that a base score of danger is worth, for each tile that it lacks, up to so many.
const CAUTION: f32 = 0.45;
const FAR_FROM_READY: usize = 3;

pub(super) struct Normal {
    unseen: Tiles,
    danger: Danger,
    greed: f32,
    caution: f32,
}

/// A logarithm that is straight between powers of two, and so is the same on every platform.
fn doublings(multiplier: u16) -> f32 {
    let whole = multiplier.max(1).ilog2();
    whole as f32 + f32::from(multiplier) / f32::from(1u16 << whole) - 1.0
}

impl Normal {
    pub(super) fn new(sight: Sight) -> Self {
        let (unseen, holding) = (sight.unseen(), sight.holding());
        let preset = holding.rules.preset();
        let greed = if preset.fight_to_the_end || preset.win_again { GREED } else { GREED_IN_A_RACE };
        let draws = f32::from(sight.wall()) / (sight.rivals().count() + 1) as f32;
        let lacks = Plan::open_to(holding).map(|plan| plan.distance(holding)).min().unwrap_or(1);
        Self {
            danger: Danger::new(sight, &unseen),
            unseen,
            greed: greed * (draws / AMPLE_DRAWS).clamp(LEAST_GREED, 1.0),
            caution: CAUTION * lacks.clamp(1, FAR_FROM_READY) as f32,
        }
    }

    /// All but its [width](Self::width).
    fn appeal(&self, holding: Holding, plan: Plan, lacks: usize) -> f32 {
        let matching = if plan.reading == Reading::Runs { 0.0 } else { MATCHING * (lacks - 1) as f32 };
        self.greed * doublings(plan.multiplier(holding)) - lacks as f32 - matching
    }

    fn width(&self, holding: Holding, plan: Plan, lacks: usize) -> f32 {
        let useful = plan.useful(holding, plan.keeps(holding), &self.unseen);
        let count: f32 = useful.map(|tile| f32::from(self.unseen.count(tile))).sum();
        WIDTH * count / (count + USUAL_WIDTH * lacks as f32)
    }
}

impl Judge for Normal {
    fn worth(&self, holding: Holding) -> f32 {
        let plans = Vec::from_iter(Plan::open_to(holding).map(|plan| (plan, plan.distance(holding).max(1))));
        let farthest = plans.iter().map(|&(_, lacks)| lacks).min().unwrap_or(1) + LONGEST_DETOUR;
        let mut best = f32::MIN;
        for (plan, lacks) in plans.into_iter().filter(|&(_, lacks)| lacks <= farthest) {
            let appeal = self.appeal(holding, plan, lacks);
            // Counting useful tiles takes most of its time.
            if appeal + WIDTH > best {
                best = best.max(appeal + self.width(holding, plan, lacks));
            }
        }
        let shape: u16 = usable(holding).natural.iter().map(easy::centrality).sum();
        best + f32::from(shape) / 2000.0
    }

    fn risk(&self, tile: Tile) -> f32 {
        self.caution * self.danger.of(tile)
    }

    /// It makes any kong that does not set it back, and a pung only for a clear gain.
    fn eagerness(&self, kong: Option<Kong>) -> f32 {
        if kong.is_some() { 0.5 } else { -0.2 }
    }
}

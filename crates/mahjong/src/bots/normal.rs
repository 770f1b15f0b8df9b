//! Judges a hand by how many tiles it lacks, and then by how many unseen ones would help.

use super::course::Judge;
use super::easy;
use super::plan::usable;
use crate::scoring::Holding;
use crate::shape::Hand;
use crate::{Kong, Sight, Tile, Tiles};

/// One tile nearer to ready counts for more than any number of useful tiles.
const STEP: f32 = 200.0;

pub(super) struct Normal {
    unseen: Tiles,
}

impl Normal {
    pub(super) fn new(sight: Sight) -> Self {
        Self { unseen: sight.unseen() }
    }
}

impl Judge for Normal {
    fn worth(&self, holding: Holding) -> f32 {
        let (hand, sets) = (usable(holding), 4 - holding.melds.len());
        let lacks = |hand: Hand| {
            hand.lacks_for_sets(sets).min(if sets == 4 { hand.lacks_for_pairs() } else { u8::MAX })
        };
        let now = lacks(hand);
        let could_come =
            |&tile: &Tile| holding.rules.suit(tile).is_some_and(|suit| Some(suit) != holding.void);
        let useful = self.unseen.kinds().filter(could_come).filter(|&tile| lacks(hand.with(tile)) < now);
        let count: u8 = useful.map(|tile| self.unseen.count(tile)).sum();
        // Being ready for a tile that cannot come is no better than lacking another.
        let now = now + u8::from(count == 0);
        let shape: u16 = hand.natural.iter().map(easy::centrality).sum();
        f32::from(count) + f32::from(shape) / 32.0 - STEP * f32::from(now)
    }

    /// It makes any kong that does not set it back, and a pung only to get nearer to ready.
    fn eagerness(&self, kong: Option<Kong>) -> f32 {
        if kong.is_some() { STEP / 2.0 } else { -STEP / 2.0 }
    }
}

//! Scores moves. The rows of all that is true of the table, the move and its target are added up. Half of that sum
//! opens gates, and the score is what they let through of the other half: so any two or three facts can bear on it
//! together, for the price of an addition each.

use smallvec::SmallVec;

use super::decision::Decision;
use super::features::Fact;
use crate::learning::{Rows, UNIT, WholeRows};

pub(crate) const GATES: usize = 32;
pub(crate) type Weights = Rows<Fact, { 2 * GATES }>;

/// In whole numbers, of which a processor adds twice as many at once.
#[derive(Clone)]
pub(crate) struct Policy(pub(crate) WholeRows<Fact, { 2 * GATES }>);

pub(crate) type Scores = SmallVec<[f32; 16]>;

impl Policy {
    pub(crate) fn scores(&self, decision: &Decision) -> Scores {
        let mut scores = Scores::from_elem(0.0, decision.len());
        decision.add_up(
            [0; 2 * GATES],
            |sum, facts| self.0.sum(sum, facts),
            |at, sum| {
                let passed =
                    (0..GATES).map(|gate| i32::from(sum[gate].max(0)) * i32::from(sum[GATES + gate]));
                scores[at] = passed.fold(0, i32::wrapping_add) as f32 * UNIT * UNIT;
            },
        );
        scores
    }
}

//! The policy while it is being taught.

use crate::learning::{Row, exp, share_out};
use crate::policy::{Decision, GATES, Scores, Weights};

type Sum = Row<{ 2 * GATES }>;

/// Learning goes by how much one move did better than another, in these, and takes no more than the most.
const MARGIN: f32 = 0.04;
const MOST_MARGINS: f32 = 14.0;
/// How much it still matters to tell apart two moves that are both out of the race.
const ASIDE: f32 = 0.1;

pub(super) struct Pupil(pub(super) Weights);

#[inline]
fn score(sum: &Sum) -> f32 {
    let gates = Row::<GATES>(std::array::from_fn(|at| if sum.0[at] > 0.0 { sum.0[at] } else { 0.0 }));
    gates.dot(&Row(std::array::from_fn(|at| sum.0[GATES + at])))
}

/// How the score changes with each part of the sum.
fn slope(sum: &Sum) -> Sum {
    Row(std::array::from_fn(
        |at| if sum.0[at % GATES] > 0.0 { sum.0[(at + GATES) % (2 * GATES)] } else { 0.0 },
    ))
}

impl Pupil {
    /// One step of gradient descent towards ranking the moves as their `values` do. Each pair's logistic loss is
    /// weighed by what was at stake, so the move that is better on average wins, however seldom it is.
    pub(super) fn learn(&mut self, decision: &Decision, values: &[f32], rate: f32) {
        let mut sums = vec![Row::ZERO; decision.len()];
        decision.add_up(Row::ZERO, |sum, facts| self.0.sum(sum, facts), |at, sum| sums[at] = *sum);
        let scores: Scores = sums.iter().map(score).collect();
        let (mut favour, mut errors) = (scores.clone(), Scores::from_elem(0.0, scores.len()));
        share_out(&mut favour);
        for (one, other) in (0..scores.len()).flat_map(|one| (0..scores.len()).map(move |other| (one, other)))
        {
            let (stake, lead) = ((values[one] - values[other]) / MARGIN, scores[one] - scores[other]);
            if stake > 0.0 {
                let odds = exp(-lead.abs());
                let doubt = if lead > 0.0 { odds } else { 1.0 } / (1.0 + odds);
                let error = doubt * stake.min(MOST_MARGINS) * (ASIDE + favour[one] + favour[other]);
                (errors[one], errors[other]) = (errors[one] - error, errors[other] + error);
            }
        }
        let mut of_table = Row::ZERO;
        for (target, facts) in decision.targets() {
            let mut of_target = Row::ZERO;
            for (at, facts) in decision.moves_on(target) {
                let slope = slope(&sums[at]);
                self.0.nudge(facts, &slope, rate * errors[at]);
                of_target.add_times(&slope, errors[at]);
            }
            self.0.nudge(facts, &of_target, rate);
            of_table.add(&of_target);
        }
        self.0.nudge(decision.table(), &of_table, rate);
    }
}

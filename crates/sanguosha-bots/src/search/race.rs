//! Plans that are tried in the same imagined games, until one is clearly the best.

use taoyuan_sanguosha::Answer;

use super::rollout::Outcome;
use super::sequels::Sequels;

/// What a point of the policy's score is taken to be worth in the chance of winning, and how far that may be out.
const WORTH_OF_A_SCORE: f32 = 0.008;
const DOUBT_OF_A_SCORE: f32 = 0.02;
/// How far the evaluation may be out, however many games it judges.
const BIAS: f32 = 0.012;
/// A few games that all came out alike may have missed something rare of about this size.
const UNSEEN: f32 = 0.04;
/// A plan drops out once it is this many standard errors behind the best, or cannot be ahead by a chance that matters.
const CLEARLY: f32 = 1.8;
const NEGLIGIBLE: f32 = 0.002;

pub(crate) struct Plan {
    /// The answer to give now, and any plays that are to follow it.
    pub(crate) answers: Vec<Answer>,
    /// The policy's score, of the first answer. With none, only the games count.
    pub(super) score: Option<f32>,
    /// What speaks for the first answer besides its games, as a chance of winning.
    pub(super) head_start: f32,
    pub(super) is_out: bool,
    values: Vec<f32>,
    chances: Vec<f32>,
    pub(super) sequels: Vec<Sequels>,
}

impl Plan {
    pub(super) fn new(answers: Vec<Answer>, score: Option<f32>) -> Self {
        Self {
            answers,
            score,
            head_start: 0.0,
            is_out: false,
            values: Vec::new(),
            chances: Vec::new(),
            sequels: Vec::new(),
        }
    }

    /// One that begins as this does, and that the policy likes less.
    pub(super) fn varied(&self, answers: Vec<Answer>) -> Self {
        Self { head_start: self.head_start, ..Self::new(answers, self.score.map(|score| score - 1.0)) }
    }

    pub(super) fn games(&self) -> usize {
        self.values.len()
    }

    pub(super) fn note(&mut self, outcome: &Outcome) {
        self.values.push(outcome.value() + self.head_start);
        self.sequels.push(outcome.sequels);
        self.chances.push(outcome.chance);
    }

    /// Of winning.
    pub(crate) fn chance(&self) -> f32 {
        self.chances.iter().sum::<f32>() / self.games().max(1) as f32
    }

    /// In the chance of winning, with its standard error.
    pub(crate) fn lead_over(&self, other: &Self) -> (f32, f32) {
        lead(&self.chances, &other.chances)
    }

    /// In all that counts, with what the policy expected weighed in.
    fn likely_lead_over(&self, other: &Self) -> (f32, f32) {
        let (lead, error) = lead(&self.values, &other.values);
        let Some((own, others)) = self.score.zip(other.score) else { return (lead, error) };
        let doubt = DOUBT_OF_A_SCORE * DOUBT_OF_A_SCORE;
        let trust = doubt / (doubt + error * error + BIAS * BIAS);
        (trust * lead + (1.0 - trust) * WORTH_OF_A_SCORE * (own - others), error * trust.sqrt())
    }
}

/// The mean difference in the games that both have, and its standard error.
fn lead(own: &[f32], others: &[f32]) -> (f32, f32) {
    let leads = own.iter().zip(others).map(|(own, others)| own - others);
    let count = leads.len().max(1) as f32;
    let mean = leads.clone().sum::<f32>() / count;
    (mean, (leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f32>() + UNSEEN * UNSEEN).sqrt() / count)
}

/// Of those that `enters` lets in. An earlier one wins a tie.
pub(super) fn best(plans: &[Plan], enters: impl Fn(&Plan) -> bool) -> Option<usize> {
    let beats = |best: usize, next: usize| plans[next].likely_lead_over(&plans[best]).0 > NEGLIGIBLE / 4.0;
    (0..plans.len())
        .filter(|&at| enters(&plans[at]))
        .reduce(|best, next| if beats(best, next) { next } else { best })
}

/// Drops the plans that are out of the race. Says whether the first answer is still in doubt.
pub(super) fn narrow(plans: &mut [Plan]) -> bool {
    let Some(best) = best(plans, |plan| !plan.is_out) else { return false };
    for at in (0..plans.len()).filter(|&at| at != best) {
        let (lead, error) = plans[at].likely_lead_over(&plans[best]);
        plans[at].is_out |= lead + CLEARLY * error < NEGLIGIBLE;
    }
    plans.iter().any(|plan| !plan.is_out && plan.answers[0] != plans[best].answers[0])
}

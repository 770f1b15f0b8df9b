//! `hard`: the policy's best moves, and a few against habit, are tried in the same imagined games, which `normal` bots play on until the
//! [evaluation](crate::evaluation) takes over. In a play phase the best two are then lengthened, play by play, into plans.

mod budget;
mod imagining;
mod race;
mod rollout;
mod sequels;
mod steps;
mod worlds;

use taoyuan_game::{Advice, Chance, Game, RunnerUp, Seat, Seed, percent};
use taoyuan_sanguosha::{Answer, Question, Sanguosha, Sight};

pub(crate) use race::Plan;
pub(crate) use rollout::{Cast, Rollout};

use crate::advice::explain;
use crate::belief::Belief;
use imagining::Dealer;
use steps::first_steps;
use worlds::Worlds;

/// To the end of this turn, and of the next two.
const TURNS: u32 = 3;
/// How many plays a plan may have.
const LONGEST_PLAN: usize = 4;
/// Games between two comparisons of the plans, and in all.
const BATCH: usize = 8;
const MOST_GAMES: usize = 400;

pub(crate) struct Search {
    /// A redeal, so that nothing here can know more than the seat does.
    root: Sanguosha,
    me: Seat,
    belief: Belief,
    chance: Chance,
}

impl Search {
    pub(crate) fn new(sight: Sight, belief: Belief, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        Self { root: sight.redeal(chance.seed()), me: sight.me(), belief, chance }
    }

    /// The same answer as [`advise`](Self::advise) gives, without the work that only its reasons need.
    pub(crate) fn answer(mut self) -> Answer {
        let mut plans = self.plans();
        if plans.len() > 1 {
            self.race(&mut plans);
        }
        plans.swap_remove(race::best(&plans, |plan| !plan.is_out).unwrap_or(0)).answers.swap_remove(0)
    }

    pub(crate) fn advise(mut self) -> Advice<Answer> {
        let mut plans = self.plans();
        self.race(&mut plans);
        let best = &plans[race::best(&plans, |plan| !plan.is_out).unwrap_or(0)];
        let next = race::best(&plans, |plan| plan.answers[0] != best.answers[0]).map(|at| &plans[at]);
        let (sight, chance) = (self.root.sight(self.me), best.chance());
        Advice {
            // Where the next best seemed ahead, that was put down to luck.
            runner_up: next.map(|next| RunnerUp {
                answer: next.answers[0].clone(),
                chance: percent(chance + next.lead_over(best).0.min(0.0)),
            }),
            expects: next.map_or_else(Vec::new, |next| {
                sequels::expectations(&best.sequels, &next.sequels, sight.living())
            }),
            ..explain(sight, &self.belief, percent(chance), best.answers[0].clone())
        }
    }

    /// Gives `answer` with its games, and the best plan if that begins otherwise.
    pub(crate) fn weigh(mut self, answer: Answer) -> Option<(Plan, Plan)> {
        let mut plans = self.plans();
        plans.retain(|plan| plan.answers[0] != answer);
        plans.iter_mut().for_each(|plan| plan.score = None);
        plans.insert(0, Plan::new(vec![answer.clone()], None));
        self.race(&mut plans);
        let better = race::best(&plans, |plan| !plan.is_out).filter(|&at| plans[at].answers[0] != answer)?;
        let better = plans.swap_remove(better);
        let given = race::best(&plans, |plan| plan.answers[0] == answer)?;
        Some((plans.swap_remove(given), better))
    }

    fn plans(&mut self) -> Vec<Plan> {
        first_steps(self.root.sight(self.me), &self.belief, &mut self.chance)
    }

    fn race(&mut self, plans: &mut Vec<Plan>) {
        let (sight, public) = (self.root.sight(self.me), self.belief.untold());
        let is_a_play = sight.prompt().is_some_and(|prompt| prompt.question == Question::Play);
        let budget = budget::steps(sight, is_a_play);
        let rollout = Rollout { me: self.me, belief: &public, cast: Cast::default(), turns: TURNS };
        let mut worlds = Worlds::new(Dealer::new(sight, &self.belief), rollout, self.chance.clone());
        for (round, games) in (BATCH..=MOST_GAMES).step_by(BATCH).enumerate() {
            worlds.try_out(plans, games);
            let length = round + 2;
            if is_a_play && length <= LONGEST_PLAN && worlds.steps < budget / 3 {
                let first = race::best(plans, |plan| !plan.is_out);
                let is_other = |plan: &Plan| first.is_some_and(|at| plans[at].answers[0] != plan.answers[0]);
                let starts = [first, race::best(plans, |plan| !plan.is_out && is_other(plan))];
                let longer: Vec<_> = starts
                    .into_iter()
                    .flatten()
                    .filter_map(|at| worlds.turns_aside(&plans[at], length))
                    .collect();
                plans.extend(longer.into_iter().flatten());
                worlds.try_out(plans, games);
            }
            if worlds.steps >= budget || round > 0 && !race::narrow(plans) {
                break;
            }
        }
    }
}

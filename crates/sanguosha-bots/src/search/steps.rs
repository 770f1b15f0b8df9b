//! The answers that a search tries.

use taoyuan_game::Chance;
use taoyuan_sanguosha::{Answer, Sight};

use super::Plan;
use crate::belief::Belief;
use crate::policy;
use crate::tactics::{Mind, Move};

/// Of the policy's own moves, and with those that go against habit.
const MOST_USUAL: usize = 10;
const MOST_IN_ALL: usize = 14;
/// A move whose score is this far behind the best is not tried, unless it is the second.
const HOPELESS: f32 = 6.0;
/// The policy is not taught on moves that go against habit, so each is taken to be this far behind its best.
const UNTAUGHT: f32 = 2.0;
/// Such a move looks like a blunder, so it has to be better by this much of the chance of winning.
const FORCE_OF_HABIT: f32 = 0.01;
/// What doing as a friend asks is worth for each point of its pull: they may know something.
const WORTH_OF_A_PULL: f32 = 0.03;

/// The policy's answers to a seat's prompt, the best first. There is at least one.
pub(super) fn usual_steps(sight: Sight, belief: &Belief, chance: &mut Chance) -> Vec<Plan> {
    let Some(prompt) = sight.prompt() else { return vec![Plan::new(vec![Answer::Pass], None)] };
    let (mind, mut plans) = (Mind::new(sight, &prompt, Some(belief)), Vec::<Plan>::new());
    for (score, it) in policy::ranked(&mind, belief, &policy::moves(&mind, chance)) {
        if plans.len() >= MOST_USUAL || plans.len() >= 2 && Some(score + HOPELESS) < plans[0].score {
            break;
        }
        plans.extend(new_step(&mind, belief, it, score, &plans));
    }
    if plans.is_empty() { vec![Plan::new(vec![mind.answer(chance)], None)] } else { plans }
}

/// The same, and then those that only habit speaks against.
pub(super) fn first_steps(sight: Sight, belief: &Belief, chance: &mut Chance) -> Vec<Plan> {
    let mut plans = usual_steps(sight, belief, chance);
    let Some((prompt, best)) = sight.prompt().zip(plans[0].score) else { return plans };
    let mind = Mind::new(sight, &prompt, Some(belief)).without_habits();
    for (_, it) in policy::ranked(&mind, belief, &policy::moves(&mind, chance)) {
        if plans.len() >= MOST_IN_ALL {
            break;
        }
        if let Some(mut plan) = new_step(&mind, belief, it, best - UNTAUGHT, &plans) {
            plan.head_start -= FORCE_OF_HABIT;
            plans.push(plan);
        }
    }
    plans
}

/// Unless the rules forbid the move, or one of the plans begins with it.
fn new_step(mind: &Mind, belief: &Belief, it: &Move, score: f32, plans: &[Plan]) -> Option<Plan> {
    let answer = mind.complete(it).filter(|answer| plans.iter().all(|it| it.answers[0] != *answer))?;
    let mut plan = Plan::new(vec![answer], Some(score));
    plan.head_start = WORTH_OF_A_PULL * policy::pull(mind, belief, it);
    Some(plan)
}

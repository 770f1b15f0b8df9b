//! `normal`: the tactics list the moves that make sense, and a network that the search has taught picks one.

mod decision;
mod features;
mod network;
mod requests;

use smallvec::SmallVec;
use taoyuan_game::Chance;
use taoyuan_sanguosha::{Answer, Cause, Pick, Question, Sight};

pub(crate) use decision::Decision;
pub(crate) use network::{GATES, Policy, Scores, Weights};
pub(crate) use requests::pull;

use crate::belief::Belief;
use crate::tactics::{Mind, Move, Moves};

/// The evaluation sees no harm in waiting, so in a game this long the tactics take over, which always press on.
const PATIENCE: u16 = 30;
/// What the tactics' verdict on a skill adds to a score or takes from it, and what their approval of a card adds.
const DEFERENCE: f32 = 0.5;
const BOLDNESS: f32 = 0.25;

pub(crate) fn answer(sight: Sight, belief: &Belief, chance: &mut Chance) -> Answer {
    let Some(prompt) = sight.prompt() else { return Answer::Pass };
    let mind = Mind::new(sight, &prompt, Some(belief));
    let moves = moves(&mind, chance);
    let chosen = ranked(&mind, belief, &moves).into_iter().find_map(|(_, it)| mind.complete(it));
    chosen.unwrap_or_else(|| mind.answer(chance))
}

/// None where the tactics decide.
pub(crate) fn moves(mind: &Mind, chance: &mut Chance) -> Moves {
    if mind.sight.round() < PATIENCE { mind.moves(chance) } else { Moves::new() }
}

/// Each skill has come up too seldom for the network to know better than its forecast, unless it is sure.
fn deference(mind: &Mind, it: &Move) -> f32 {
    let is_a_skills = matches!(mind.prompt.cause, Some(Cause::Skill(_)))
        || matches!(it.picks.as_deref(), Some([Pick::Skill(_), ..]));
    match (is_a_skills, it.is_approved) {
        (true, true) => DEFERENCE,
        (true, false) if it.merit <= 0 || mind.prompt.question != Question::Play => -DEFERENCE,
        (false, true) if it.picks.is_some() => BOLDNESS,
        _ => 0.0,
    }
}

/// With their scores, the best first. A difference of scores is the logarithm of the odds that one move is the better.
pub(crate) fn ranked<'a>(mind: &Mind, belief: &Belief, moves: &'a [Move]) -> SmallVec<[(f32, &'a Move); 16]> {
    let scores = match moves.len() {
        0 | 1 => Scores::from_elem(0.0, 1),
        _ => belief.wits().policy[belief.temper()].scores(&Decision::of(mind, belief, moves)),
    };
    let scored = scores
        .into_iter()
        .zip(moves)
        .map(|(score, it)| (score + deference(mind, it) + pull(mind, belief, it), it));
    let mut ranked: SmallVec<[_; 16]> = scored.collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked
}

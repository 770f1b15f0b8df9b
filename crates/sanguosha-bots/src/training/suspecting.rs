//! Teaches the belief what acts say about roles, by making the true assignment likelier at each turn's end.

use std::sync::Arc;

use taoyuan_game::{Game, Hosted, Seat};
use taoyuan_sanguosha::Sanguosha;

use super::Mean;
use super::playing::Played;
use crate::belief::{Belief, HIDDEN_ROLES, PerRole};
use crate::learning::Wits;

/// How much of the blame for a wrong belief goes back one more turn.
const BLAME: f32 = 0.92;

/// Every act bears on it, so each takes less of the blame.
const RECKLESSNESS: f32 = 0.3;

/// It reads the game again, with the weights as they are now.
pub(super) fn learn(wits: &mut Arc<Wits>, game: &Played, rate: f32, on_truth: &mut Mean) {
    let start = &game.start;
    if start.sight(Seat::FIRST).mode().has_pairs() || !start.sight(Seat::FIRST).mode().hides_roles() {
        return;
    }
    let (mut belief, mut turns) = (Belief::new(start.sight(Seat::FIRST), wits), Vec::new());
    for turn in game.events.split_inclusive(Sanguosha::ends_turn) {
        belief.acts = Some(Vec::new());
        turn.iter().for_each(|event| belief.observe(event));
        let mut errors = [[0.0; 3]; Seat::LIMIT];
        for seat in start.seats().iter().filter(|&seat| belief.public().of(seat) != [0.0; 3]) {
            let truth = HIDDEN_ROLES.map(|role| f32::from(start.sight(seat).role(seat) == Some(role)));
            let odds = belief.public().of(seat);
            errors[seat.index()] = std::array::from_fn(|role| odds[role] - truth[role]);
            on_truth.add(odds.iter().zip(truth).map(|(chance, truth)| chance * truth).sum());
        }
        turns.push((
            belief.acts.take().unwrap_or_default(),
            errors,
            belief.chance_of_recklessness() - f32::from(game.is_naive),
        ));
    }
    drop(belief);
    let (model, mut blame) = (&mut Arc::make_mut(wits).roles, [PerRole::default(); Seat::LIMIT]);
    let mut of_recklessness = 0.0;
    for (acts, errors, error) in turns.into_iter().rev() {
        of_recklessness = BLAME * of_recklessness + RECKLESSNESS * error;
        let each = blame.as_flattened_mut().iter_mut().zip(errors.as_flattened());
        each.for_each(|(blame, error)| *blame = BLAME * *blame + error);
        for act in acts.iter().rev() {
            let blame = &mut blame[act.actor.index()];
            *blame = act.blame(*blame);
            model.learn(act, *blame, of_recklessness, rate);
        }
    }
}

//! How far signals sway a choice. A sender counts for as much as they are trusted, and an enemy for nothing.

use taoyuan_game::{Seat, Signal};
use taoyuan_sanguosha::{Intent, Question};

use crate::belief::Belief;
use crate::gists::*;
use crate::tactics::{Mind, Move};

/// What a sure friend's word adds to a score: enough to settle a close choice, and not to make a bad move good.
const PULL: f32 = 2.5;

pub(crate) fn pull(mind: &Mind, belief: &Belief, it: &Move) -> f32 {
    let (signals, me) = (belief.signals(), mind.sight.me());
    if signals.is_empty() || it.picks.is_none() {
        return 0.0;
    }
    let trust = |from: Seat, signal| {
        if from != me && signals.stands(from, signal) {
            mind.stance.to(from).max(0) as f32 / 100.0
        } else {
            0.0
        }
    };
    let best = |signal| mind.sight.living().iter().map(|from| trust(from, signal)).fold(0.0, f32::max);
    PULL * match (it.intent, it.target.filter(|&seat| seat != me)) {
        (Intent::Harms, Some(target)) => best(Signal::Attack(target)),
        (Intent::Helps, Some(target)) => trust(target, Signal::SaveMe),
        // One's own Peach is kept for a friend who asks, unless another friend has one.
        (_, None) if it.purpose.gist() == HEAL && mind.prompt.question == Question::Play => {
            best(Signal::CanHeal) - best(Signal::SaveMe)
        }
        _ => 0.0,
    }
}

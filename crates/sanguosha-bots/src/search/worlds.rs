//! Trying plans in imagined games, and finding further plans in them.

use taoyuan_game::{Chance, Events, Game, Seed, WaitKind};
use taoyuan_sanguosha::Sanguosha;

use super::imagining::Dealer;
use super::steps::usual_steps;
use super::{Plan, Rollout};

/// In how many ways a plan is lengthened, and how many answers may come before the play at which it is.
const TURNS_ASIDE: usize = 2;
const FARTHEST: usize = 200;

/// The imagined games of one search. Each is dealt when it is first wanted.
pub(super) struct Worlds<'a> {
    dealer: Dealer<'a>,
    rollout: Rollout<'a>,
    chance: Chance,
    dealt: Vec<(Sanguosha, Seed)>,
    pub(super) steps: u32,
}

impl<'a> Worlds<'a> {
    pub(super) fn new(dealer: Dealer<'a>, rollout: Rollout<'a>, chance: Chance) -> Self {
        Self { dealer, rollout, chance, dealt: Vec::new(), steps: 0 }
    }

    /// Brings every plan that is still in the race up to so many games.
    pub(super) fn try_out(&mut self, plans: &mut [Plan], games: usize) {
        while self.dealt.len() < games {
            self.dealt.push((self.dealer.deal(&mut self.chance), self.chance.seed()));
            self.steps += 2;
        }
        for plan in plans.iter_mut().filter(|plan| !plan.is_out) {
            for (world, seed) in self.dealt.get(plan.games()..games).unwrap_or_default() {
                let outcome = self.rollout.play(world.clone(), &plan.answers, Chance::new(*seed));
                self.steps += outcome.steps;
                plan.note(&outcome);
            }
        }
    }

    /// Plans that go as this one does, and then take another play than the policy would, in the first world.
    pub(super) fn turns_aside(&mut self, plan: &Plan, length: usize) -> Option<Vec<Plan>> {
        let (Rollout { me, belief, cast, .. }, mut game) = (self.rollout, self.dealt.first()?.0.clone());
        let (mut belief, mut given, mut events) = (belief.clone(), Vec::new(), Events::for_self_play());
        let held: Vec<_> = game.sight(me).hand().collect();
        for _ in 0..FARTHEST {
            let (seat, wait) = game.unanswered().iter().next().zip(game.wait())?;
            // What is drawn in one world says nothing of the others.
            let sight = game.sight(me);
            if sight.turn() != Some(me) || sight.hand().any(|face| !held.contains(&face)) {
                return None;
            }
            let is_a_play = seat == me && wait.kind == WaitKind::Move;
            if is_a_play && given.len() + 1 == length {
                let others =
                    usual_steps(sight, &belief, &mut self.chance).into_iter().skip(1).take(TURNS_ASIDE);
                let plans = others.map(|next| plan.varied([&given[..], &next.answers].concat()));
                return Some(plans.collect());
            }
            let planned = plan.answers.get(given.len()).filter(|_| is_a_play).cloned();
            let answer = planned.or_else(|| game.forced_answer(seat));
            let answer = answer.unwrap_or_else(|| cast.answer(&game, seat, &belief, &mut self.chance));
            events.list.clear();
            game.answer(seat, wait.prompt, &answer, &mut events).ok()?;
            events.list.iter().for_each(|event| belief.observe(event));
            given.extend(is_a_play.then_some(answer));
        }
        None
    }
}

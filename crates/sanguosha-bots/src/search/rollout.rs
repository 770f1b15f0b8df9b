//! One imagined game, played on from an answer until the evaluation takes over.

use taoyuan_game::{Chance, Events, Game, Hosted, Seat, SeatSet, WaitKind};
use taoyuan_sanguosha::{Answer, Event, Sanguosha};

use super::sequels::Sequels;
use crate::belief::Belief;
use crate::evaluation::{chance_of, material, sides};
use crate::{policy, tactics};

/// Answers for each turn, so that one turn without end cannot take all the time.
const LONGEST_TURN: u32 = 400;
/// Setting up and judging a game cost about as much as this many answers.
const OVERHEAD: u32 = 4;
/// People want a partner who does not hurt them even when the sums say that it pays. So a point of damage to one's
/// own side, and a death, count as this much less chance of winning.
const SHAME_OF_A_WOUND: f32 = 0.01;
const SHAME_OF_A_DEATH: f32 = 0.1;

/// What a card, or as much in HP, counts for besides its bearing on the chance of winning.
const THRIFT: f32 = 0.004;

/// Who answers for the seats.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cast {
    /// Those that `easy` plays.
    pub(crate) naive: SeatSet,
    /// The others go by the tactics alone, as they must until a policy has been taught.
    pub(crate) is_untaught: bool,
}

impl Cast {
    pub(crate) fn answer(self, game: &Sanguosha, seat: Seat, belief: &Belief, chance: &mut Chance) -> Answer {
        match game.sight(seat) {
            sight if self.naive.contains(seat) => tactics::answer(sight, None, chance),
            sight if self.is_untaught => tactics::answer(sight, Some(belief), chance),
            sight => policy::answer(sight, belief, chance),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rollout<'a> {
    pub(crate) me: Seat,
    pub(crate) belief: &'a Belief,
    pub(crate) cast: Cast,
    /// How many ends of turns it plays to.
    pub(crate) turns: u32,
}

#[derive(Default)]
pub(crate) struct Outcome {
    /// Of winning.
    pub(crate) chance: f32,
    shame: f32,
    material: f32,
    /// Answers given that took some choosing.
    pub(crate) steps: u32,
    pub(crate) sequels: Sequels,
}

impl Outcome {
    pub(crate) fn value(&self) -> f32 {
        self.chance - self.shame + THRIFT * self.material
    }
}

impl Rollout<'_> {
    /// The plan's first answer is given at once, and the others in turn at the seat's next plays, while they are legal.
    pub(crate) fn play(self, mut game: Sanguosha, mut plan: &[Answer], mut chance: Chance) -> Outcome {
        let (mut belief, mut events) = (self.belief.clone(), Events::for_self_play());
        let (mut outcome, mut ended) = (Outcome { steps: OVERHEAD, ..Outcome::default() }, 0);
        let own_side = sides(&game).into_iter().find(|side| side.contains(self.me)).unwrap_or_default();
        for step in 0..LONGEST_TURN * self.turns {
            if step > 0 {
                game.skip_forced();
            }
            let next = if step == 0 { Some(self.me) } else { game.unanswered().iter().next() };
            let Some((seat, wait)) = next.zip(game.wait()).filter(|_| ended < self.turns) else { break };
            events.list.clear();
            let is_planned = step == 0 || seat == self.me && wait.kind == WaitKind::Move && ended == 0;
            match plan.split_first().filter(|_| is_planned) {
                Some((answer, rest)) if game.answer(seat, wait.prompt, answer, &mut events).is_ok() => {
                    plan = rest
                }
                _ if step == 0 => return outcome,
                failed => {
                    plan = if failed.is_some() { &[] } else { plan };
                    let answer = game.forced_answer(seat).unwrap_or_else(|| {
                        outcome.steps += 1;
                        self.cast.answer(&game, seat, &belief, &mut chance)
                    });
                    if game.answer(seat, wait.prompt, &answer, &mut events).is_err() {
                        break;
                    }
                }
            }
            for event in &events.list {
                belief.observe(event);
                if ended == 0 {
                    outcome.sequels.note(event);
                    outcome.shame += self.shame(event, own_side);
                }
                ended += u32::from(Sanguosha::ends_turn(event));
            }
        }
        let chance = chance_of(self.me, &game, &belief, self.cast.naive);
        // A side that hits its own members is not to be counted as one.
        let material = if self.cast.naive.is_empty() { material(self.me, own_side, &game) } else { 0.0 };
        Outcome { chance, material, ..outcome }
    }

    fn shame(&self, event: &Event, own_side: SeatSet) -> f32 {
        match *event {
            Event::Damaged { source, victim, .. }
                if source == Some(self.me) && own_side.without(self.me).contains(victim) =>
            {
                SHAME_OF_A_WOUND
            }
            Event::Died { seat, killer, .. } if killer == Some(self.me) && own_side.contains(seat) => {
                SHAME_OF_A_DEATH
            }
            _ => 0.0,
        }
    }
}

//! Learning by self-play. `examples/train.rs` and `examples/ceiling.rs` drive it, and `docs/bots.md` has the method.

mod ceiling;
mod playing;
mod positions;
mod pupil;
mod ranking;
mod suspecting;

use std::sync::Arc;

use taoyuan_game::{Chance, Events, Game, STUCK_AFTER, Seat, Seed};
use taoyuan_sanguosha::{Answer, ContentError, Sanguosha};

pub use ceiling::{Challenger, Gain, Match};

use crate::belief::Belief;
pub use crate::learning::Mean;
use crate::learning::{ByTemper, Temper, WholeRows, Wits};
use crate::policy::Policy;
use playing::{Appraisal, Choice, Played, Tables};
use pupil::Pupil;

/// Far from the seeds that anything is measured on.
const FIRST_SEED: u64 = 1 << 40;
const GAMES_IN_A_ROUND: u64 = 200;
/// How many are remembered, and how often each is learnt from on average.
const APPRAISALS: (usize, usize) = (1_500_000, 2);
const CHOICES: (usize, usize) = (2_000_000, 4);
/// One fact in this many is left out of a choice that is learnt from.
const BLUR: usize = 16;
/// At a pace of 1.
const EVALUATIONS_RATE: f32 = 0.003;
const POLICYS_RATE: f32 = 0.0012;
const ROLES_RATE: f32 = 0.001;
const HANDS_RATE: f32 = 0.01;

/// One stretch of training.
#[derive(Clone, Copy)]
pub struct Term {
    /// Each term needs its own, or it would play the same deals.
    pub number: u64,
    pub games: u64,
    /// The search teaches the policy at one in so many of its choices.
    pub teaches_every: usize,
    /// How fast it learns as it starts. It slows down to nearly nothing.
    pub pace: f32,
    pub course: Course,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    /// Every sort of table.
    Whole,
    /// The same, played by the tactics alone, as they must be until a policy has been taught.
    Untaught,
    /// Only the commonest tables, among `easy` bots, and only what is used there. One seat in five or eight learns in such a
    /// game, so a whole course leaves it short of lessons.
    Rough,
}

/// How well a round's games were foreseen, before they were learnt from.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub games: u64,
    /// The squared error of the evaluation's chances at each turn's end, against who won.
    pub winners: Mean,
    /// The public belief's chance of each hidden seat's true role, at each turn's end.
    pub roles: Mean,
    /// How much more chance of winning the policy's move had than the average move.
    pub choices: Mean,
}

/// The latest lessons, most of them.
struct Memory<T> {
    lessons: Vec<T>,
    room: usize,
    repeats: usize,
    owed: usize,
    chance: Chance,
}

impl<T> Memory<T> {
    fn new((room, repeats): (usize, usize), seed: Seed) -> Self {
        Self { lessons: Vec::new(), room, repeats, owed: 0, chance: Chance::new(seed) }
    }

    fn add(&mut self, lesson: T) {
        self.owed += self.repeats;
        if self.lessons.len() < self.room {
            self.lessons.push(lesson);
        } else {
            self.lessons[self.chance.below(self.room)] = lesson;
        }
    }

    fn revise(&mut self, mut learn: impl FnMut(&T)) {
        (0..std::mem::take(&mut self.owed))
            .for_each(|_| learn(&self.lessons[self.chance.below(self.lessons.len())]));
    }
}

/// Weights that are being trained.
pub struct School {
    wits: Arc<Wits>,
    pupils: ByTemper<Pupil>,
}

impl School {
    /// With no bytes it starts from nothing.
    pub fn new(weights: &[u8]) -> Self {
        let (mut wits, mut chance) = (Wits::read(weights), Chance::new(FIRST_SEED.into()));
        let mut pupils = ByTemper::new(|temper| Pupil(wits.policy[temper].0.to_rows()));
        for temper in Temper::ALL {
            wits.evaluation[temper].stir_if_blank(&mut chance);
            pupils[temper].0.stir_if_blank(0.08, &mut chance);
        }
        Self { wits: Arc::new(wits), pupils }
    }

    /// What `data/weights.bin` holds.
    pub fn weights(&self) -> Result<Vec<u8>, impl std::error::Error + use<>> {
        self.wits.write()
    }

    /// It plays and learns on two threads, and reports after each twentieth of the term.
    pub fn study(&mut self, term: Term, mut report: impl FnMut(Report)) -> Result<(), ContentError> {
        let (tables, first_seed) = (Tables::new(term.course)?, FIRST_SEED + (term.number << 32));
        let mut appraisals = Memory::<Appraisal>::new(APPRAISALS, Seed::from(first_seed).derive(1));
        let mut choices = Memory::<Choice>::new(CHOICES, Seed::from(first_seed).derive(2));
        let mut blur = Chance::new(Seed::from(first_seed).derive(3));
        let mut progress = Report::default();
        for first in (0..term.games).step_by(GAMES_IN_A_ROUND as usize) {
            let left = 1.0 - first as f32 / term.games as f32;
            let pace = term.pace * (0.02 + left);
            let play = |odd: u64| {
                let seeds = (odd..GAMES_IN_A_ROUND).step_by(2).map(|number| first_seed + first + number);
                Vec::from_iter(seeds.filter_map(|seed| tables.play(&self.wits, term, seed)))
            };
            let played = both(|| play(0), || play(1));
            for game in played.0.into_iter().chain(played.1) {
                let is_whole = term.course != Course::Rough;
                let beliefs_pace = if is_whole { pace } else { 0.0 };
                suspecting::learn(&mut self.wits, &game, ROLES_RATE * beliefs_pace, &mut progress.roles);
                self.take_in(&game, HANDS_RATE * beliefs_pace, &mut progress);
                game.appraisals.into_iter().for_each(|lesson| appraisals.add(lesson));
                game.choices
                    .into_iter()
                    .filter(|it| is_whole || it.temper == Temper::Rough)
                    .for_each(|lesson| choices.add(lesson));
            }
            let Wits { evaluation, policy, .. } = Arc::make_mut(&mut self.wits);
            both(
                || {
                    appraisals.revise(|it| {
                        evaluation[it.features.temper].learn(
                            &it.features,
                            &it.truth,
                            EVALUATIONS_RATE * pace * left.max(0.05),
                        )
                    })
                },
                || {
                    choices.revise(|it| {
                        self.pupils[it.temper].learn(
                            &it.decision.blurred(|| blur.below(BLUR) == 0),
                            &it.values,
                            POLICYS_RATE * pace,
                        )
                    })
                },
            );
            *policy = ByTemper::new(|temper| Policy(WholeRows::of(&self.pupils[temper].0)));
            let games = first + GAMES_IN_A_ROUND;
            if games * 20 / term.games > first * 20 / term.games {
                report(Report { games, ..std::mem::take(&mut progress) });
            }
        }
        Ok(())
    }

    /// To its end, or until it is stuck or an answer is refused.
    fn play_out(
        &self,
        mut game: Sanguosha,
        mut answer: impl FnMut(&Sanguosha, Seat, &Belief) -> Answer,
    ) -> Sanguosha {
        let (mut belief, mut events) =
            (Belief::new(game.sight(Seat::FIRST), &self.wits), Events::for_self_play());
        for _ in 0..STUCK_AFTER {
            game.skip_forced();
            let Some((seat, wait)) = game.unanswered().iter().next().zip(game.wait()) else { break };
            let answer = game.forced_answer(seat).unwrap_or_else(|| answer(&game, seat, &belief));
            if game.answer(seat, wait.prompt, &answer, &mut events).is_err() {
                break;
            }
            events.list.drain(..).for_each(|event| belief.observe(&event));
        }
        game
    }

    fn take_in(&mut self, game: &Played, rate: f32, progress: &mut Report) {
        let wits = Arc::make_mut(&mut self.wits);
        game.hands.iter().for_each(|(clues, truth)| wits.hands.learn(clues, *truth, rate));
        game.appraisals.iter().for_each(|it| progress.winners.add(it.missed));
        for Choice { temper, decision, values } in &game.choices {
            let scored = wits.policy[*temper].scores(decision).into_iter().zip(values);
            let chosen =
                scored.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0.0, |(_, &value)| value);
            progress.choices.add(chosen - values.iter().sum::<f32>() / values.len() as f32);
        }
    }
}

fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        (one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), other)
    })
}

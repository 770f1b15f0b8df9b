//! One game of self-play, and the lessons that it gives.

use std::sync::Arc;

use taoyuan_game::{Chance, Events, Game, Hosted, Seat, SeatSet, Seed};
use taoyuan_sanguosha::{Answer, Content, ContentError, Event, HouseRules, Mode, Question, Sanguosha, Setup};

use super::positions::made_up;
use super::{Course, Term};
use crate::belief::{Belief, Clues, Shares, true_shares};
use crate::evaluation::{Chances, Features};
use crate::learning::{Temper, Wits};
use crate::policy::{Decision, Scores};
use crate::search::{Cast, Rollout};
use crate::tactics::Mind;

/// Of TD(λ): how far a turn's end learns from the later ones, rather than from how the very next was judged.
const LAMBDA: f32 = 0.75;
/// One choice in this many is any of the moves, so that tables which the policy avoids are seen too.
const WHIM: usize = 40;
/// At so many tables in a hundred of those with hidden roles, most seats are `easy`'s: people do not all play well either.
const NAIVE_TABLES: usize = 65;
/// One game in this many starts from a made-up position, and its first round is taught in full.
const MADE_UP: usize = 5;
const HANDS_EVERY: usize = 8;
/// A game that takes more answers is given up.
const LONGEST_GAME: u32 = 8_000;

pub(super) const STANDARD: &[&str] = &["standard"];
pub(super) const WITH_ARMS: &[&str] = &["standard", "maneuvering"];
pub(super) const ALL: &[&str] = &["all"];
/// Each with how often it is played.
const TABLES: [(Mode, usize, &[&str], usize); 20] = [
    (Mode::Identity, 8, STANDARD, 14),
    (Mode::Identity, 5, STANDARD, 5),
    (Mode::Identity, 8, ALL, 9),
    (Mode::Identity, 5, ALL, 5),
    (Mode::Identity, 8, WITH_ARMS, 1),
    (Mode::Identity, 2, ALL, 1),
    (Mode::Identity, 3, ALL, 1),
    (Mode::Identity, 4, ALL, 1),
    (Mode::Identity, 4, STANDARD, 1),
    (Mode::Identity, 6, ALL, 1),
    (Mode::Identity, 7, WITH_ARMS, 1),
    (Mode::Identity, 10, ALL, 1),
    (Mode::TwoVsTwo, 4, ALL, 2),
    (Mode::Landlord, 3, ALL, 2),
    (Mode::Hegemony, 8, STANDARD, 2),
    (Mode::Hegemony, 6, STANDARD, 1),
    (Mode::Hegemony, 5, STANDARD, 1),
    (Mode::Hegemony, 4, STANDARD, 1),
    (Mode::OneVsOne, 2, ALL, 2),
    (Mode::ThreeVsThree, 6, ALL, 2),
];

const ROUGH_TABLES: [(Mode, usize, &[&str], usize); 2] =
    [(Mode::Identity, 8, STANDARD, 4), (Mode::Identity, 5, STANDARD, 1)];

pub(super) struct Tables(Vec<(Arc<Content>, Setup)>);

/// A turn's end, and each side's chance as it should have been judged.
pub(super) struct Appraisal {
    pub(super) features: Features,
    pub(super) truth: Chances,
    /// The squared error of how it was judged.
    pub(super) missed: f32,
}

/// Some moves, and what each came to in one and the same game.
pub(super) struct Choice {
    /// As the chooser believed.
    pub(super) temper: Temper,
    pub(super) decision: Decision,
    pub(super) values: Scores,
}

pub(super) struct Played {
    pub(super) start: Sanguosha,
    pub(super) events: Vec<Event>,
    pub(super) is_naive: bool,
    pub(super) appraisals: Vec<Appraisal>,
    pub(super) choices: Vec<Choice>,
    pub(super) hands: Vec<(Clues, Shares)>,
}

impl Tables {
    pub(super) fn new(course: Course) -> Result<Self, ContentError> {
        let mut tables = Vec::new();
        for &(mode, players, packs, times) in
            if course == Course::Rough { &ROUGH_TABLES[..] } else { &TABLES }
        {
            let content = Content::load(packs.iter().copied().chain(mode.own_pack()))?;
            let setup = Setup::new(mode, players, HouseRules::default()).ok();
            tables.extend(setup.iter().cycle().take(times).map(|setup| (content.clone(), setup.clone())));
        }
        Ok(Self(tables))
    }

    pub(super) fn play(&self, wits: &Arc<Wits>, term: Term, seed: u64) -> Option<Played> {
        let mut chance = Chance::new(Seed::from(seed).derive(0));
        let (content, setup) = chance.choose(&self.0)?;
        let mut game = Sanguosha::new(content.clone(), setup, seed.into()).ok()?;
        let is_rough = term.course == Course::Rough;
        let is_dealt = is_rough || chance.below(MADE_UP) > 0;
        if !is_dealt {
            game = made_up(content, game.sight(Seat::FIRST).mode(), game.seats().len(), &mut chance)?;
        }
        let mut cast = Cast { naive: SeatSet::EMPTY, is_untaught: term.course == Course::Untaught };
        let has_a_lord = Belief::new(game.sight(Seat::FIRST), wits).lord().is_some();
        if is_rough || is_dealt && has_a_lord && chance.below(100) < NAIVE_TABLES {
            let learner = game.seats().iter().nth(chance.below(game.seats().len()))?;
            cast.naive = game.seats().without(learner).iter().filter(|_| chance.below(8) > 0).collect();
        }
        // Every general has to be seen.
        let takes_any = is_dealt && cast.naive.is_empty() && chance.below(4) > 0;
        let (mut belief, mut events) = (Belief::new(game.sight(Seat::FIRST), wits), Events::for_self_play());
        let (start, mut log, mut turns, mut choices, mut hands) =
            (game.clone(), vec![], vec![], vec![], vec![]);
        for _ in 0..LONGEST_GAME {
            game.skip_forced();
            let Some((seat, wait)) = game.unanswered().iter().next().zip(game.wait()) else { break };
            let answer = game.forced_answer(seat).unwrap_or_else(|| {
                let (sight, is_learner) = (game.sight(seat), !cast.naive.contains(seat));
                if chance.below(HANDS_EVERY) == 0 && sight.turn().is_some() {
                    let other = sight
                        .living()
                        .iter()
                        .nth(chance.below(sight.living().len()))
                        .filter(|&it| it != seat);
                    hands.extend(
                        other.and_then(|it| Some((belief.clues(sight, it), true_shares(game.sight(it))?))),
                    );
                }
                // The few learners among `easy` bots would otherwise have little to learn from.
                let every =
                    if cast.naive.is_empty() { term.teaches_every } else { term.teaches_every.div_ceil(4) };
                if is_learner && (chance.below(every) == 0 || !is_dealt && sight.round() <= 1) {
                    choices.extend(teach(
                        &game,
                        Rollout { me: seat, belief: &belief, cast, turns: 1 },
                        &mut chance,
                    ));
                }
                if sight.turn().is_none()
                    && takes_any
                    && sight.prompt().is_some_and(|it| it.question == Question::General)
                {
                    return sight.random_answer(&mut chance);
                }
                let whim = (is_learner && chance.below(WHIM) == 0)
                    .then(|| any_move(&game, seat, &belief, &mut chance));
                whim.flatten().unwrap_or_else(|| cast.answer(&game, seat, &belief, &mut chance))
            });
            game.answer(seat, wait.prompt, &answer, &mut events).ok()?;
            events.list.iter().for_each(|event| belief.observe(event));
            if game.wait().is_some() && events.list.iter().any(Sanguosha::ends_turn) {
                turns.push(Features::of(&game, &belief, cast.naive));
            }
            log.append(&mut events.list);
        }
        let appraisals = appraise(wits, turns, Some(game.winners()).filter(|it| !it.is_empty())?);
        Some(Played { start, events: log, is_naive: !cast.naive.is_empty(), appraisals, choices, hands })
    }
}

fn any_move(game: &Sanguosha, seat: Seat, belief: &Belief, chance: &mut Chance) -> Option<Answer> {
    let prompt = game.prompt(seat)?;
    let mind = Mind::new(game.sight(seat), &prompt, Some(belief));
    let moves = mind.moves(chance);
    mind.complete(chance.choose(&moves)?)
}

/// The search's one step: every move is tried in the game as it really is, which is one deal of what the seat does not
/// know. The policy is shown only what the seat knows, so over many games it learns each move's average.
fn teach(game: &Sanguosha, rollout: Rollout, chance: &mut Chance) -> Option<Choice> {
    let prompt = game.prompt(rollout.me)?;
    let mind = Mind::new(game.sight(rollout.me), &prompt, Some(rollout.belief));
    let mut moves = mind.moves(chance);
    moves.retain(|it| mind.complete(it).is_some());
    if moves.len() < 2 {
        return None;
    }
    let (answers, luck) = (moves.iter().filter_map(|it| mind.complete(it)), Chance::new(chance.seed()));
    let values = answers.map(|answer| rollout.play(game.clone(), &[answer], luck.clone()).value()).collect();
    Some(Choice {
        temper: rollout.belief.temper(),
        decision: Decision::of(&mind, rollout.belief, &moves),
        values,
    })
}

fn appraise(wits: &Wits, turns: Vec<Features>, winners: SeatSet) -> Vec<Appraisal> {
    let won: [f32; Seat::LIMIT] =
        std::array::from_fn(|at| f32::from(Seat::new(at).is_some_and(|it| winners.contains(it))));
    let (mut later, mut appraisals) = (won, Vec::new());
    for features in turns.into_iter().rev() {
        let (judged, truth) =
            (wits.evaluation[features.temper].judge(&features), features.chances_by_side(&later));
        let missed = judged.iter().zip(features.chances_by_side(&won)).map(|(a, b)| (a - b) * (a - b)).sum();
        let now = features.chances_by_seat(&judged);
        later = std::array::from_fn(|at| LAMBDA * later[at] + (1.0 - LAMBDA) * now[at]);
        appraisals.push(Appraisal { features, truth, missed });
    }
    appraisals
}

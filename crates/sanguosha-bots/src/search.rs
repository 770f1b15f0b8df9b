//! Looking ahead. Each candidate answer is tried in the same imagined games, which `normal` bots play to the end
//! of the turn, where the [evaluation](crate::evaluation) takes over.

use taoyuan_game::{Advice, Chance, Events, Game, Hosted, Seat, Seed};
use taoyuan_sanguosha::{Answer, Question, Sanguosha, Sight};

use crate::advice::explain;
use crate::belief::Belief;
use crate::evaluation::Judge;
use crate::kingdoms::{printed_kingdom, unknown};
use crate::tactics::{self, Mind};

/// Answers given in imagined games, for one decision in the bot's own play phase and for any other.
const STEPS: u32 = 60_000;
const STEPS_FOR_A_REPLY: u32 = 24_000;
/// A mod's scripts are this many times slower than the rules.
const SCRIPTS_COST: u32 = 6;
/// In one imagined game, so that one turn without end cannot take them all.
const LONGEST_TURN: u32 = 400;
const MOST_CANDIDATES: usize = 24;
const DEALS_OF_GENERALS: usize = 6;
/// Games between two comparisons of the candidates, and in all.
const BATCH: usize = 12;
const MOST_GAMES: usize = 360;
/// A candidate is dropped once it is this many standard errors behind the best, or cannot be ahead by a chance that matters.
const CLEARLY: f32 = 2.0;
const NEGLIGIBLE: f32 = 0.001;
/// How many standard errors it takes to overrule the tactics.
const CONVICTION: f32 = 0.6;

pub(crate) struct Search {
    /// A redeal, so that nothing here can know more than the seat does.
    root: Sanguosha,
    me: Seat,
    belief: Belief,
    chance: Chance,
}

pub(crate) struct Candidate {
    pub(crate) answer: Answer,
    /// The chance of winning that each imagined game ended with.
    values: Vec<f32>,
}

impl Candidate {
    pub(crate) fn value(&self) -> f32 {
        self.values.iter().sum::<f32>() / self.values.len().max(1) as f32
    }

    /// How much better it did than `other` in the games that both were tried in, and the standard error of that.
    pub(crate) fn lead_over(&self, other: &Self) -> (f32, f32) {
        let leads = self.values.iter().zip(&other.values).map(|(own, others)| own - others);
        let count = leads.len().max(1) as f32;
        let mean = leads.clone().sum::<f32>() / count;
        (mean, leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f32>().sqrt() / count)
    }
}

impl Search {
    pub(crate) fn new(sight: Sight, belief: Belief, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        Self { root: sight.redeal(chance.seed()), me: sight.me(), belief, chance }
    }

    pub(crate) fn advise(mut self) -> Advice<Answer> {
        let usual = tactics::answer(self.root.sight(self.me), Some(&self.belief), &mut self.chance);
        let (usual, rival) = self.weigh(usual);
        let is_convincing = |rival: &Candidate| {
            let (lead, error) = rival.lead_over(&usual);
            lead > CONVICTION * error + NEGLIGIBLE / 2.0
        };
        let best = rival.filter(is_convincing).unwrap_or(usual);
        explain(self.root.sight(self.me), &self.belief, best.value(), best.answer)
    }

    /// Gives `answer` with its values, and the best of the others if any might be better.
    pub(crate) fn weigh(&mut self, answer: Answer) -> (Candidate, Option<Candidate>) {
        let sight = self.root.sight(self.me);
        let mut own = Candidate { answer, values: Vec::new() };
        let Some(prompt) = sight.prompt() else { return (own, None) };
        let mut rivals: Vec<Candidate> = Vec::new();
        let usual = tactics::answer(sight, Some(&self.belief), &mut self.chance.clone());
        let mind = Mind::new(sight, &prompt, Some(&self.belief));
        for answer in [usual.clone()]
            .into_iter()
            .chain(mind.alternatives(&usual))
            .filter(|_| mind.tells_within_the_turn())
        {
            let is_new = answer != own.answer && rivals.iter().all(|it| it.answer != answer);
            rivals.extend(
                (is_new && rivals.len() < MOST_CANDIDATES)
                    .then_some(Candidate { answer, values: Vec::new() }),
            );
        }

        // An imagined game may take up a reload that is still waiting.
        let judge = Judge::new(self.root.latest_content());
        let budget =
            if let Question::Play | Question::General = prompt.question { STEPS } else { STEPS_FOR_A_REPLY };
        let mut steps = budget / if sight.content().mods().is_empty() { 1 } else { SCRIPTS_COST };
        while steps > 0 && own.values.len() < MOST_GAMES {
            let (seed, mut dealer) = (self.chance.seed(), Chance::new(self.chance.seed()));
            let world = self.imagine(seed, &mut dealer);
            for candidate in rivals.iter_mut().chain([&mut own]) {
                let (value, taken) = self.try_out(world.clone(), &candidate.answer, &judge, dealer.clone());
                candidate.values.push(value);
                steps = steps.saturating_sub(taken);
            }
            if own.values.len().is_multiple_of(BATCH) && !narrow(&own, &mut rivals) {
                break;
            }
        }
        (own, rivals.into_iter().max_by(|one, other| one.value().total_cmp(&other.value())))
    }

    /// The hidden roles are dealt by the belief. Of several deals of hidden generals one is kept, by how well it fits.
    fn imagine(&self, seed: Seed, dealer: &mut Chance) -> Sanguosha {
        let sight = self.root.sight(self.me);
        if !sight.mode().has_pairs() {
            return sight.imagine(seed, |seats, roles| self.belief.deal_roles(seats, roles, dealer));
        }
        let strangers = unknown(sight).without(self.me);
        let fit = |world: &Sanguosha| {
            let fit = |seat| {
                Some(self.belief.leanings().likelihood(seat, printed_kingdom(world.sight(seat), seat)?))
            };
            strangers.iter().filter_map(fit).product::<f32>()
        };
        let mut kept = sight.redeal(seed);
        let mut total = fit(&kept);
        for _ in 1..if strangers.is_empty() { 1 } else { DEALS_OF_GENERALS } {
            let world = sight.redeal(dealer.seed());
            total += fit(&world);
            if dealer.below(1 << 16) as f32 * total < fit(&world) * 65536.0 {
                kept = world;
            }
        }
        kept
    }

    /// Gives the chance of winning once the turn is over, and how many steps that took.
    fn try_out(&self, mut game: Sanguosha, first: &Answer, judge: &Judge, mut chance: Chance) -> (f32, u32) {
        let (mut belief, mut events, mut steps) = (self.belief.clone(), Events::for_bots(), 0);
        let mut next = Some((self.me, first.clone()));
        while let Some(((seat, answer), wait)) = next.zip(game.wait()).filter(|_| steps < LONGEST_TURN) {
            steps += 1;
            events.list.clear();
            if game.answer(seat, wait.prompt, &answer, &mut events).is_err() {
                return (0.0, steps);
            }
            events.list.iter().for_each(|event| belief.observe(event));
            if events.list.iter().any(Sanguosha::ends_turn) {
                break;
            }
            next = game.unanswered().iter().next().map(|seat| {
                let answer = game.forced_answer(seat);
                (
                    seat,
                    answer.unwrap_or_else(|| tactics::answer(game.sight(seat), Some(&belief), &mut chance)),
                )
            });
        }
        // Setting up and judging a game cost about as much as this many answers.
        (judge.chance_of(self.me, &game, &belief), steps + 8)
    }
}

/// Drops the rivals that are out of the race. Says whether there is anything left to decide.
fn narrow(own: &Candidate, rivals: &mut Vec<Candidate>) -> bool {
    let Some(best) =
        (0..rivals.len()).max_by(|&one, &other| rivals[one].value().total_cmp(&rivals[other].value()))
    else {
        return false;
    };
    let best = rivals.swap_remove(best);
    let may_beat = |one: &Candidate, other| {
        let (lead, error) = one.lead_over(other);
        lead + CLEARLY * error > NEGLIGIBLE
    };
    rivals.retain(|rival| may_beat(rival, &best) && may_beat(rival, own));
    let is_open = !rivals.is_empty() || may_beat(&best, own) && may_beat(own, &best);
    rivals.push(best);
    is_open
}

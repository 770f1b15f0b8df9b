//! Judges a hand by the points that it can expect: for each thing that it could become, the chance of
//! getting there in time, by what that would score.

use super::course::{Judge, best};
use super::danger::{Danger, readiness};
use super::easy;
use super::plan::{Plan, usable};
use super::stakes::Stakes;
use crate::scoring::{Holding, Reading};
use crate::shape::Hand;
use crate::{Kong, Sight, Tile, Tiles};

/// A plan that lacks more tiles than this is not worth working out.
const FARTHEST: usize = 7;
/// How much of the plans after the best one counts, for keeping them open.
const SECOND_STRING: f32 = 0.1;
/// What each rival's discards add to the chance of a tile that can be won on, and of one that can be punged.
const WON_ON: f32 = 1.05;
const PUNGED: f32 = 0.9;
/// How much more freely a tile goes for each rank that it is nearer to an end.
const LOOSE_ENDS: f32 = 0.25;
/// The more tiles would help, the less each further one adds.
const CROWDING: f32 = 1.3;
/// How much of a discard's danger counts. A ready rival who is not fed often wins anyway.
const CAUTION: f32 = 0.25;
/// How often a locked hand wins, against before its first win. Each win uses up a tile, and warns the others.
const WON_AGAIN: f32 = 0.5;

pub(super) struct Hard {
    unseen: Tiles,
    pub(super) danger: Danger,
    /// How many more draws it can expect.
    turns: usize,
    rivals: f32,
    /// The chance that the round goes on past each turn.
    survival: f32,
    kongs: [f32; 3],
    stakes: Stakes,
}

/// What a hand can hope for by one plan.
#[derive(Clone, Copy)]
struct Prospect {
    plan: Plan,
    lacks: usize,
    /// That it is completed in time.
    chance: f32,
    /// That it is ready, and is paid for that, when the wall runs out.
    ready: f32,
    /// How many wins would follow the first.
    later_wins: f32,
    multiplier: f32,
}

/// The usual chance that such a hand gets nearer in a turn, when it lacks one, two, and more.
fn usual_pace(plan: Plan) -> [f32; 3] {
    match (plan.reading, plan.suit) {
        (Reading::Runs, None) => [0.20, 0.15, 0.23],
        (Reading::Runs, Some(_)) => [0.105, 0.125, 0.155],
        (Reading::Triplets, None) => [0.06, 0.095, 0.11],
        (Reading::Pairs, None) => [0.055, 0.05, 0.075],
        (_, Some(_)) => [0.05, 0.05, 0.07],
    }
}

impl Hard {
    /// It plays to come first in the match.
    pub(super) fn new(sight: Sight) -> Self {
        Self::playing_for(Stakes::of_match(sight), sight)
    }

    pub(super) fn playing_for(stakes: Stakes, sight: Sight) -> Self {
        let (unseen, preset, rivals) =
            (sight.unseen(), sight.holding().rules.preset(), sight.rivals().count());
        let threat: f32 = sight.rivals().map(|rival| 0.05 + 0.11 * readiness(&rival)).sum();
        let threat = if preset.fight_to_the_end { threat / (rivals * rivals) as f32 } else { threat };
        let prices = preset.kongs;
        Self {
            danger: Danger::new(sight, &unseen),
            unseen,
            stakes,
            turns: usize::from(sight.wall()) / (rivals + 1) + 1,
            rivals: rivals as f32,
            survival: if preset.win_again { 1.0 } else { 1.0 - threat },
            kongs: [prices.direct, prices.added * rivals as u16, prices.concealed * rivals as u16]
                .map(f32::from),
        }
    }

    fn prospect(&self, holding: Holding, plan: Plan) -> Option<Prospect> {
        let (hand, sets) = (plan.keeps(holding), 4 - holding.melds.len());
        let lacks = plan.lacks(holding, &hand).max(1);
        if lacks > FARTHEST {
            return None;
        }
        let pool = self.unseen.len().max(1) as f32;
        let wilds =
            holding.rules.options().wild.map_or(0.0, |wild| f32::from(self.unseen.count(wild)) / pool);
        // The tiles that would bring a hand nearer, each with its chance of coming in a turn.
        let useful = |hand: Hand, lacks: usize| {
            plan.useful(holding, hand, &self.unseen).map(move |tile| {
                let claimed = match (lacks, hand.natural.count(tile), plan.reading) {
                    (1, ..) => WON_ON,
                    (_, 2, Reading::Runs | Reading::Triplets) => PUNGED,
                    _ => 0.0,
                };
                // Rivals hold on to middle tiles, so those are less often in the wall and less often discarded.
                let looseness = 1.0 + LOOSE_ENDS * (1.4 - f32::from(easy::centrality(tile)));
                (
                    tile,
                    f32::from(self.unseen.count(tile)) / pool
                        * (1.0 + claimed * self.rivals * looseness)
                        * looseness.sqrt(),
                )
            })
        };
        let pace = |hand, lacks| useful(hand, lacks).map(|(_, chance)| chance).sum::<f32>();
        let mut paces = [0.0; FARTHEST + 1];
        (1..lacks).for_each(|left| paces[left] = usual_pace(plan)[left.min(3) - 1]);
        paces[lacks] = pace(hand, lacks);
        if lacks == 2 {
            // One step from ready, it works out the best wait that each useful tile would leave.
            let best_wait = |drawn: Hand| {
                let hands =
                    drawn.natural.kinds().map(|it| Hand { natural: drawn.natural.without(it), ..drawn });
                hands
                    .chain((drawn.len() < 3 * sets + 2).then_some(drawn))
                    .filter(|it| plan.lacks(holding, it) == 1)
                    .map(|it| pace(it, 1))
                    .fold(0.0, f32::max)
            };
            let waits = useful(hand, 2).map(|(tile, chance)| chance * best_wait(hand.with(tile)));
            paces[1] = waits.sum::<f32>() / paces[2].max(f32::EPSILON);
        }
        // The chance that it lacks so many, turn by turn.
        let mut chances = [0.0; FARTHEST + 1];
        chances[lacks] = 1.0;
        let mut later_wins = 0.0;
        for _ in 0..self.turns {
            if holding.rules.preset().win_again {
                later_wins += chances[0] * WON_AGAIN * (paces[1] + wilds);
            }
            for left in 1..=lacks {
                let advanced = chances[left] * (paces[left] + wilds) / (1.0 + CROWDING * paces[left] + wilds);
                chances[left - 1] += advanced * self.survival;
                chances[left] = (chances[left] - advanced) * self.survival;
            }
        }
        let ready = if holding.rules.preset().ready_check { chances[1] } else { 0.0 };
        let multiplier = plan.multiplier(holding).into();
        Some(Prospect { plan, lacks, chance: chances[0], ready, later_wins, multiplier })
    }

    fn prospects(&self, holding: Holding) -> impl Iterator<Item = Prospect> {
        Plan::open_to(holding).filter_map(move |plan| self.prospect(holding, plan))
    }

    fn expectation(&self, prospect: &Prospect) -> f32 {
        let Prospect { chance, later_wins, ready, multiplier, .. } = *prospect;
        (chance + later_wins + 0.5 * ready) * self.stakes.of_win(multiplier, self.rivals)
    }

    /// The plan from which it expects most.
    pub(super) fn aim(&self, holding: Holding) -> Plan {
        best(self.prospects(holding), |it| self.expectation(it)).map_or(Plan::PLAIN, |it| it.plan)
    }

    /// The worth of a hand that can no longer change, and so has only the waits that it has now.
    pub(super) fn worth_when_locked(&self, holding: Holding) -> f32 {
        self.prospects(holding).filter(|it| it.lacks == 1).map(|it| self.expectation(&it)).fold(0.0, f32::max)
    }

    /// That the likeliest plan is completed before the round ends.
    pub(super) fn chance(&self, holding: Holding) -> f32 {
        self.prospects(holding).map(|it| it.chance).fold(0.0, f32::max)
    }
}

impl Judge for Hard {
    fn worth(&self, holding: Holding) -> f32 {
        let expectations = self.prospects(holding).map(|it| self.expectation(&it));
        let (best, sum) = expectations.fold((0f32, 0.0), |(best, sum), it| (best.max(it), sum + it));
        let shape: u16 = usable(holding).natural.iter().map(easy::centrality).sum();
        best + SECOND_STRING * (sum - best) + f32::from(shape) / 10_000.0
    }

    fn risk(&self, tile: Tile) -> f32 {
        CAUTION * self.danger.of(tile)
    }

    /// A pung also takes a turn from the others, and a kong brings another draw.
    fn eagerness(&self, kong: Option<Kong>) -> f32 {
        kong.map_or(0.035, |kong| self.kongs[kong as usize] + 0.15)
    }
}

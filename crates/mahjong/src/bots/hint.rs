//! What `hard` would answer, and which part of its reckoning decided that.

use taoyuan_game::{Advice, RunnerUp, Seat, percent};

use super::course::{Course, Judge, best};
use super::forecast::Forecast;
use super::hard::Hard;
use super::plan::Plan;
use super::{Motive, opening};
use crate::scoring::{Holding, Reading};
use crate::shape::Hand;
use crate::{Answer, Prompt, Sight, Suit, Tiles};

/// A rival is named only if it is at least this likely to be ready.
const LOOKS_READY: f32 = 0.5;

/// A motive, with what its sentence speaks of.
struct Grounds {
    motive: Motive,
    seat: Option<Seat>,
    certainty: f32,
}

impl From<Motive> for Grounds {
    fn from(motive: Motive) -> Self {
        Self { motive, seat: None, certainty: 1.0 }
    }
}

/// How a hand stands by its quickest plan.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pace {
    lacks: usize,
    /// How many unseen tiles would bring it nearer.
    useful: usize,
}

impl Pace {
    fn of(holding: Holding, unseen: &Tiles) -> Self {
        let lacks = |plan: Plan| plan.distance(holding);
        let least = Plan::open_to(holding).map(lacks).min().unwrap_or(0);
        let quickest = Plan::open_to(holding).filter(|&plan| lacks(plan) == least);
        let kinds: Tiles =
            quickest.flat_map(|plan| plan.useful(holding, plan.keeps(holding), unseen)).collect();
        Self { lacks: least, useful: kinds.kinds().map(|tile| usize::from(unseen.count(tile))).sum() }
    }

    fn beats(self, other: Self) -> bool {
        self.lacks < other.lacks || self.lacks == other.lacks && self.useful > other.useful
    }
}

struct Coach<'a> {
    sight: Sight<'a>,
    hard: Hard,
    forecast: Forecast<'a>,
    unseen: Tiles,
}

/// `None` unless the seat is asked something about a round that is being played.
pub(super) fn advise(sight: Sight) -> Option<Advice<Answer>> {
    let coach =
        Coach { sight, hard: Hard::new(sight), forecast: Forecast::new(sight), unseen: sight.unseen() };
    match sight.prompt()? {
        Prompt::Swap => coach.swap(),
        Prompt::Void => coach.void(),
        Prompt::Turn | Prompt::Claim(_) => coach.play(),
        Prompt::NextRound => None,
    }
}

/// From answers with their chances of winning, the best first.
fn advice(grounds: Grounds, mut ranked: impl Iterator<Item = (Answer, f32)>) -> Option<Advice<Answer>> {
    let (answer, chance) = ranked.next()?;
    Some(Advice {
        answer,
        reason: grounds.motive.id().to_owned(),
        seat: grounds.seat,
        certainty: percent(grounds.certainty),
        chance: percent(chance),
        runner_up: ranked.next().map(|(answer, chance)| RunnerUp { answer, chance: percent(chance) }),
        expects: Vec::new(),
    })
}

impl Coach<'_> {
    fn swap(&self) -> Option<Advice<Answer>> {
        let holding = self.sight.holding();
        let ranked = opening::swaps(holding.hand.natural).map(|three| {
            let three = Tiles::from_iter(three);
            let natural = holding.hand.natural.minus(&three);
            let void = opening::voids(natural).next().filter(|_| holding.rules.preset().void_suit);
            // Three tiles from a rival bring a hand about one step nearer, as a wild tile would.
            let kept = Holding { hand: Hand { natural, wilds: holding.hand.wilds + 1 }, void, ..holding };
            (Answer::Swap(three), self.forecast.chance(kept))
        });
        advice(Motive::WeakestThree.into(), ranked)
    }

    fn void(&self) -> Option<Advice<Answer>> {
        let holding = self.sight.holding();
        let ranked = opening::voids(holding.hand.natural)
            .map(|suit| (Answer::Void(suit), self.forecast.chance(Holding { void: Some(suit), ..holding })));
        advice(Motive::WeakestSuit.into(), ranked)
    }

    fn play(&self) -> Option<Advice<Answer>> {
        let mut courses = Vec::from_iter(Course::all(self.sight, &self.hard));
        courses.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        let ranked = courses.iter().map(|it| (it.answer, self.forecast.chance(it.holding())));
        if self.sight.allows(Answer::Win) {
            let stays = self.sight.holding().rules.preset().win_again;
            let motive = if stays { Motive::WinAndStay } else { Motive::Win };
            return advice(motive.into(), [(Answer::Win, 1.0)].into_iter().chain(ranked));
        }
        let (chosen, others) = courses.split_first()?;
        advice(self.grounds(chosen, others), ranked)
    }

    fn grounds(&self, chosen: &Course, others: &[Course]) -> Grounds {
        let holding = self.sight.holding();
        if chosen.kong.is_some() {
            let pays = chosen.payment(self.sight) > 0;
            return if pays { Motive::KongPays } else { Motive::KongDraws }.into();
        }
        if matches!(chosen.answer, Answer::Discard(_)) && holding.holds_void() {
            return Motive::VoidFirst.into();
        }
        if others.is_empty() {
            return Motive::Forced.into();
        }
        self.safety(chosen, others)
            .or_else(|| self.readiness(chosen, others).map(Grounds::from))
            .or_else(|| self.pattern(chosen).map(Grounds::from))
            .or_else(|| self.speed(chosen, others))
            .unwrap_or(Motive::Balance.into())
    }

    /// If it would have answered otherwise but for the danger, most of which is from a rival who looks ready.
    fn safety(&self, chosen: &Course, others: &[Course]) -> Option<Grounds> {
        let fearless = |it: &&Course| it.worth + it.exposed.map_or(0.0, |tile| self.hard.risk(tile));
        let bold = best(others, fearless).filter(|bold| fearless(bold) > fearless(&chosen))?;
        let (risky, safe) = (bold.exposed?, chosen.exposed?);
        let threat = best(self.hard.danger.threats(), |it| it.cost(risky) - it.cost(safe))
            .filter(|it| it.readiness >= LOOKS_READY && it.cost(risky) > it.cost(safe))?;
        let rival = self.sight.rivals().find(|rival| rival.seat == threat.seat)?;
        let motive = match chosen.answer {
            Answer::Discard(_) if !rival.wins.is_empty() => Motive::SaferFromWinner,
            Answer::Discard(_) if safe.suit() == rival.void => Motive::SafeInVoid,
            Answer::Discard(_) => Motive::Safer,
            _ => return None,
        };
        Some(Grounds { motive, seat: Some(threat.seat), certainty: threat.readiness })
    }

    /// If it leaves the hand ready, and does better by that than the others.
    fn readiness(&self, chosen: &Course, others: &[Course]) -> Option<Motive> {
        // How many unseen tiles would win, and the most that any of them would score.
        let waits = |course: &Course| {
            let live = course.holding().waits().into_iter().filter(|it| self.unseen.count(it.tile) > 0);
            live.map(|it| (self.unseen.count(it.tile), it.multiplier))
                .reduce(|(tiles, most), (more, multiplier)| (tiles + more, most.max(multiplier)))
        };
        let (tiles, most) = waits(chosen)?;
        let others = Vec::from_iter(others.iter().filter_map(waits));
        if others.is_empty() {
            Some(Motive::Ready)
        } else if others.iter().all(|&(other, _)| other < tiles) {
            Some(Motive::WidestWait)
        } else if others.iter().all(|&(_, other)| other < most) {
            Some(Motive::RichestWait)
        } else {
            Some(Motive::Ready).filter(|_| matches!(chosen.answer, Answer::Discard(_)))
        }
    }

    /// If it expects most from something other than a plain hand.
    fn pattern(&self, chosen: &Course) -> Option<Motive> {
        let aim = self.hard.aim(chosen.holding());
        match (aim.suit, aim.reading) {
            (Some(Suit::Characters), _) => Some(Motive::AllCharacters),
            (Some(Suit::Dots), _) => Some(Motive::AllDots),
            (Some(Suit::Bamboo), _) => Some(Motive::AllBamboo),
            (None, Reading::Pairs) => Some(Motive::SevenPairs),
            (None, Reading::Triplets) => Some(Motive::AllTriplets),
            (None, Reading::Runs) => None,
        }
    }

    /// If no other answer is quicker.
    fn speed(&self, chosen: &Course, others: &[Course]) -> Option<Grounds> {
        let pace = Pace::of(chosen.holding(), &self.unseen);
        let mut others = others.iter().map(|it| Pace::of(it.holding(), &self.unseen));
        match chosen.answer {
            Answer::Pass => others.all(|it| it.lacks >= pace.lacks).then(|| Motive::NoNearer.into()),
            Answer::Pung if pace.lacks < Pace::of(self.sight.holding(), &self.unseen).lacks => {
                Some(Motive::Nearer.into())
            }
            _ => (pace.useful > 0 && others.all(|it| !it.beats(pace))).then(|| Grounds {
                certainty: pace.useful as f32 / self.unseen.len() as f32,
                ..Motive::MostUseful.into()
            }),
        }
    }
}

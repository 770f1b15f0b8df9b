//! A player's judgements, beside what the deck would lead one to expect.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use taoyuan_game::Seat;
use taoyuan_sanguosha::modding::Wording;
use taoyuan_sanguosha::{Cause, Content, Event, Face, MoveReason, Sanguosha, Test, Zone};

use super::Origin;
use crate::Record;

/// With fewer judgements than this, the normal curve says little about them.
const FEWEST: u32 = 10;
/// Chance stays within this many standard deviations 19 times in 20.
const DEVIATIONS: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgements {
    /// By the key of the cause's name, such as `card-lightning`, which means the same in every record.
    pub by_cause: BTreeMap<String, CauseJudgements>,
    /// Of all causes, with a hit for each card that the player would have wanted. Counting those that
    /// took effect instead would let 闪电 that strikes cancel out 八卦阵 that fails.
    pub favourable: Trials,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CauseJudgements {
    /// The name of a mod's card or skill.
    pub called: Option<Wording>,
    pub took_effect: Trials,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trials {
    pub count: u32,
    pub hits: u32,
    pub expected: f64,
    variance: f64,
}

/// How the hits compare with those expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    TooFewToSay,
    WithinChance,
    Above,
    Below,
}

impl Trials {
    fn one(is_hit: bool, chance: f64) -> Self {
        Self { count: 1, hits: is_hit.into(), expected: chance, variance: chance * (1.0 - chance) }
    }

    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.hits = self.hits.saturating_add(other.hits);
        self.expected += other.expected;
        self.variance += other.variance;
    }

    pub fn gap(self) -> Gap {
        let gap = f64::from(self.hits) - self.expected;
        // Hits come in whole numbers, so half of one is allowed for.
        let reach = DEVIATIONS * self.variance.sqrt() + 0.5;
        match gap {
            _ if self.count < FEWEST => Gap::TooFewToSay,
            _ if gap > reach => Gap::Above,
            _ if gap < -reach => Gap::Below,
            _ => Gap::WithinChance,
        }
    }
}

impl Judgements {
    /// Those of the one person who played at this computer. A scenario has none, since it may stack its deck.
    pub fn own(record: &Record<Sanguosha>) -> Self {
        let own = record.summary().own_seat().filter(|_| !matches!(record.origin(), Origin::Scenario(_)));
        own.map(|(seat, _)| Self::of(record, seat)).unwrap_or_default()
    }

    /// Each counts by the card first turned up, as it is printed. One that chance did not decide is left
    /// out: somebody had put its card on the deck, or any card would have done.
    pub fn of(record: &Record<Sanguosha>, own: Seat) -> Self {
        let content = record.names();
        let deck = Vec::from_iter(record.file.opening.mode.deck(content));
        let share = |counts: &dyn Fn(Face) -> bool| {
            deck.iter().filter(|&&face| counts(face)).count() as f64 / deck.len().max(1) as f64
        };
        let mut chances = HashMap::<Test, (f64, f64)>::new();
        let (mut judgements, mut placed) = (Self::default(), BTreeSet::new());
        // A retrial can set off another judgement, which then ends first.
        let mut turned_up: Vec<Option<Face>> = Vec::new();
        for event in record.events() {
            match *event {
                Event::Moved(ref moved) => {
                    if moved.reason == MoveReason::Judge && moved.by == Some(own) {
                        turned_up.push(moved.cards.first().copied().filter(|it| !placed.contains(&it.id)));
                    }
                    let is_placed = moved.to == Zone::Deck && moved.reason != MoveReason::Reshuffle;
                    for face in &moved.cards {
                        _ = if is_placed { placed.insert(face.id) } else { placed.remove(&face.id) };
                    }
                }
                Event::Judged { seat, cause, test, .. } if seat == own => {
                    let Some(face) = turned_up.pop().flatten() else { continue };
                    let (passes, favours) = *chances
                        .entry(test)
                        .or_insert_with(|| (share(&|it| test.passes(it)), share(&|it| test.favours(it))));
                    if passes > 0.0 && passes < 1.0 {
                        judgements.cause(content, cause).add(Trials::one(test.passes(face), passes));
                        judgements.favourable.add(Trials::one(test.favours(face), favours));
                    }
                }
                _ => {}
            }
        }
        judgements
    }

    pub fn add(&mut self, other: &Self) {
        self.favourable.add(other.favourable);
        for (key, theirs) in &other.by_cause {
            let ours = self.by_cause.entry(key.clone()).or_default();
            ours.called = ours.called.take().or_else(|| theirs.called.clone());
            ours.took_effect.add(theirs.took_effect);
        }
    }

    fn cause(&mut self, content: &Content, cause: Cause) -> &mut Trials {
        let key = match cause {
            Cause::Card(kind) => format!("card-{}", content.kind(kind).id),
            Cause::Skill(skill) => {
                let id = &content.skill(skill).id;
                let is_equipment =
                    content.find_kind(id).is_some_and(|it| content.kind(it).skill == Some(skill));
                format!("{}-{id}", if is_equipment { "card" } else { "skill" })
            }
        };
        let first = |key: &String| CauseJudgements {
            called: content.wording(key).cloned(),
            took_effect: Trials::default(),
        };
        &mut self.by_cause.entry(key).or_insert_with_key(first).took_effect
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_beyond_chance_where_the_binomial_test_says_so() {
        let gap = |hits: u32, count: u32| {
            let mut trials = Trials::default();
            (0..count).for_each(|at| trials.add(Trials::one(at < hits, 0.5)));
            trials.gap()
        };
        assert_eq!(gap(0, 9), Gap::TooFewToSay);
        assert_eq!(
            [39, 40, 60, 61].map(|hits| gap(hits, 100)),
            [Gap::Below, Gap::WithinChance, Gap::WithinChance, Gap::Above]
        );
    }
}

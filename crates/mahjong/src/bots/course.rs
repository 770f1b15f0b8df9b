//! What each answer in play leads to, and which of them a level likes best.

use std::borrow::Cow;

use super::{suggest_swap, suggest_void};
use crate::scoring::Holding;
use crate::{Answer, Kong, Meld, Prompt, Sight, Tile};

/// One level's opinions. More is better.
pub(super) trait Judge {
    /// Of tiles that are one short of a hand.
    fn worth(&self, holding: Holding) -> f32;

    /// What it costs to put this tile on the table.
    fn risk(&self, _tile: Tile) -> f32 {
        0.0
    }

    /// What a meld is worth beyond the hand that it leaves.
    fn eagerness(&self, kong: Option<Kong>) -> f32;
}

/// An answer, followed until the hand is one tile short again. After a pung, that takes the best discard.
#[derive(Clone)]
pub(super) struct Course<'a> {
    pub(super) answer: Answer,
    /// All but the melds.
    left: Holding<'a>,
    melds: Cow<'a, [Meld]>,
    pub(super) kong: Option<Kong>,
    /// The tile that others get a chance to win on.
    pub(super) exposed: Option<Tile>,
    pub(super) worth: f32,
}

impl<'a> Course<'a> {
    pub(super) fn of(sight: Sight<'a>, judge: &impl Judge, answer: Answer) -> Self {
        let left = sight.holding();
        let start = Self { answer, left, melds: left.melds.into(), kong: None, exposed: None, worth: 0.0 };
        match (answer, sight.prompt()) {
            (Answer::Discard(tile), _) => start.discarding(judge, tile),
            (Answer::Pung, Some(Prompt::Claim(offered))) => start.punging(judge, offered.tile),
            (Answer::Kong(tile), Some(Prompt::Claim(_))) => start.konging(judge, tile, Kong::Direct),
            (Answer::Kong(tile), _) if left.hand.natural.count(tile) == 1 => {
                let course = start.konging(judge, tile, Kong::Added);
                Self { exposed: Some(tile), worth: course.worth - judge.risk(tile), ..course }
            }
            (Answer::Kong(tile), _) => start.konging(judge, tile, Kong::Concealed),
            (Answer::Win, Some(Prompt::Turn)) => {
                let left = sight.drawn().map_or(left, |tile| left.without(tile));
                Self { left, worth: judge.worth(left), ..start }
            }
            _ => Self { worth: judge.worth(left), ..start },
        }
    }

    /// Every legal one but a win.
    pub(super) fn all(sight: Sight<'a>, judge: &impl Judge) -> impl Iterator<Item = Self> {
        let answers = sight.legal_answers().into_iter().filter(|&answer| answer != Answer::Win);
        answers.map(move |answer| Self::of(sight, judge, answer))
    }

    /// What it leaves.
    pub(super) fn holding(&self) -> Holding<'_> {
        Holding { melds: &self.melds, ..self.left }
    }

    /// What its kong is paid at once, in base scores.
    pub(super) fn payment(&self, sight: Sight) -> u16 {
        let (prices, rivals) = (self.left.rules.preset().kongs, sight.rivals().count() as u16);
        match self.kong {
            Some(Kong::Direct) => prices.direct,
            Some(Kong::Concealed) => prices.concealed * rivals,
            Some(Kong::Added) if self.exposed == sight.drawn() => prices.added * rivals,
            Some(Kong::Added) | None => 0,
        }
    }

    fn discarding(&self, judge: &impl Judge, tile: Tile) -> Self {
        let course = Self { left: self.left.without(tile), exposed: Some(tile), ..self.clone() };
        let worth = match self.left.rules.is_wild(tile) {
            true => f32::MIN,
            false => judge.worth(course.holding()) - judge.risk(tile),
        };
        Self { worth, ..course }
    }

    fn melding(mut self, meld: Meld) -> Self {
        self.left.hand.natural.remove(meld.tile, if meld.kong.is_some() { 4 } else { 2 });
        Self { melds: self.left.melds_with(meld).into(), kong: meld.kong, ..self }
    }

    fn punging(self, judge: &impl Judge, tile: Tile) -> Self {
        let melded = self.melding(Meld { tile, kong: None });
        let left = melded.left;
        let discards = left.hand.natural.kinds().filter(|it| !left.holds_void() || it.suit() == left.void);
        let course = best(discards.map(|it| melded.discarding(judge, it)), |it| it.worth)
            .unwrap_or(Self { worth: f32::MIN, ..melded });
        Self { worth: course.worth + judge.eagerness(None), ..course }
    }

    fn konging(self, judge: &impl Judge, tile: Tile, kong: Kong) -> Self {
        let course = self.melding(Meld { tile, kong: Some(kong) });
        Self { worth: judge.worth(course.holding()) + judge.eagerness(Some(kong)), ..course }
    }
}

/// The first of those that are worth most.
pub(super) fn best<T>(choices: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f32) -> Option<T> {
    let weighed = choices.into_iter().map(|it| (worth(&it), it));
    weighed.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, it)| it)
}

pub(super) fn decide(sight: Sight, judge: &impl Judge) -> Answer {
    let rules = sight.holding().rules;
    match sight.prompt() {
        Some(Prompt::Swap) => Answer::Swap(suggest_swap(rules, sight.hand()).into_iter().flatten().collect()),
        Some(Prompt::Void) => Answer::Void(suggest_void(rules, sight.hand())),
        _ if sight.allows(Answer::Win) => Answer::Win,
        _ => best(Course::all(sight, judge), |it| it.worth).map_or(Answer::Pass, |it| it.answer),
    }
}

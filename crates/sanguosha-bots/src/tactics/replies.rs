//! The moves at any prompt but a play phase's.

use smallvec::SmallVec;
use taoyuan_game::Chance;
use taoyuan_sanguosha::{Cause, Intent, Options, Pick, Picks, Question};

use super::moves::{Move, Moves, unaimed};
use super::weighing::CARD;
use super::{Mind, cards, cards_picked, one};
use crate::gists::*;
use crate::worth::SPARE;

/// What does no more good than this, such as keeping one pick of a Harvest from an enemy, is never worth a Nullify.
const WORTH_A_COUNTER: i32 = 34;
/// How much dearer a card may be than the one that the tactics would give, for the policy to think of giving it.
const LEEWAY: i32 = 15;
/// Other ways to discard than the tactics' own.
const MOST_SWAPS: usize = 6;

impl Mind<'_> {
    pub(super) fn counters(&self, depth: u8, moves: &mut Moves) -> Option<()> {
        let Some(Cause::Card(trick)) = self.prompt.cause else { return None };
        let (purpose, stops) = (self.sight.content().kind(trick).purpose, depth.is_multiple_of(2));
        let merit = self.wish_to_stop()? * if stops { 1 } else { -1 };
        if merit > WORTH_A_COUNTER && !(self.keeps_habits && self.needs_its_last_counter(merit)) {
            let (picks, _) = self.cheapest_way(&self.options(&[])?)?;
            let is_for_a_friend = self.prompt.to.is_some_and(|seat| self.stance.to(seat) > 0);
            let intent = if is_for_a_friend { Intent::Helps } else { Intent::Harms };
            moves.push(Move { target: self.prompt.to, intent, merit, ..Move::whole(picks, purpose) });
        }
        if moves.is_empty() || !stops || !self.keeps_habits || !self.must_stop_it(merit) {
            moves.push(Move::pass());
        }
        Some(())
    }

    pub(super) fn replies(&self, chance: &mut Chance, moves: &mut Moves) -> Option<()> {
        let (options, purpose) = (self.options(&[])?, self.prompt.purpose);
        if self.is_foreseen(&options) {
            self.foreseen(&[], 0, moves);
            let is_declined = moves.iter().all(|it| !it.is_approved);
            let is_plain = self.keeps_habits && moves.iter().any(|it| it.is_approved && it.merit >= CARD);
            moves.extend((self.prompt.may_pass && !is_plain).then(|| Move::pass().approved(is_declined)));
            return Some(());
        }
        let mut usual = self.decide_among(options.clone(), chance);
        let concerning = |picks, purpose| {
            let it = Move::whole(picks, purpose);
            Move { target: it.target.or(self.prompt.to), ..it }
        };
        match self.prompt.question {
            _ if self.is_obvious(usual.as_deref()) => {}
            Question::Select { targets, .. } if targets.max > 0 => {
                let start =
                    usual.as_deref().map(unaimed).or_else(|| Some(self.pay(Picks::new(), options)?.0))?;
                self.vary_target(purpose, &start, &self.options(&start)?, moves);
            }
            Question::Select { .. } => {
                let picks = usual.clone().or_else(|| Some(self.pay(Picks::new(), options.clone())?.0))?;
                self.vary_one_card(&picks, &options, moves);
                moves.push(concerning(picks, purpose));
            }
            Question::Card { .. } if purpose.gist() == DODGE && self.is_an_empty_threat(self.me()) => {}
            Question::Card { .. } => {
                let ways: SmallVec<[_; 4]> =
                    self.distinct(options.open()).filter_map(|first| self.way(first)).collect();
                let least = ways.iter().map(|&(_, cost)| cost).min().unwrap_or(0);
                for (picks, _) in ways.into_iter().filter(|&(_, cost)| cost <= least.max(SPARE) + 2 * LEEWAY)
                {
                    match self.options(&picks).filter(|it| it.unfinished.is_some()) {
                        Some(options) => self.vary_target(purpose, &picks, &options, moves),
                        None => moves.push(concerning(picks, purpose)),
                    }
                }
            }
            Question::Invoke if options.unfinished.is_none() => moves.push(concerning(Picks::new(), purpose)),
            Question::Take | Question::Choose | Question::Option => {
                let is_whole = |&pick: &Pick| options.choice(pick).is_some_and(|it| it.completes);
                let is_good_enough = self.sieve(&options);
                usual.take_if(|usual| usual.first().is_some_and(|&it| !is_good_enough(it)));
                for pick in self.distinct(options.open().filter(is_whole).filter(|&it| is_good_enough(it))) {
                    let it = concerning(one(pick), self.fixed_purpose(&[pick]));
                    moves.push(if self.prompt.question == Question::Take { self.taking(it) } else { it });
                }
            }
            _ => {}
        }
        if let Question::Card { .. } | Question::Select { .. } = self.prompt.question {
            moves.retain(|it| !self.squanders_a_heal(it));
        }
        if self.prompt.may_pass {
            moves.retain(|it| it.target.is_none_or(|seat| self.is_sensible(it.purpose, it.intent, seat)));
            moves.extend(
                (usual.is_none() || !moves.is_empty()).then(|| Move::pass().approved(usual.is_none())),
            );
        }
        if let Some(usual) = usual {
            self.approve(concerning(usual, purpose), 0, moves);
        }
        Some(())
    }

    /// Lets through the cards and options that are not plainly worse to pick than another.
    fn sieve(&self, options: &Options) -> impl Fn(Pick) -> bool {
        let appeal = move |pick| match (self.prompt.question, self.prompt.to) {
            (Question::Take, Some(holder)) => self.appeal_of_taking(pick, holder),
            (Question::Option, Some(other)) if self.stance.dislikes(other) => {
                -CARD * i32::from(self.fixed_purpose(&[pick]).gist() == GIVE)
            }
            (_, other) if other.is_none_or(|it| it == self.me()) && self.is_sorely_needed(pick) => CARD,
            _ => 0,
        };
        let best = options.open().map(appeal).max().unwrap_or(0);
        move |pick| !self.keeps_habits || appeal(pick) >= best - 2 * LEEWAY
    }

    /// Lifting a delayed trick is a favour.
    fn taking(&self, it: Move) -> Move {
        let is_delayed = |holder| {
            self.sight.judgement(holder).any(|(face, _)| it.picks.as_deref() == Some(&[Pick::Card(face.id)]))
        };
        let intent = if self.prompt.to.is_some_and(is_delayed) { Intent::Helps } else { Intent::Harms };
        Move { intent, ..it }
    }

    /// The usual cards, with one of them changed for one that would have been kept.
    fn vary_one_card(&self, usual: &Picks, options: &Options, moves: &mut Moves) {
        let can_go = |&card: &_| cards_picked(usual).all(|it| it != card) && !self.is_a_lifeline(card);
        let kept = self.distinct(cards(options).filter(can_go).map(Pick::Card));
        let mut swaps = Vec::new();
        for kept in kept.filter_map(|pick| cards_picked(&[pick]).next()) {
            let given =
                self.distinct(usual.iter().rev().copied()).filter_map(|it| cards_picked(&[it]).next());
            let given = given.take(3).filter(|&given| self.face(given).kind != self.face(kept).kind);
            swaps.extend(given.map(|given| (self.worth(given) - self.worth(kept), given, kept)));
        }
        swaps.retain(|&(merit, ..)| merit >= -LEEWAY || !self.keeps_habits);
        swaps.sort_by_key(|&(merit, ..)| -merit);
        for (merit, given, kept) in swaps.into_iter().take(MOST_SWAPS) {
            let picks = usual.iter().map(|&it| if it == Pick::Card(given) { Pick::Card(kept) } else { it });
            moves.push(Move { merit, ..Move::begun(picks.collect(), self.prompt.purpose) });
        }
    }
}

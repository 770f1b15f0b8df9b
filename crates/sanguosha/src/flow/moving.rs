//! A card move that some skill is listening to.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::{Next, Resolve, Returned, Running};
use crate::skill::{OnMove, Value, When};
use crate::state::{Card, Move, Moves, copied};
use crate::terms::{Cause, MoveReason, SkillId, Zone};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moving {
    moves: Moves,
    step: Step,
    /// Skills of equipment that has left, which have something to do about it.
    partings: Vec<(Seat, SkillId)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Before,
    Shift,
    Part,
}

#[inline(always)]
fn concerned(moves: &[Move]) -> SeatSet {
    let owner = |zone: Zone| zone.seat().map_or(SeatSet::EMPTY, SeatSet::only);
    moves.iter().fold(SeatSet::EMPTY, |seats, each| seats.union(owner(each.from)).union(owner(each.to)))
}

impl Moving {
    fn new(moves: Moves) -> Self {
        Self { moves, step: Step::Before, partings: Vec::new() }
    }

    fn shift(&mut self, game: &mut Sanguosha) {
        if !self
            .moves
            .iter()
            .any(|each| matches!((each.from, each.to), (Zone::Equipment(_), _) | (_, Zone::Equipment(_))))
        {
            return game.shift(&mut self.moves);
        }
        let worn = concerned(&self.moves).iter().flat_map(|seat| {
            let parting = game.query(seat).in_force(seat).filter(|(_, rules)| rules.parting.is_some());
            parting.map(move |(instance, _)| (seat, instance.skill))
        });
        self.partings = worn.collect();
        game.shift(&mut self.moves);
        let has_left = |seat, skill| {
            let gives = |each: &Move| game.content.kind(game.printed(each.card).kind).skill == Some(skill);
            self.moves.iter().any(|each| each.from == Zone::Equipment(seat) && gives(each))
        };
        self.partings.retain(|&(seat, skill)| has_left(seat, skill));
    }
}

impl Sanguosha {
    /// Makes these moves: at once, unless some skill is to hear of them.
    #[inline(always)]
    pub(crate) fn carry(&mut self, mut moves: Moves) -> Next {
        self.carry_out(&mut moves)
    }

    fn carry_out(&mut self, moves: &mut Moves) -> Next {
        if moves.is_empty() || self.is_stopped() {
            return Next::Continue;
        }
        if self.is_watched(|| concerned(moves)) {
            return Moving::new(std::mem::take(moves)).into();
        }
        self.shift(moves);
        Next::Continue
    }

    /// The same, for one card that surely can be moved. Where this is called, most of the move is known beforehand.
    #[inline(always)]
    pub(super) fn carry_one(&mut self, only: Move) -> Next {
        if self.is_stopped() || self.is_watched(|| concerned(&[only])) {
            return self.carry(copied(&[only]));
        }
        self.make(&only, false);
        Next::Continue
    }

    pub(crate) fn draw(
        &mut self,
        seat: Seat,
        count: usize,
        reason: MoveReason,
        skill: Option<SkillId>,
    ) -> Next {
        if self.is_stopped() || self.is_watched(|| SeatSet::only(seat)) {
            let mut moves = self.drawing(seat, count, reason);
            moves.iter_mut().for_each(|each| each.skill = skill);
            return self.carry(moves);
        }
        for drawn in 0..if self.lives(seat) { self.stock(count) } else { 0 } {
            let Some(&card) = self.deck.last() else { break };
            self.make(
                &Move { skill, ..Move::new(card, Zone::Deck, Zone::Hand(seat), reason, Some(seat)) },
                drawn > 0,
            );
        }
        Next::Continue
    }

    /// Puts away those of `cards` that are still in the processing zone.
    pub(crate) fn clear(&mut self, cards: &[Card]) -> Next {
        match *cards {
            [only] if matches!(self.zone_of(only), Zone::Processing) => {
                self.carry_one(Move::new(only, Zone::Processing, Zone::Discard, MoveReason::Clear, None))
            }
            [] | [_] => Next::Continue,
            _ => self.carry(self.clearing(cards)),
        }
    }

    /// Whether a skill is to hear of a move that concerns these characters.
    #[inline(always)]
    fn is_watched(&self, subjects: impl FnOnce() -> SeatSet) -> bool {
        let (before, after) = (OnMove::Before.timing(), OnMove::After.timing());
        (self.heard.contains(before) || self.heard.contains(after)) && {
            let subjects = subjects();
            self.is_heard(before, subjects) || self.is_heard(after, subjects)
        }
    }
}

impl Resolve for Moving {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let (step, when) = match self.step {
            Step::Before => (Step::Shift, OnMove::Before),
            Step::Shift => {
                self.shift(game);
                (Step::Part, OnMove::After)
            }
            Step::Part => {
                let Some((seat, skill)) = self.partings.pop() else { return Next::Done };
                let routine = game.content.rules(skill).parting.clone().filter(|_| game.lives(seat));
                let script = |routine| {
                    Running::new(seat, Cause::Skill(skill), game.stack.len(), routine, Some(Value::Nothing))
                };
                return routine.map_or(Next::Continue, |routine| script(routine).into());
            }
        };
        self.step = step;
        game.fire_for(when, concerned(&self.moves))
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Moves(copied(&self.moves))
    }
}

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
        if self.is_watched(moves) {
            return Moving::new(std::mem::take(moves)).into();
        }
        self.shift(moves);
        Next::Continue
    }

    #[inline]
    pub(crate) fn draw(&mut self, seat: Seat, count: usize, reason: MoveReason) -> Next {
        let moves = self.drawing(seat, count, reason);
        self.carry(moves)
    }

    /// Puts away those of `cards` that are still in the processing zone.
    #[inline]
    pub(crate) fn clear(&mut self, cards: &[Card]) -> Next {
        self.carry(self.clearing(cards))
    }

    fn is_watched(&self, moves: &[Move]) -> bool {
        let timings = [OnMove::Before.timing(), OnMove::After.timing()];
        timings.iter().any(|&timing| self.heard.contains(timing)) && {
            let subjects = concerned(moves);
            timings.iter().any(|&timing| self.is_heard(timing, subjects))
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
        Next::Fire(when.timing(), concerned(&self.moves))
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Moves(copied(&self.moves))
    }
}

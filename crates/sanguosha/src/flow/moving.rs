//! A card move that some skill is listening to.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::{Next, Resolve, Running};
use crate::skill::{OnMove, Value, When};
use crate::state::{Move, Moves};
use crate::terms::{Cause, SkillId, Zone};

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
    moves.iter().flat_map(|each| [each.from.seat(), each.to.seat()]).flatten().collect()
}

impl Moving {
    pub(super) fn new(moves: Moves) -> Self {
        Self { moves, step: Step::Before, partings: Vec::new() }
    }

    fn shift(&mut self, game: &mut Sanguosha) {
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
    pub(super) fn is_watched(&self, moves: &[Move]) -> bool {
        let subjects = concerned(moves);
        !moves.is_empty()
            && [OnMove::Before, OnMove::After].iter().any(|when| self.is_heard(when.timing(), subjects))
    }
}

impl Resolve for Moving {
    fn step(&mut self, game: &mut Sanguosha, _: Value) -> Next {
        let (step, when) = match self.step {
            Step::Before => (Step::Shift, OnMove::Before),
            Step::Shift => {
                self.shift(game);
                (Step::Part, OnMove::After)
            }
            Step::Part => {
                let Some((seat, skill)) = self.partings.pop() else { return Next::DONE };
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
        Value::Moves(self.moves.clone())
    }
}

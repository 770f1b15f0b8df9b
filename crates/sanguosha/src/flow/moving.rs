//! A card move that some skill is listening to.

use taoyuan_table::SeatSet;

use super::{Next, Resolve};
use crate::skill::{OnMove, Value, When};
use crate::state::{Move, Moves, Sanguosha};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moving {
    moves: Moves,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Before,
    Shift,
    Done,
}

fn concerned(moves: &[Move]) -> SeatSet {
    moves.iter().flat_map(|each| [each.from.seat(), each.to.seat()]).flatten().collect()
}

impl Moving {
    pub(super) fn new(moves: Moves) -> Self {
        Self { moves, step: Step::Before }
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
                game.shift(&mut self.moves);
                (Step::Done, OnMove::After)
            }
            Step::Done => return Next::DONE,
        };
        self.step = step;
        Next::Fire(when.timing(), concerned(&self.moves))
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Moves(self.moves.clone())
    }
}

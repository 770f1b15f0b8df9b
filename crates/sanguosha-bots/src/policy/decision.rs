//! A choice as the policy sees it: facts about the table, about each target and about each move.

use std::ops::Range;

use smallvec::SmallVec;
use taoyuan_game::Seat;

use super::features::{Fact, Writer};
use crate::belief::Belief;
use crate::learning::{Family, Feature};
use crate::tactics::{Mind, Move};

/// So many facts of the table, the question and the role, are never left out. Nor is the feeling for a target.
const KEPT: usize = 2;

#[derive(Clone)]
pub(crate) struct Decision {
    facts: Vec<Feature<Fact>>,
    of_table: usize,
    of_targets: SmallVec<[(Option<Seat>, Range<u16>); 6]>,
    of_moves: SmallVec<[(Option<Seat>, Range<u16>); 8]>,
}

impl Decision {
    pub(crate) fn of(mind: &Mind, belief: &Belief, moves: &[Move]) -> Self {
        let mut writer = Writer::new(mind, 96 + 32 * moves.len());
        writer.table(belief, moves);
        let (of_table, mut of_targets, mut of_moves) =
            (writer.facts.len(), SmallVec::<[(_, _); 6]>::new(), SmallVec::new());
        for it in moves {
            if of_targets.iter().all(|(target, _)| *target != it.target) {
                of_targets.push((
                    it.target,
                    writer.part(|writer| it.target.into_iter().for_each(|seat| writer.target(seat, moves))),
                ));
            }
            of_moves.push((it.target, writer.part(|writer| writer.a_move(it, moves))));
        }
        Self { facts: writer.facts, of_table, of_targets, of_moves }
    }

    /// A copy with some facts of the table and of the targets left out, so that no rare mix of them is relied on.
    pub(crate) fn blurred(&self, mut is_left_out: impl FnMut() -> bool) -> Self {
        let mut blurred = self.clone();
        let of_targets = self.of_targets.iter().flat_map(|(_, range)| range.clone().skip(1).map(usize::from));
        for at in (KEPT..self.of_table).chain(of_targets).filter(|_| is_left_out()) {
            blurred.facts[at] = Fact::Nothing.at(0);
        }
        blurred
    }

    /// Shows `look` the sum of all that is true of each move. Those of one target share their work.
    #[inline]
    pub(crate) fn add_up<Sum: Copy>(
        &self,
        zero: Sum,
        add: impl Fn(Sum, &[Feature<Fact>]) -> Sum,
        mut look: impl FnMut(usize, &Sum),
    ) {
        let table = add(zero, self.table());
        for (target, facts) in self.targets() {
            let so_far = add(table, facts);
            self.moves_on(target).for_each(|(at, facts)| look(at, &add(so_far, facts)));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.of_moves.len()
    }

    pub(crate) fn table(&self) -> &[Feature<Fact>] {
        &self.facts[..self.of_table]
    }

    fn part(&self, range: &Range<u16>) -> &[Feature<Fact>] {
        &self.facts[range.start.into()..range.end.into()]
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = (Option<Seat>, &[Feature<Fact>])> {
        self.of_targets.iter().map(|(target, range)| (*target, self.part(range)))
    }

    /// Each with its place among all the moves.
    pub(crate) fn moves_on(&self, target: Option<Seat>) -> impl Iterator<Item = (usize, &[Feature<Fact>])> {
        let moves = self.of_moves.iter().enumerate().filter(move |(_, (each, _))| *each == target);
        moves.map(|(at, (_, range))| (at, self.part(range)))
    }
}

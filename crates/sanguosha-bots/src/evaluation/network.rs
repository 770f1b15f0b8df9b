//! A small neural network. Every seat's features go through the same layer; the results are added up by group, and a
//! second layer turns those sums into each side's score.
//!
//! Where roles are hidden, the groups are the three sides and the lord. Elsewhere the sides are alike, so each is
//! scored in turn from its own members and leader, and everybody else's.

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat};

use super::features::{Features, Trait};
use crate::learning::{Family, Row, Rows, features, share_out};

const SEAT: usize = 32;
const TABLE: usize = 32;
const GROUPS: usize = 4;
/// What passes of a negative signal, so that no unit dies.
const LEAK: f32 = 0.1;

features! {
    enum Link {
        /// From each unit of each group's sum, and last a bias.
        ByRole: Levels(GROUPS * SEAT + 1),
        BySide: Levels(GROUPS * SEAT + 1),
        /// To the score of each side that has a role of its own, and last of any other.
        Score: Levels(4),
    }
}

#[derive(Clone)]
pub(crate) struct Evaluation {
    pub(crate) seats: Rows<Trait, SEAT>,
    pub(crate) table: Rows<Link, TABLE>,
}

/// For each of the features' sides.
pub(crate) type Chances = SmallVec<[f32; 8]>;
type Seats = [Row<SEAT>; Seat::LIMIT];

/// One pass through the second layer.
struct Pass {
    /// Whose view it takes, unless it scores all sides at once.
    side: Option<usize>,
    sums: [Row<SEAT>; GROUPS],
    outputs: Row<TABLE>,
}

fn rectified<const N: usize>(row: Row<N>) -> Row<N> {
    Row(row.0.map(|signal| signal.max(signal * LEAK)))
}

/// An error of `output`, as one of the signal that it was rectified from.
fn before_rectifying<const N: usize>(error: &Row<N>, output: &Row<N>) -> Row<N> {
    Row(std::array::from_fn(|at| error.0[at] * if output.0[at] > 0.0 { 1.0 } else { LEAK }))
}

impl Pass {
    fn group(side: Option<usize>, features: &Features, seat: Seat) -> usize {
        let leads = features.leaders.contains(seat);
        match side {
            Some(side) => 2 * usize::from(features.sides[side].contains(seat)) + usize::from(leads),
            None => {
                features.sides.iter().position(|side| side.contains(seat) && !leads).unwrap_or(GROUPS - 1)
            }
        }
    }

    fn links(&self) -> Link {
        if self.side.is_some() { Link::BySide } else { Link::ByRole }
    }

    fn inputs(&self) -> impl Iterator<Item = (usize, f32)> {
        self.sums.iter().flat_map(|sum| sum.0).chain([1.0]).enumerate()
    }

    /// Each side that it scores, and with which weights.
    fn scored(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let own = self.side;
        own.map_or(0..3, |side| side..side + 1).map(move |side| (side, if own.is_some() { 3 } else { side }))
    }
}

impl Evaluation {
    pub(crate) fn stir_if_blank(&mut self, chance: &mut Chance) {
        self.seats.stir_if_blank(0.03, chance);
        self.table.stir_if_blank(0.17, chance);
    }

    fn work_out(&self, features: &Features, seats: &mut Seats, passes: &mut SmallVec<[Pass; 2]>) -> Chances {
        for (seat, active) in features.by_seat() {
            seats[seat.index()] = rectified(self.seats.sum(Row::ZERO, active));
        }
        let (in_play, mut scores) = (features.in_play(), Chances::from_elem(0.0, features.sides.len()));
        for side in 0..if features.hides_roles { 1 } else { scores.len() } {
            let side = (!features.hides_roles).then_some(side);
            let mut pass = Pass { side, sums: [Row::ZERO; GROUPS], outputs: Row::ZERO };
            in_play
                .iter()
                .for_each(|seat| pass.sums[Pass::group(side, features, seat)].add(&seats[seat.index()]));
            let mut signals = Row::ZERO;
            pass.inputs().for_each(|(at, input)| signals.add_times(&self.table[pass.links().at(at)], input));
            pass.outputs = rectified(signals);
            for (side, head) in pass.scored() {
                let is_out = features.sharers(side).0.is_empty();
                scores[side] =
                    if is_out { f32::MIN } else { self.table[Link::Score.at(head)].dot(&pass.outputs) };
            }
            passes.push(pass);
        }
        share_out(&mut scores);
        scores
    }

    pub(crate) fn judge(&self, features: &Features) -> Chances {
        self.work_out(features, &mut [Row::ZERO; Seat::LIMIT], &mut SmallVec::new())
    }

    /// One step of gradient descent on the cross-entropy.
    pub(crate) fn learn(&mut self, features: &Features, truth: &[f32], rate: f32) {
        let (mut seats, mut passes) = ([Row::ZERO; Seat::LIMIT], SmallVec::new());
        let (chances, mut errors) =
            (self.work_out(features, &mut seats, &mut passes), [Row::ZERO; Seat::LIMIT]);
        for pass in &passes {
            let mut error = Row::ZERO;
            for (side, head) in pass.scored() {
                let weights = &mut self.table[Link::Score.at(head)];
                error.add_times(weights, chances[side] - truth[side]);
                weights.add_times(&pass.outputs, -rate * (chances[side] - truth[side]));
            }
            let (error, mut of_sums) = (before_rectifying(&error, &pass.outputs), [Row::ZERO; GROUPS + 1]);
            pass.inputs().for_each(|(at, input)| {
                let weights = &mut self.table[pass.links().at(at)];
                of_sums[at / SEAT].0[at % SEAT] = weights.dot(&error);
                weights.add_times(&error, -rate * input);
            });
            for seat in features.in_play().iter() {
                errors[seat.index()].add(&of_sums[Pass::group(pass.side, features, seat)]);
            }
        }
        for (seat, active) in features.by_seat() {
            self.seats.nudge(active, &before_rectifying(&errors[seat.index()], &seats[seat.index()]), rate);
        }
    }
}

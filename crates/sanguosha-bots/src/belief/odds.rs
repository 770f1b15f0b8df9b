//! From how well each seat's acts suit each role, to the chance of every whole assignment of the roles.
//!
//! A player knows only their own role, so an assignment's likelihood is the product of its seats'. Sums over all
//! assignments are then taken seat by seat, keeping apart only how many loyalists and renegades are left to place.

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat, SeatSet};
use taoyuan_sanguosha::{PLAYERS, Role};

pub(crate) const HIDDEN_ROLES: [Role; 3] = [Role::Loyalist, Role::Rebel, Role::Renegade];
/// In the order of [`HIDDEN_ROLES`].
pub(crate) type PerRole = [f32; 3];
pub(super) type Likelihoods = [PerRole; Seat::LIMIT];

const MOST_SEATS: usize = *PLAYERS.end();
/// A grid of loyalists by renegades, with a row and a column of zeros for having placed one too many.
const CELLS: usize = (MOST_SEATS / 2 + 2) * (MOST_SEATS / 2 + 2);

#[derive(Clone, Copy, Default)]
pub(crate) struct Odds([PerRole; Seat::LIMIT]);

/// All the ways to give these seats their roles.
pub(super) struct Assignments<'a> {
    likelihoods: &'a Likelihoods,
    seats: SeatSet,
    width: usize,
    /// The cell for all that are to be placed.
    all: usize,
    /// A grid for none of the seats, for the first, for two and so on: the likelihood of their having just a cell's loyalists and renegades.
    rest: SmallVec<[f32; 96]>,
}

/// In rising order, less the row and column of zeros.
#[inline(always)]
fn for_each_cell(width: usize, last: usize, mut visit: impl FnMut(usize)) {
    let mut row = width;
    while row < last {
        (row + 1..(row + width).min(CELLS)).for_each(&mut visit);
        row += width;
    }
}

impl<'a> Assignments<'a> {
    /// `counts` add up to the number of seats.
    #[inline]
    pub(super) fn new(likelihoods: &'a Likelihoods, seats: SeatSet, counts: [usize; 3]) -> Self {
        let width = counts[0] + 2;
        let all = (counts[2] + 2) * width - 1;
        let mut it = Self {
            likelihoods,
            seats,
            width,
            all,
            rest: SmallVec::from_elem(0.0, (seats.len() + 1) * (all + 1)),
        };
        it.rest[width + 1] = 1.0;
        for (placed, seat) in seats.iter().enumerate() {
            let [loyalist, rebel, renegade] = likelihoods[seat.index()];
            let (before, now) = it.rest[placed * (all + 1)..].split_at_mut(all + 1);
            for_each_cell(width, all, |at| {
                now[at] = loyalist * before[at - 1] + rebel * before[at] + renegade * before[at - width]
            });
        }
        it
    }

    /// Each seat, from the last to be placed, with the sums of those before it.
    fn backwards(&self) -> impl Iterator<Item = (Seat, &[f32])> {
        let mut seats = [Seat::FIRST; MOST_SEATS];
        seats.iter_mut().zip(self.seats.iter()).for_each(|(place, seat)| *place = seat);
        seats.into_iter().zip(self.rest.chunks_exact(self.all + 1)).take(self.seats.len()).rev()
    }

    #[inline]
    pub(super) fn odds(&self) -> Odds {
        let (mut odds, mut left) = (Odds::default(), [0.0; CELLS]);
        left[self.all] = 1.0 / (self.rest[self.rest.len() - 1] + f32::MIN_POSITIVE);
        for (seat, rest) in self.backwards() {
            let ([loyalist, rebel, renegade], mut sums) = (self.likelihoods[seat.index()], [0.0; 3]);
            for_each_cell(self.width, self.all, |at| {
                let here = left[at];
                sums = [
                    sums[0] + here * rest[at - 1],
                    sums[1] + here * rest[at],
                    sums[2] + here * rest[at - self.width],
                ];
                left[at] = here * rebel;
                left[at - 1] += here * loyalist;
                left[at - self.width] += here * renegade;
            });
            odds.0[seat.index()] = [sums[0] * loyalist, sums[1] * rebel, sums[2] * renegade];
        }
        odds
    }

    /// One whole assignment, each being as likely to come as it is to be true.
    pub(super) fn draw(&self, chance: &mut Chance, mut give: impl FnMut(Seat, Role)) {
        let mut at = self.all;
        for (seat, rest) in self.backwards() {
            let next = [at - 1, at, at - self.width];
            let weights: PerRole =
                std::array::from_fn(|role| self.likelihoods[seat.index()][role] * rest[next[role]]);
            let mut point = weights.iter().sum::<f32>() * chance.below(1 << 20) as f32 / (1 << 20) as f32;
            let mut passes = |role: &usize| {
                point -= weights[*role];
                point < 0.0
            };
            let role = (0..3).find(&mut passes).unwrap_or(1);
            give(seat, HIDDEN_ROLES[role]);
            at = next[role];
        }
    }
}

impl Odds {
    /// All zero for a seat whose role is not in doubt.
    pub(crate) fn of(&self, seat: Seat) -> PerRole {
        self.0[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEATS: usize = 6;
    const COUNTS: [usize; 3] = [2, 3, 1];

    fn likelihoods() -> Likelihoods {
        let mut chance = Chance::new(1.into());
        [(); Seat::LIMIT].map(|()| [(); 3].map(|()| (1 + chance.below(100)) as f32 / 100.0))
    }

    fn assert_near(odds: Odds, weights: [PerRole; SEATS], tolerance: f32) {
        for (seat, weights) in SeatSet::table(SEATS).iter().zip(weights) {
            let all: f32 = weights.iter().sum();
            let errors = odds.of(seat).into_iter().zip(weights).map(|(chance, it)| (chance - it / all).abs());
            assert!(errors.fold(0.0, f32::max) < tolerance, "{:?} and {weights:?}", odds.of(seat));
        }
    }

    #[test]
    fn the_odds_are_those_of_listing_every_assignment() {
        let (likelihoods, mut weights) = (likelihoods(), [[0.0; 3]; SEATS]);
        for number in 0..3usize.pow(SEATS as u32) {
            let roles: [usize; SEATS] = std::array::from_fn(|seat| number / 3usize.pow(seat as u32) % 3);
            if (0..3).all(|role| roles.iter().filter(|&&it| it == role).count() == COUNTS[role]) {
                let weight: f32 = (0..SEATS).map(|seat| likelihoods[seat][roles[seat]]).product();
                (0..SEATS).for_each(|seat| weights[seat][roles[seat]] += weight);
            }
        }
        assert_near(Assignments::new(&likelihoods, SeatSet::table(SEATS), COUNTS).odds(), weights, 1e-4);
    }

    #[test]
    fn draws_have_the_right_roles_and_come_as_often_as_the_odds_say() {
        let (likelihoods, mut times) = (likelihoods(), [[0.0; 3]; SEATS]);
        let all = Assignments::new(&likelihoods, SeatSet::table(SEATS), COUNTS);
        let mut chance = Chance::new(2.into());
        for _ in 0..4000 {
            let mut counts = [0; 3];
            all.draw(&mut chance, |seat, role| {
                let role = HIDDEN_ROLES.iter().position(|&it| it == role).unwrap();
                (counts[role], times[seat.index()][role]) =
                    (counts[role] + 1, times[seat.index()][role] + 1.0);
            });
            assert_eq!(counts, COUNTS);
        }
        assert_near(all.odds(), times, 0.03);
    }
}

//! From how well each seat's acts suit each role, to the chance of every whole assignment of the roles.
//!
//! A player knows only their own role, so an assignment's likelihood is the product of its seats'. Sums over all
//! assignments are then taken seat by seat, keeping apart only how many loyalists and renegades are left to place.

use std::array::from_fn;

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat, SeatSet};
use taoyuan_sanguosha::{PLAYERS, Role};

pub(crate) const HIDDEN_ROLES: [Role; 3] = [Role::Loyalist, Role::Rebel, Role::Renegade];
/// In the order of [`HIDDEN_ROLES`].
pub(crate) type PerRole = [f32; 3];
pub(super) type Likelihoods = [PerRole; Seat::LIMIT];

const MOST_SEATS: usize = *PLAYERS.end();

#[derive(Clone, Copy, Default)]
pub(crate) struct Odds([PerRole; Seat::LIMIT]);

/// All the ways to give these seats their roles.
#[derive(Clone, Copy)]
pub(super) struct Assignments<'a> {
    likelihoods: &'a Likelihoods,
    seats: SeatSet,
    counts: [usize; 3],
}

/// A number for each count of renegades, and within that of loyalists.
#[derive(Clone, Copy)]
struct Grid<const LOYALISTS: usize, const RENEGADES: usize>([[f32; LOYALISTS]; RENEGADES]);

impl<const LOYALISTS: usize, const RENEGADES: usize> Grid<LOYALISTS, RENEGADES> {
    #[inline(always)]
    fn of(cell: impl Fn(usize, usize) -> f32) -> Self {
        Self(from_fn(|renegades| from_fn(|loyalists| cell(loyalists, renegades))))
    }

    fn only(loyalists: usize, renegades: usize, number: f32) -> Self {
        let mut grid = Self::of(|_, _| 0.0);
        grid.0[renegades][loyalists] = number;
        grid
    }

    /// For each role, the grid as it lies once so many more seats have that role.
    #[inline(always)]
    fn shifted(&self, more: isize) -> [Self; 3] {
        let at = |loyalists, renegades| self.0.get(renegades).and_then(|row: &[f32; _]| row.get(loyalists));
        let at = |loyalists: usize, renegades: usize| at(loyalists, renegades).copied().unwrap_or(0.0);
        let before = |count: usize| count.wrapping_sub_signed(more);
        [Self::of(|l, r| at(before(l), r)), *self, Self::of(|l, r| at(l, before(r)))]
    }

    #[inline(always)]
    fn blend([a, b, c]: &[Self; 3], weights: PerRole) -> Self {
        Self::of(|l, r| a.0[r][l] * weights[0] + b.0[r][l] * weights[1] + c.0[r][l] * weights[2])
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let column = |l: usize| (0..RENEGADES).map(|r| self.0[r][l] * other.0[r][l]).sum();
        from_fn::<f32, LOYALISTS, _>(column).iter().sum()
    }
}

impl<'a> Assignments<'a> {
    /// `counts` add up to the number of seats.
    pub(super) fn new(likelihoods: &'a Likelihoods, seats: SeatSet, counts: [usize; 3]) -> Self {
        Self { likelihoods, seats, counts }
    }

    pub(super) fn odds(&self) -> Odds {
        // A row of the smaller grids is one vector, and they hold whatever a deal can bring.
        match self.counts {
            [..4, _, ..2] => self.odds_in::<4, 2>(),
            [..4, _, ..3] => self.odds_in::<4, 3>(),
            _ => self.odds_in::<{ MOST_SEATS + 1 }, { MOST_SEATS + 1 }>(),
        }
    }

    fn odds_in<const LOYALISTS: usize, const RENEGADES: usize>(&self) -> Odds {
        // Each seat, with the likelihood that those before it have just a cell's roles.
        let (mut placed, mut before) = (SmallVec::<[_; MOST_SEATS]>::new(), Grid::only(0, 0, 1.0));
        for seat in self.seats.iter() {
            placed.push((seat, before));
            before = Grid::<LOYALISTS, RENEGADES>::blend(&before.shifted(1), self.likelihoods[seat.index()]);
        }
        let ([loyalists, _, renegades], mut odds) = (self.counts, Odds::default());
        let share = 1.0 / (before.0[renegades][loyalists] + f32::MIN_POSITIVE);
        let mut after = Grid::only(loyalists, renegades, share);
        for (seat, before) in placed.iter().rev() {
            let (likelihoods, by_role) = (self.likelihoods[seat.index()], after.shifted(-1));
            odds.0[seat.index()] = from_fn(|role| likelihoods[role] * by_role[role].dot(before));
            after = Grid::blend(&by_role, likelihoods);
        }
        odds
    }

    /// One whole assignment, each being as likely to come as it is to be true.
    pub(super) fn draw(mut self, chance: &mut Chance, mut give: impl FnMut(Seat, Role)) {
        for seat in self.seats.iter() {
            let (odds, mut point) = (self.odds().of(seat), chance.below(1 << 20) as f32 / (1 << 20) as f32);
            let passes = |role: &usize| {
                point -= odds[*role];
                point < 0.0
            };
            let mut left = (0..3).filter(|&role| self.counts[role] > 0);
            let Some(role) = left.clone().find(passes).or(left.next_back()) else { return };
            give(seat, HIDDEN_ROLES[role]);
            (self.seats, self.counts[role]) = (self.seats.without(seat), self.counts[role] - 1);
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
        for counts in [COUNTS, [3, 1, 2], [5, 1, 0], [0, 3, 3]] {
            let (likelihoods, mut weights) = (likelihoods(), [[0.0; 3]; SEATS]);
            for number in 0..3usize.pow(SEATS as u32) {
                let roles: [usize; SEATS] = std::array::from_fn(|seat| number / 3usize.pow(seat as u32) % 3);
                if (0..3).all(|role| roles.iter().filter(|&&it| it == role).count() == counts[role]) {
                    let weight: f32 = (0..SEATS).map(|seat| likelihoods[seat][roles[seat]]).product();
                    (0..SEATS).for_each(|seat| weights[seat][roles[seat]] += weight);
                }
            }
            assert_near(Assignments::new(&likelihoods, SeatSet::table(SEATS), counts).odds(), weights, 1e-4);
        }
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

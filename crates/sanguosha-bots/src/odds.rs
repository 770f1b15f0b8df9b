//! The chance that each seat has each hidden role, made to agree with how many there are of each.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::Role;

pub(crate) const HIDDEN_ROLES: [Role; 3] = [Role::Loyalist, Role::Rebel, Role::Renegade];
/// In the order of [`HIDDEN_ROLES`].
pub(crate) type PerRole = [f32; 3];

const ROUNDS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Odds {
    chances: [PerRole; Seat::LIMIT],
    /// What each role's likelihoods are multiplied by.
    scales: PerRole,
}

impl Odds {
    /// Scales seats and roles in turn, so that a seat's chances add up to 1 and a role's to its count.
    pub(crate) fn new(likelihoods: &[PerRole; Seat::LIMIT], seats: SeatSet, counts: PerRole) -> Self {
        let mut odds = Self { chances: [[0.0; 3]; Seat::LIMIT], scales: counts };
        (0..ROUNDS).for_each(|_| odds.adjust(likelihoods, seats, counts));
        odds
    }

    /// One round of that, which is enough to follow one more act.
    pub(crate) fn adjust(&mut self, likelihoods: &[PerRole; Seat::LIMIT], seats: SeatSet, counts: PerRole) {
        let mut totals = [f32::MIN_POSITIVE; 3];
        for seat in seats.iter() {
            let weights: PerRole =
                std::array::from_fn(|role| likelihoods[seat.index()][role] * self.scales[role]);
            let share = 1.0 / (weights[0] + weights[1] + weights[2] + f32::MIN_POSITIVE);
            self.chances[seat.index()] = weights.map(|weight| weight * share);
            (0..3).for_each(|role| totals[role] += weights[role] * share);
        }
        (0..3).for_each(|role| self.scales[role] *= counts[role] / totals[role]);
    }

    /// All zero for a seat whose role is not in doubt.
    pub(crate) fn of(&self, seat: Seat) -> PerRole {
        self.chances[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_both_rebels_have_shown_themselves_the_others_are_cleared() {
        let mut likelihoods = [[1.0; 3]; Seat::LIMIT];
        likelihoods[..2].fill([0.01, 1.0, 0.05]);
        let seats = SeatSet::table(4);
        let odds = Odds::new(&likelihoods, seats, [1.0, 2.0, 1.0]);
        let rebels: Vec<f32> = seats.iter().map(|seat| odds.of(seat)[1]).collect();
        assert!(
            rebels[0] > 0.8 && rebels[3] < 0.2 && (rebels.iter().sum::<f32>() - 2.0).abs() < 0.1,
            "{rebels:?}"
        );
    }
}

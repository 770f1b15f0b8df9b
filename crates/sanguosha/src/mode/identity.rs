//! Identity mode (身份局): who is dealt which role, who wins, and what a kill earns.

use taoyuan_game::{Seat, SeatSet};

use super::{Bounty, Outcome, Role, Rules, Side, Start};
use crate::{HouseRules, MAX_PLAYERS, PLAYERS};

pub(super) struct Identity;

impl Rules for Identity {
    fn players(&self) -> std::ops::RangeInclusive<usize> {
        PLAYERS
    }

    fn roles(&self, players: usize, house: &HouseRules) -> Vec<Role> {
        let mut roles: Vec<Role> = Role::IDENTITY
            .into_iter()
            .flat_map(|role| std::iter::repeat_n(role, role.count(players)))
            .collect();
        if house.two_renegades && (6..MAX_PLAYERS).contains(&players) {
            // The second comes from whichever side the last seat was added to.
            let giver = if players.is_multiple_of(2) { Role::Rebel } else { Role::Loyalist };
            roles.iter_mut().filter(|role| **role == giver).take(1).for_each(|role| *role = Role::Renegade);
            roles.sort();
        }
        roles
    }

    fn shuffles_roles(&self) -> bool {
        true
    }

    fn start(&self, seat: Seat, players: usize, house: &HouseRules) -> Start {
        if seat == Seat::FIRST {
            let hp = house.lord_bonus.unwrap_or(players >= 5).into();
            Start { leads: true, offered: -1, hp, ..Start::default() }
        } else {
            Start {
                offered: -isize::from(players == MAX_PLAYERS && house.offered.is_none()),
                ..Start::default()
            }
        }
    }

    fn bounty(&self, killer: Role, victim: Role) -> Option<Bounty> {
        match (killer, victim) {
            (_, Role::Rebel) => Some(Bounty::Draw(3)),
            (Role::Lord, Role::Loyalist) => Some(Bounty::DiscardEverything),
            _ => None,
        }
    }

    fn victory(&self, with: &dyn Fn(Role) -> SeatSet, living: SeatSet) -> Option<Outcome> {
        let lives = |role| !with(role).intersection(living).is_empty();
        let (side, winners) = if lives(Role::Lord) {
            if lives(Role::Rebel) || lives(Role::Renegade) {
                return None;
            }
            (Side::Lord, with(Role::Lord).union(with(Role::Loyalist)))
        } else if living.len() == 1 && lives(Role::Renegade) {
            (Side::Renegade, living)
        } else {
            (Side::Rebel, with(Role::Rebel))
        };
        Some(Outcome { side: Some(side), winners })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At ten seats: P1 is the lord, P2-P4 loyalists, P5-P8 rebels, P9-P10 renegades.
    fn result(living: &[usize]) -> Option<(Side, Vec<usize>)> {
        let living = living.iter().filter_map(|number| Seat::new(number - 1)).collect();
        let roles = Identity.roles(10, &HouseRules::default());
        let with = |role| SeatSet::table(10).iter().filter(|seat| roles[seat.index()] == role).collect();
        let outcome = Identity.victory(&with, living)?;
        Some((outcome.side?, outcome.winners.iter().map(Seat::number).collect()))
    }

    #[test]
    fn every_table_has_a_role_for_every_seat() {
        for players in crate::PLAYERS {
            for two_renegades in [false, true] {
                let roles = Identity.roles(players, &HouseRules { two_renegades, ..HouseRules::default() });
                let renegades = roles.iter().filter(|&&role| role == Role::Renegade).count();
                assert_eq!((roles.len(), roles[0]), (players, Role::Lord));
                assert_eq!(renegades == 2, players == 10 || two_renegades && players >= 6, "{roles:?}");
            }
        }
    }

    #[test]
    fn the_lords_side_wins_only_once_rebels_and_renegades_are_gone() {
        assert_eq!(result(&[1, 2, 9]), None);
        assert_eq!(result(&[1, 5]), None);
        assert_eq!(result(&[1]), Some((Side::Lord, vec![1, 2, 3, 4])));
    }

    #[test]
    fn only_a_renegade_left_alone_wins() {
        assert_eq!(result(&[10]), Some((Side::Renegade, vec![10])));
        assert_eq!(result(&[9, 10]), Some((Side::Rebel, vec![5, 6, 7, 8])));
        assert_eq!(result(&[2, 9]), Some((Side::Rebel, vec![5, 6, 7, 8])));
    }
}

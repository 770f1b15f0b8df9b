//! Identity mode (身份局): who is dealt which role, who wins, and what a kill earns.

use serde::{Deserialize, Serialize};
use taoyuan_table::{Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// 主公
    Lord,
    /// 忠臣
    Loyalist,
    /// 反贼
    Rebel,
    /// 内奸
    Renegade,
}

impl Role {
    pub const IDENTITY: [Self; 4] = [Self::Lord, Self::Loyalist, Self::Rebel, Self::Renegade];

    pub fn id(self) -> &'static str {
        ["lord", "loyalist", "rebel", "renegade"][self as usize]
    }

    /// How many of this role a table of `players` has.
    pub fn count(self, players: usize) -> usize {
        let counts = match players {
            2 => [1, 0, 1, 0],
            3 => [1, 0, 1, 1],
            4 => [1, 1, 1, 1],
            5 => [1, 1, 2, 1],
            6 => [1, 1, 3, 1],
            7 => [1, 2, 3, 1],
            8 => [1, 2, 4, 1],
            9 => [1, 3, 4, 1],
            10 => [1, 3, 4, 2],
            _ => [0; 4],
        };
        counts[self as usize]
    }

    /// Every role card of a table, the lord's first.
    pub(crate) fn deck(players: usize) -> Vec<Self> {
        Self::IDENTITY.into_iter().flat_map(|role| std::iter::repeat_n(role, role.count(players))).collect()
    }
}

impl std::str::FromStr for Role {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let found = Self::IDENTITY.into_iter().find(|role| role.id().eq_ignore_ascii_case(id));
        found.ok_or("the roles are lord, loyalist, rebel and renegade")
    }
}

/// The side that won.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Side {
    Lord,
    Rebel,
    Renegade,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a drawn game.
    pub side: Option<Side>,
    pub winners: SeatSet,
}

impl Outcome {
    pub(crate) const DRAW: Self = Self { side: None, winners: SeatSet::EMPTY };
}

/// The lord's extra HP at a table of this size.
pub(crate) fn lord_bonus(players: usize) -> i16 {
    i16::from(players >= 5)
}

/// Whether the game is decided, with only `living` left.
pub(crate) fn victory(roles: impl Iterator<Item = (Seat, Role)> + Clone, living: SeatSet) -> Option<Outcome> {
    let with =
        |role| roles.clone().filter(|&(_, each)| each == role).map(|(seat, _)| seat).collect::<SeatSet>();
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

/// What a kill brings the killer.
pub(crate) enum Bounty {
    Draw(usize),
    DiscardEverything,
}

pub(crate) fn bounty(killer: Role, victim: Role) -> Option<Bounty> {
    match (killer, victim) {
        (_, Role::Rebel) => Some(Bounty::Draw(3)),
        (Role::Lord, Role::Loyalist) => Some(Bounty::DiscardEverything),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At ten seats: P1 is the lord, P2-P4 loyalists, P5-P8 rebels, P9-P10 renegades.
    fn result(living: &[usize]) -> Option<(Side, Vec<usize>)> {
        let living = living.iter().filter_map(|number| Seat::new(number - 1)).collect();
        let outcome = victory(SeatSet::table(10).iter().zip(Role::deck(10)), living)?;
        Some((outcome.side?, outcome.winners.iter().map(Seat::number).collect()))
    }

    #[test]
    fn every_table_has_a_role_for_every_seat() {
        for players in crate::PLAYERS {
            assert_eq!(Role::deck(players).len(), players);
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

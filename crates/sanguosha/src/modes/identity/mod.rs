//! Identity mode (身份局): who is dealt which role, who wins, and what a kill earns.

use taoyuan_game::Seat;

use crate::flow::{Next, Rules, Sanguosha, Start};
use crate::state::{Cards, Zones};
use crate::terms::{Allegiance, HouseRules, MAX_PLAYERS, MoveReason, Outcome, PLAYERS, Role, Side, Zone};

pub(super) const RULES: &dyn Rules = &Identity;

const ROLES: [Role; 4] = [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade];
/// How many there are of each, at tables of two players and up.
const USUAL: [[usize; 4]; 9] = [
    [1, 0, 1, 0],
    [1, 0, 1, 1],
    [1, 1, 1, 1],
    [1, 1, 2, 1],
    [1, 1, 3, 1],
    [1, 2, 3, 1],
    [1, 2, 4, 1],
    [1, 3, 4, 1],
    [1, 3, 4, 2],
];

struct Identity;

impl Rules for Identity {
    fn players(&self) -> std::ops::RangeInclusive<usize> {
        PLAYERS
    }

    fn roles(&self, players: usize, house: &HouseRules) -> Vec<Role> {
        let counts = USUAL.get(players.wrapping_sub(2)).copied().unwrap_or_default();
        let mut roles: Vec<Role> = ROLES
            .into_iter()
            .zip(counts)
            .flat_map(|(role, count)| std::iter::repeat_n(role, count))
            .collect();
        if house.two_renegades && (6..MAX_PLAYERS).contains(&players) {
            // The second comes from whichever side the last seat was added to.
            let giver = if players.is_multiple_of(2) { Role::Rebel } else { Role::Loyalist };
            roles.iter_mut().filter(|role| **role == giver).take(1).for_each(|role| *role = Role::Renegade);
            roles.sort();
        }
        roles
    }

    fn hides_roles(&self) -> bool {
        true
    }

    fn allegiance(&self, role: Role) -> Allegiance {
        if role == Role::Renegade { Allegiance::Alone(role.side()) } else { Allegiance::Member(role.side()) }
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

    fn reward(&self, game: &mut Sanguosha, killer: Seat, victim: Seat) -> Next {
        match (game.player(killer).role, game.player(victim).role) {
            (_, Some(Role::Rebel)) => game.draw(killer, 3, MoveReason::Draw, None),
            (Some(Role::Lord), Some(Role::Loyalist)) => {
                let cards: Cards = game.cards_in(killer, Zones::OWNED).collect();
                game.carry(game.moves(&cards, Zone::Discard, MoveReason::Discard, Some(killer)))
            }
            _ => Next::Continue,
        }
    }

    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let lives = |role| game.living.iter().any(|seat| game.player(seat).role == Some(role));
        let (side, winners) = if lives(Role::Lord) {
            if lives(Role::Rebel) || lives(Role::Renegade) {
                return None;
            }
            (Side::Lord, game.on_side(Side::Lord))
        } else if game.living.len() == 1 && lives(Role::Renegade) {
            (Side::Renegade, game.living)
        } else {
            (Side::Rebel, game.on_side(Side::Rebel))
        };
        Some(Outcome { side: Some(side), winners })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At ten seats: P1 is the lord, P2-P4 loyalists, P5-P8 rebels, P9-P10 renegades.
    fn result(living: &[usize]) -> Option<(Side, Vec<usize>)> {
        let (content, roles) =
            (crate::skill::Content::load(["standard"]).ok()?, crate::Setup::identity(10).ok()?.usual_roles());
        let mut game =
            Sanguosha::bare(content, taoyuan_game::Chance::new(1.into()), Default::default(), RULES, &roles);
        game.living = living.iter().filter_map(|number| Seat::new(number - 1)).collect();
        let outcome = Identity.victory(&game)?;
        Some((outcome.side?, outcome.winners.iter().map(Seat::number).collect()))
    }

    #[test]
    fn every_table_has_a_role_for_every_seat() {
        for players in PLAYERS {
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

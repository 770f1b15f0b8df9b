//! The harm that nobody does, and the help that nobody gives.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Cause, Intent, Purpose, Question, Role, Way};

use super::moves::Move;
use super::{Mind, Missile};
use crate::gists::*;

/// From this feeling on nobody is harmed, and from its negative down nobody is helped.
pub(super) const SURE: i32 = 65;
/// From this chance of their being a loyalist, a lord kills nobody.
const MAY_BE_LOYAL: f32 = 0.2;
/// A card for everybody is held if it would kill so many hundredths of a friend more than of enemies.
const DEAREST_SWEEP: i32 = 20;
/// On its last point, a bot starts no duel that it would lose more than so many times in a hundred.
const RASH: i32 = 20;
/// The ward's life counts as so many.
const WARDS_LIVES: i32 = 6;

impl Mind<'_> {
    pub(super) fn is_sensible(&self, purpose: Purpose, intent: Intent, seat: Seat) -> bool {
        let (feeling, change) = (self.stance.to(seat), purpose.chief().change);
        let wounds = matches!(change, Hurt | Harmed);
        match intent {
            _ if seat == self.me() => intent != Intent::Harms || self.prompt.question != Question::Play,
            Intent::Harms if change == LosesCards && self.is_hindered(seat) => true,
            Intent::Harms if wounds && self.prompt.question == Question::Play && self.is_blind_to(seat) => {
                false
            }
            Intent::Harms => feeling < SURE,
            Intent::Helps => feeling > -SURE,
            Intent::Neutral => true,
        }
    }

    /// A lord's blows cost his side most, so he strikes nobody of whom nothing is known.
    fn is_blind_to(&self, seat: Seat) -> bool {
        self.sight.role(self.me()) == Some(Role::Lord)
            && self.stance.odds.of(seat)[0] > 0.1
            && self.belief.is_some_and(|belief| belief.is_silent(seat))
    }

    /// A lord who kills a loyalist loses every card, so a doubtful kill is not worth it.
    pub(super) fn dares_not_kill(&self, seat: Seat) -> bool {
        self.stance.odds.of(seat)[0] >= MAY_BE_LOYAL && self.sight.role(self.me()) == Some(Role::Lord)
    }

    /// Whether a play would cost its own side more than the enemy, by what follows from it or whom else it reaches.
    pub(super) fn is_reckless(&self, it: &Move) -> bool {
        match (it.purpose.gist(), it.target) {
            ((Others, Hurt, way), _) => self.sweeps_a_friend_away(way, it.missile),
            ((Target, Hurt, way), Some(seat)) if it.wounds() => {
                let is_lethal = self.is_lethal(it);
                let wins = is_lethal && self.is_leader(seat) && self.stance.dislikes(seat);
                it.merit < 0 && self.stance.dislikes(seat)
                    || is_lethal && self.dares_not_kill(seat)
                    || self.would_hand_the_rebels_the_game(seat, it)
                    || !wins
                        && (way == InDuel && self.stakes_its_life(seat, it.missile)
                            || self.comes_down_the_chain(seat, it.missile))
            }
            _ => false,
        }
    }

    /// A renegade does not bring the lord low while a rebel lives, nor a loyalist while the rebels outnumber them.
    fn would_hand_the_rebels_the_game(&self, seat: Seat, blow: &Move) -> bool {
        let (sight, [loyalists, rebels, _]) = (self.sight, self.belief.map_or([0; 3], |it| it.census()));
        sight.role(self.me()) == Some(Role::Renegade)
            && match self.is_leader(seat) {
                true => rebels > 0 && sight.hp(seat) - self.points_of(blow) <= 2,
                false => {
                    rebels > loyalists
                        && self.stance.odds.of(seat)[0] > 0.5
                        && sight.hp(seat) - self.points_of(blow) <= 1
                }
            }
    }

    fn sweeps_a_friend_away(&self, way: Way, missile: Option<Missile>) -> bool {
        let doomed = self.sight.living().without(self.me()).iter().filter(|&seat| self.sight.hp(seat) <= 1);
        let grief = |seat| {
            let lives = if Some(seat) == self.stance.ward || self.is_leader(seat) { WARDS_LIVES } else { 1 };
            let feeling = if self.dares_not_kill(seat) { 100 } else { self.stance.to(seat) };
            lives * feeling * self.chance_of_hitting(seat, way).max(20) / 100
        };
        doomed.filter(|&seat| !self.is_immune(seat, missile)).map(grief).sum::<i32>() > DEAREST_SWEEP
    }

    fn stakes_its_life(&self, foe: Seat, duel: Option<Missile>) -> bool {
        self.sight.hp(self.me()) <= 1 && self.chance_of_losing_a_duel(foe, duel) > RASH
    }

    fn comes_down_the_chain(&self, seat: Seat, missile: Option<Missile>) -> bool {
        let sight = self.sight;
        let would_burn = |it: Seat| {
            sight.is_chained(it) && self.stance.to(it) >= SURE && sight.hp(it) <= self.points(it, missile)
        };
        sight.is_chained(seat)
            && self.is_elemental(missile)
            && (sight.living().iter().any(would_burn) || self.joy_of_hitting(seat, missile) < 0)
    }

    /// Whether the card that is asked for is in a duel that a friend can worse afford to lose.
    pub(super) fn yields_the_duel(&self) -> bool {
        let Some((Cause::Card(kind), foe)) = self.prompt.cause.zip(self.prompt.from) else { return false };
        let (own, theirs) = (self.sight.hp(self.me()), self.sight.hp(foe));
        let spare = own - if self.is_leader(self.me()) { 2 } else { 1 };
        self.skilful
            && self.sight.content().kind(kind).purpose.gist() == DUEL
            && (theirs <= 1 && Some(foe) == self.stance.ward
                || spare > 0 && self.stance.to(foe) >= SURE && (spare >= theirs || self.is_leader(foe))
                || spare > 0 && theirs <= 1 && self.dares_not_kill(foe))
    }
}

//! What nobody leaves undone in a play phase.

use smallvec::SmallVec;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Intent, Pick, Role, Slot};

use super::Mind;
use super::moves::Move;
use super::scruples::SURE;
use super::thrift::prey;
use crate::gists::*;
use crate::learning::Temper;

/// From this feeling down, somebody is an enemy whom there is no reason to spare.
const HOSTILE: i32 = -40;
/// A play of this merit is made, and of the second even by a bot with cause to wait.
const GOOD: i32 = 60;
const GOOD_ANYWAY: i32 = 110;

/// For each move of a play phase.
pub(super) type Due = SmallVec<[bool; 16]>;

impl Mind<'_> {
    /// Whether something has been spent on an attack that is yet to be made.
    pub(super) fn has_an_attack_to_finish(&self, moves: &[Move]) -> bool {
        let turn = self.turn();
        (turn.is_primed || turn.exposed.is_some()) && {
            let prey = prey(moves);
            turn.is_primed && !prey.is_empty() || turn.exposed.is_some_and(|seat| prey.contains(seat))
        }
    }

    /// Whether the play phase does not end before it has been made.
    pub(super) fn is_due(&self, it: &Move) -> bool {
        self.may_kill(it)
            || self.is_free(it)
            || match self.keeps_habits {
                true => self.presses_an_enemy(it) || self.relieves_a_friend(it) || self.is_plainly_good(it),
                false => it.is_an_attack() && self.holding(ATTACK) > 1 && self.presses_an_enemy(it),
            }
            || it.is_an_attack() && it.merit > 0 && self.turn().is_primed
    }

    fn is_plainly_good(&self, it: &Move) -> bool {
        it.is_approved && it.merit >= GOOD && (it.merit >= GOOD_ANYWAY || !self.has_cause_to_wait())
    }

    /// By lifting a delayed trick, or by healing.
    fn relieves_a_friend(&self, it: &Move) -> bool {
        let is_dear = |seat| seat != self.me() && self.stance.to(seat) >= SURE;
        it.is_approved
            && it.intent == Intent::Helps
            && matches!(it.purpose.chief().change, LosesCards | Healed)
            && it.target.is_some_and(is_dear)
    }

    pub(super) fn may_kill(&self, it: &Move) -> bool {
        let is_swept_away =
            |seat| self.is_hostile(seat) && self.sight.hp(seat) <= 1 && !self.is_immune(seat, it.missile);
        it.wounds()
            && it.merit > 0
            && match it.purpose.chief().whom {
                Others => self.sight.living().iter().any(is_swept_away),
                _ => it.target.is_some_and(|seat| self.is_hostile(seat)) && self.is_lethal(it),
            }
    }

    /// Whether it does nothing but good, with a card that is better used than kept.
    fn is_free(&self, it: &Move) -> bool {
        let Some([Pick::Card(_)]) = it.picks.as_deref() else { return false };
        let guards = matches!(self.slot_filled_by(it), Some(Slot::Armor | Slot::DefensiveHorse));
        match it.purpose.gist() {
            EQUIP => it.is_approved && (guards || self.excess() > 0),
            (User, Draws, Surely) => true,
            HEAL => self.excess() > 0 || self.sight.hp(self.me()) <= 2 && self.is_leader(self.me()),
            _ => false,
        }
    }

    fn is_hostile(&self, seat: Seat) -> bool {
        self.stance.to(seat) <= HOSTILE
    }

    fn presses_an_enemy(&self, it: &Move) -> bool {
        let is_prey = |&seat: &Seat| self.is_hostile(seat) || self.excess() > 0 && self.stance.dislikes(seat);
        let Some(target) = it.target.filter(|_| it.is_approved).filter(is_prey) else { return false };
        let is_a_card = it.is_by_a_card();
        match it.purpose.gist() {
            _ if it.intent != Intent::Harms => false,
            ATTACK | HINDER | (Target, LosesCards, _) if self.excess() == 0 && self.has_cause_to_wait() => {
                is_a_card && self.holding(it.purpose.gist()) > 1
            }
            ATTACK => self.excess() > 0 || is_a_card && !self.may_keep_its_attack_from(target),
            HINDER | (Target, LosesCards, Surely | ToUser) => is_a_card,
            (Target, Chained, _) | (Target, Hurt, BySuit) => false,
            _ => is_a_card && self.excess() > 0,
        }
    }

    /// A renegade lets the others fight. And where everybody hits whomever they can, a card is soon needed in defence.
    fn has_cause_to_wait(&self) -> bool {
        let is_among_the_reckless = self.belief.is_some_and(|belief| belief.temper() == Temper::Rough);
        self.sight.living().len() > 2
            && (is_among_the_reckless || self.sight.role(self.me()) == Some(Role::Renegade))
    }

    /// The last one may be wanted to save its life, or may only feed whoever is paid for damage.
    fn may_keep_its_attack_from(&self, target: Seat) -> bool {
        let feeds = self.sight.answers_damage(target) && self.sight.hp(target) > 2;
        self.holding(ATTACK) <= 1 && (feeds || self.sight.hp(self.me()) <= 1)
    }
}

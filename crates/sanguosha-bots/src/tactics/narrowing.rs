//! Which targets are worth a thought, beside the others that are open.

use smallvec::SmallVec;
use taoyuan_game::Signal;
use taoyuan_sanguosha::{Intent, Role};

use super::Mind;
use super::moves::{Move, Moves};
use super::scruples::SURE;
use crate::gists::*;

/// In a hundred: a target is thought of if it has this much of the best one's merit, or falls short of that by little.
const FAIR_SHARE: i32 = 55;
const LITTLE: i32 = 15;
/// One card makes a better attack than another if it has so much more merit.
const A_BETTER_CARD: i32 = 15;
/// From this feeling up, somebody may well be a friend.
const DOUBTFUL: i32 = -5;

impl Mind<'_> {
    /// Of the ways to aim one card or skill, and of all the attacks, those go that do far less good than another. So does
    /// an attack for which the hand has a better card.
    pub(super) fn drop_the_inferior(&self, moves: &mut Moves) {
        let outdoes = |one: &Move, other: &Move| {
            let is_plain = one.is_an_attack() && one.is_by_a_card();
            let is_rival = one.first_pick() == other.first_pick() && one.purpose == other.purpose
                || is_plain && other.is_an_attack();
            is_rival
                && match one.target == other.target {
                    true => is_plain && other.merit + A_BETTER_CARD <= one.merit,
                    false => (other.merit.max(0) + LITTLE) * 100 < one.merit * FAIR_SHARE,
                }
        };
        let harms = |it: &&Move| it.intent == Intent::Harms && it.target.is_some();
        let is_outdone = |it: &Move| {
            harms(&it)
                && !it.target.is_some_and(|seat| self.is_called_for(Signal::Attack(seat)))
                && moves.iter().filter(harms).any(|one| one.merit > it.merit && outdoes(one, it))
        };
        let mut outdone = moves.iter().map(is_outdone).collect::<SmallVec<[bool; 16]>>().into_iter();
        moves.retain(|_| outdone.next() != Some(true));
    }

    /// By a friend.
    pub(super) fn is_called_for(&self, signal: Signal) -> bool {
        let mut friends =
            self.sight.living().without(self.me()).iter().filter(|&seat| self.stance.likes(seat));
        self.belief.is_some_and(|it| {
            !it.signals().is_empty() && friends.any(|seat| it.signals().stands(seat, signal))
        })
    }

    /// Of the targets for one card or skill, from `start` on: a leader on his last point is not passed over, be it to kill
    /// or to heal him, and nor is a lord who has nobody left to protect him. Only a blow that may kill goes elsewhere.
    pub(super) fn put_leaders_first(&self, start: usize, moves: &mut Moves) {
        let sight = self.sight;
        let is_alone =
            || sight.role(self.me()) == Some(Role::Rebel) && sight.living_with(Role::Loyalist) == 0;
        let is_urgent = |it: &Move| {
            let Some(leader) = it.target.filter(|&seat| it.merit > 0 && self.is_leader(seat)) else {
                return false;
            };
            match it.wounds() {
                true => self.stance.to(leader) <= -SURE && (sight.hp(leader) <= 1 || is_alone()),
                false => it.purpose.chief().change == Healed && sight.hp(leader) <= 1,
            }
        };
        if moves[start..].iter().any(is_urgent) {
            let aimed = moves.split_off(start).into_iter();
            moves.extend(aimed.filter(|it| is_urgent(it) || self.may_kill(it)));
        }
    }

    /// Of the same: the ward's turn is saved before anything else is thought of, if he has a hand to lose.
    pub(super) fn put_the_ward_first(&self, start: usize, moves: &mut Moves) {
        let frees = |it: &Move| {
            it.target == self.stance.ward
                && it.intent == Intent::Helps
                && it.purpose.chief().change == LosesCards
        };
        let has_much = |ward| self.sight.hand_size(ward) > self.sight.hand_limit(ward);
        if moves[start..].iter().any(frees) && self.stance.ward.is_some_and(has_much) {
            let aimed = moves.split_off(start).into_iter();
            moves.extend(aimed.filter(frees));
        }
    }

    /// Of the same: nobody who may be a friend is harmed in place of a sure enemy.
    pub(super) fn put_enemies_first(&self, start: usize, moves: &mut Moves) {
        let feeling =
            |it: &Move| it.target.filter(|_| it.intent == Intent::Harms).map(|seat| self.stance.to(seat));
        if moves[start..].iter().any(|it| it.merit > 0 && feeling(it).is_some_and(|it| it <= -SURE)) {
            let aimed = moves.split_off(start).into_iter();
            moves.extend(aimed.filter(|it| feeling(it).is_none_or(|it| it < DOUBTFUL)));
        }
    }
}

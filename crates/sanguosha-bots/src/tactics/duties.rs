//! What nobody leaves undone.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Cause, Intent, Pick, Question, Role, Slot};

use super::Mind;
use super::moves::{Move, Moves};
use super::scruples::SURE;
use super::thrift::prey;
use crate::gists::*;

/// From this feeling down, somebody is an enemy whom there is no reason to spare.
const HOSTILE: i32 = -40;
/// From this feeling up, somebody may well be a friend.
const DOUBTFUL: i32 = -5;
/// A weapon of this merit brings a further blow at an enemy.
const BETTER_ARMED: i32 = 70;
/// From this chance in a hundred, a blow is taken to be coming.
const LIKELY: i32 = 50;

impl Mind<'_> {
    /// Whether it is too soon to end the play phase.
    pub(super) fn has_more_to_do(&self, moves: &[Move]) -> bool {
        let (turn, prey) = (self.turn(), prey(moves));
        turn.is_primed && !prey.is_empty()
            || turn.exposed.is_some_and(|seat| prey.contains(seat))
            || moves.iter().any(|it| self.is_due(it))
    }

    pub(super) fn is_due(&self, it: &Move) -> bool {
        self.may_kill(it) || self.is_free(it) || self.presses_an_enemy(it) || self.relieves_a_friend(it)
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
        let is_prey = |seat| self.is_hostile(seat) && self.sight.hp(seat) <= 1;
        it.wounds() && it.merit > 0 && it.target.is_some_and(is_prey)
    }

    /// Whether it does nothing but good, with a card that is better used than kept.
    fn is_free(&self, it: &Move) -> bool {
        let Some(&[Pick::Card(card)]) = it.picks.as_deref() else { return false };
        let is_armour = self.sight.content().kind(self.face(card).kind).category.slot() == Some(Slot::Armor);
        match it.purpose.gist() {
            EQUIP if it.merit >= BETTER_ARMED && self.holding(ATTACK) > 1 => true,
            EQUIP => it.is_approved && !is_armour && self.excess() > 0,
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
        let is_a_card = matches!(it.first_pick(), Some(Pick::Card(_)));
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
        let is_among_the_reckless = self.belief.is_some_and(|belief| belief.recklessness() >= 2);
        self.sight.living().len() > 2
            && (is_among_the_reckless || self.sight.role(self.me()) == Some(Role::Renegade))
    }

    /// The last one may be wanted to save its life, or may only feed whoever is paid for damage.
    fn may_keep_its_attack_from(&self, target: Seat) -> bool {
        let feeds = self.sight.answers_damage(target) && self.sight.hp(target) > 2;
        self.holding(ATTACK) <= 1 && (feeds || self.sight.hp(self.me()) <= 1)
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

    /// Of the same: nobody who may be a friend is harmed in place of a sure enemy.
    pub(super) fn put_enemies_first(&self, start: usize, moves: &mut Moves) {
        let feeling =
            |it: &Move| it.target.filter(|_| it.intent == Intent::Harms).map(|seat| self.stance.to(seat));
        if moves[start..].iter().any(|it| it.merit > 0 && feeling(it).is_some_and(|it| it <= -SURE)) {
            let aimed = moves.split_off(start).into_iter();
            moves.extend(aimed.filter(|it| feeling(it).is_none_or(|it| it < DOUBTFUL)));
        }
    }

    /// Whether nobody would think twice about the tactics' answer to a prompt.
    pub(super) fn is_obvious(&self, usual: Option<&[Pick]>) -> bool {
        let (purpose, me) = (self.prompt.purpose, self.me());
        match (self.prompt.question, purpose.gist(), usual) {
            (Question::Card { more, .. }, HEAL, Some(_)) => {
                self.prompt.to.is_none_or(|seat| self.must_save(seat, more))
            }
            (Question::Card { more, .. }, HEAL, None) => {
                let is_past_saving = usize::from(more) >= self.holding(HEAL).max(1);
                is_past_saving || self.has_commanders() && self.needs_its_last_heal()
            }
            (Question::Card { .. }, _, None) => self.yields_the_duel(),
            (Question::Card { more, .. }, DODGE, Some(picks)) => more > 0 || !self.may_take_the_blow(picks),
            (Question::Card { .. }, (Asker, Helped, Surely), Some([Pick::Card(_)])) => {
                self.prompt.to == self.stance.ward
            }
            (Question::Invoke, (Anyone, Helped, Surely), None) => true,
            (Question::Invoke, BENEFIT | (User, Draws, Surely), Some(_)) => {
                purpose.further().next().is_none()
            }
            // One more card sees a blow through.
            (Question::Select { .. }, (Target, Harmed, Surely), Some(picks)) => {
                matches!(picks, [Pick::Card(_)]) && self.sight.turn() == Some(me)
            }
            (Question::Select { .. }, _, None) => purpose.price > 1,
            _ => false,
        }
    }

    /// Whether a wound may cost less than these picks, which would keep it off.
    fn may_take_the_blow(&self, picks: &[Pick]) -> bool {
        let has_another =
            matches!(*picks, [Pick::Card(card)] if self.holding(self.gist_of(self.face(card))) > 1);
        !has_another && self.sight.hp(self.me()) > if self.is_leader(self.me()) { 3 } else { 1 }
    }

    /// `more` is how many further heals they need.
    fn must_save(&self, seat: Seat, more: u8) -> bool {
        let has_spare = self.holding(HEAL) > usize::from(more) + 1;
        let needs_none = self.sight.hp(self.me()) > 1 && !self.needs_its_last_heal();
        seat == self.me()
            || Some(seat) == self.stance.ward
            || has_spare
            || needs_none && self.stance.to(seat) >= SURE
    }

    /// Whether the trick that is being asked about is likely to kill somebody who must not die, or to cost the bot a full hand, or
    /// whether it has more Nullifies than it can keep.
    pub(super) fn must_stop_it(&self) -> bool {
        let Some((Cause::Card(trick), seat)) = self.prompt.cause.zip(self.prompt.to) else { return false };
        let (purpose, me) = (self.sight.content().kind(trick).purpose, self.me());
        match purpose.gist() {
            HINDER => seat == me && self.excess() > 0,
            _ if self.holding(CANCEL) > self.sight.hand_limit(me).max(1) => true,
            (Target | Others, Hurt, way) if self.sight.hp(seat) <= 1 && self.stance.to(seat) >= SURE => {
                way == BySuit || self.chance_of_hitting(seat, way) >= LIKELY
            }
            _ => false,
        }
    }

    /// Whether the last Nullify is needed against what is coming to the bot itself.
    pub(super) fn needs_its_last_counter(&self) -> bool {
        let Some((Cause::Card(trick), seat)) = self.prompt.cause.zip(self.prompt.to) else { return false };
        let (chief, me) = (self.sight.content().kind(trick).purpose.chief(), self.me());
        let is_next = |user| {
            user != me && self.sight.living().after(user).find(|&it| it == me || it == seat) == Some(seat)
        };
        let would_die = (chief.whom, chief.change) == (Others, Hurt)
            && self.sight.hp(me) <= 1
            && self.prompt.from.is_some_and(is_next)
            && self.chance_of_hitting(me, chief.way) >= LIKELY;
        would_die && seat != me && Some(seat) != self.stance.ward && self.holding(CANCEL) <= 1
    }
}

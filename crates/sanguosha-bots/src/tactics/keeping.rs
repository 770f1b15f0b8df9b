//! What a card is worth to its owner at this very table.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Face, Outlay, Phase, Question, Slot};

use super::Mind;
use crate::gists::*;
use crate::worth::{self, NEEDED, PRECIOUS, PRICE, SPARE, USELESS};

/// What guards the bot: its armour, or its last Jink where an attack may come.
pub(super) const GUARD: i32 = 74;
/// What a card loses by having no enemy to work on, and gains by being about to be used.
const IDLE: i32 = 20;
const AT_HAND: i32 = 10;

impl Mind<'_> {
    pub(super) fn worth_here(&self, face: Face, is_held: bool) -> i32 {
        let usual =
            worth::to_owner(self.sight, self.hand(), face) + worth::for_now(self.sight, face, is_held);
        let worth = match self.slot_of(face) {
            Some(slot) => self.worth_of_equipment(face, slot, usual),
            None => self.worth_in_hand(face, usual),
        };
        // What an enemy would pick up is dearer to discard.
        let is_a_discard = matches!(self.prompt.question, Question::Select { .. } | Question::Play);
        let windfall = if is_a_discard { self.joy_of_windfalls(face, false, None) } else { 0 };
        if worth < PRECIOUS { (worth - windfall / 2).clamp(1, NEEDED) } else { worth }
    }

    fn worth_in_hand(&self, face: Face, usual: i32) -> i32 {
        let (sight, me) = (self.sight, self.me());
        match self.gist_of(face) {
            DUEL | (Others, Hurt, _) | (Target, Hurt, BySuit) if self.cannot_hurt_with(face.kind) => USELESS,
            DODGE if usual > SPARE && self.is_the_first_of_its_kind(face) && self.is_threatened() => GUARD,
            ATTACK if self.foes().all(|seat| self.shrugs_off(seat, face)) => usual - IDLE,
            (Target, LosesCards, ToUser) if self.foes().all(|seat| sight.distance(me, seat) > 1) => {
                usual - IDLE
            }
            HINDER | (Others, Hurt, _) if self.prompt.question == Question::Play => usual + AT_HAND,
            _ => usual,
        }
    }

    fn worth_of_equipment(&self, face: Face, slot: Slot, usual: i32) -> i32 {
        let (sight, me) = (self.sight, self.me());
        let is_at_the_limit =
            |seat| self.stance.dislikes(seat) && sight.distance(me, seat) == sight.range(me);
        match (slot, sight.equipped(me, slot)) {
            (Slot::Armor, _) if self.is_a_danger(face) => USELESS,
            (_, None) if sight.turn() == Some(me) && sight.phase() == Some(Phase::Play) => usual + AT_HAND,
            (_, worn) if worn.is_none_or(|it| it.id != face.id) => usual,
            (Slot::Armor, _) if self.would_heal_if_lost(me, face) => USELESS,
            (Slot::Armor, _) => GUARD,
            (Slot::Weapon, _) if self.cannot_fight_without(face) => NEEDED,
            (Slot::DefensiveHorse, _) if self.keeps_an_enemy_off() => NEEDED,
            (Slot::OffensiveHorse, _)
                if self.foes().any(|seat| is_at_the_limit(seat) && self.is_leader(seat)) =>
            {
                GUARD
            }
            _ => usual,
        }
    }

    /// Whether it is armour with a weakness, which a chain or an enemy's weapon would find.
    pub(super) fn is_a_danger(&self, armour: Face) -> bool {
        let finds_it = |seat| {
            let weapon = self.sight.equipped(seat, Slot::Weapon);
            weapon.is_some_and(|it| self.purpose_of_wearing(it).has(Anyone, Exposed))
                && self.sight.reaches(seat, self.me())
        };
        self.purpose_of_wearing(armour).has(User, Exposed)
            && (self.sight.is_chained(self.me()) || self.foes().any(finds_it))
    }

    pub(super) fn gleaners(&self) -> SeatSet {
        *self.gleaners.get_or_init(|| self.sight.gleaners())
    }

    /// Of the cards that anybody's skill would gain by the bot's using or discarding this one.
    pub(super) fn joy_of_windfalls(&self, face: Face, is_used: bool, target: Option<Seat>) -> i32 {
        let gleaners = self.gleaners().iter();
        let gainers = gleaners
            .filter(|&seat| self.sight.would_gain_by(seat, Outlay { by: self.me(), face, is_used, target }));
        gainers.map(|seat| self.stance.to(seat) * PRICE / 100).sum()
    }

    fn is_the_first_of_its_kind(&self, face: Face) -> bool {
        self.hand().all(|other| other.kind != face.kind || other.id >= face.id)
    }

    pub(super) fn foes(&self) -> impl Iterator<Item = Seat> {
        self.sight.living().iter().filter(|&seat| self.stance.to(seat) < 0)
    }

    /// Whether somebody who may be an enemy can attack the bot.
    pub(crate) fn is_threatened(&self) -> bool {
        *self.is_threatened.get_or_init(|| self.foes().any(|seat| self.sight.reaches(seat, self.me())))
    }

    fn keeps_an_enemy_off(&self) -> bool {
        self.foes().any(|seat| self.just_fails_to_reach(seat, self.me()))
    }

    pub(super) fn would_heal_if_lost(&self, wearer: Seat, face: Face) -> bool {
        self.purpose_of_wearing(face).has(User, Healed) && self.wounds(wearer) > 0
    }

    /// Whether without it the enemy's leader, or every enemy, would be out of reach, or the attacks of this turn fewer.
    fn cannot_fight_without(&self, weapon: Face) -> bool {
        let (sight, me) = (self.sight, self.me());
        let reached = self.foes().filter(|&seat| self.stance.dislikes(seat) && sight.reaches(me, seat));
        let (mut has_near, mut has_far) = (false, false);
        for seat in reached {
            match sight.distance(me, seat) <= 1 {
                true => has_near = true,
                false if self.is_leader(seat) => return true,
                false => has_far = true,
            }
        }
        if has_near { self.is_rapid(weapon) && self.prompt.question == Question::Play } else { has_far }
    }
}

//! Which of another's cards to take, and which of those that are laid out.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Face, Options, Pick, Picks, Question, Slot};

use super::weighing::Parties;
use super::{Mind, Missile, one};
use crate::gists::*;
use crate::worth;

/// What it adds to a card's worth that an attack which is in hand would get through without it.
const IN_THE_WAY: i32 = 45;

impl Mind<'_> {
    pub(super) fn take(&self, options: &Options) -> Option<Picks> {
        let holder = self.prompt.to?;
        let appeal = |pick: &Pick| self.appeal_of_taking(*pick, holder);
        match self.stance.likes(holder) {
            true => options.open().min_by_key(|pick| -appeal(pick)),
            false => options.open().max_by_key(appeal),
        }
        .map(one)
    }

    pub(super) fn appeal_of_taking(&self, pick: Pick, holder: Seat) -> i32 {
        let picked = if let Pick::Card(_) = pick { &[pick][..] } else { &[] };
        let forecast = self.foresees(None).then(|| self.sight.forecast(picked)).flatten();
        let loss = self.loss_to(holder, pick);
        forecast.map_or(0, |it| self.weigh(it.purpose, Parties::target(holder)))
            + if self.stance.likes(holder) { -loss } else { loss }
    }

    fn loss_to(&self, holder: Seat, pick: Pick) -> i32 {
        let (sight, is_the_last) = (self.sight, self.sight.hand_size(holder) == 1);
        let Pick::Card(card) = pick else {
            let is_in_the_way = self.skilful
                && sight.hp(holder) <= 1 + i16::from(is_the_last)
                && sight.hand_size(holder) <= 3
                && self.is_hunted(holder);
            return if is_the_last { 59 } else { 45 } + if is_in_the_way { IN_THE_WAY } else { 0 };
        };
        let face = self.face(card);
        match sight.judgement(holder).find(|(face, _)| face.id == card) {
            Some((_, kind)) if sight.content().kind(kind).purpose.gist() == HINDER => -100,
            Some(_) => -10,
            None if !self.skilful => worth::in_general(sight, face),
            None if sight.equipped(holder, Slot::Armor) == Some(face)
                && self.would_heal_if_lost(holder, face) =>
            {
                -60
            }
            None if self.is_in_the_way(holder, face) => worth::to_an_enemy(sight, face) + IN_THE_WAY + 10,
            None if self.is_a_menace(holder, face) => worth::to_an_enemy(sight, face) + IN_THE_WAY * 2 / 3,
            // A skill may pay its owner for losing it.
            None if sight.answers_moves(holder) => worth::to_an_enemy(sight, face) - IN_THE_WAY,
            None => worth::to_an_enemy(sight, face),
        }
    }

    /// Whether the bot could go on to strike them in this turn, or the game ends with them.
    fn is_hunted(&self, seat: Seat) -> bool {
        let has_a_trick = self.held().iter().any(|it| matches!(it.gist, DUEL | (Others, Hurt, _)));
        self.is_leader(seat) && self.sight.hp(seat) <= 1
            || self.sight.turn() == Some(self.me()) && has_a_trick
            || self.is_about_to_attack() && self.sight.reaches(self.me(), seat)
    }

    /// Whether it is what brings a frail friend into their reach, or a weapon that would do that friend more than usual.
    fn is_a_menace(&self, holder: Seat, face: Face) -> bool {
        let sight = self.sight;
        let is_at_risk = |seat| self.stance.likes(seat) && sight.hp(seat) <= 2 && sight.reaches(holder, seat);
        let needs_it = |seat| match self.slot_of(face) {
            Some(Slot::Weapon) => {
                let told = self.outlook(Some(holder), seat, self.kind_of(ATTACK).map(Missile::plain));
                sight.distance(holder, seat) > 1
                    || self.is_rapid(face)
                    || told.points() > 1
                    || told.says((Target, Exposed, AsChosen))
            }
            Some(Slot::OffensiveHorse) => sight.distance(holder, seat) == sight.range(holder),
            _ => false,
        };
        self.stance.dislikes(holder) && sight.living().iter().any(|seat| is_at_risk(seat) && needs_it(seat))
    }

    pub(super) fn just_fails_to_reach(&self, from: Seat, to: Seat) -> bool {
        self.sight.distance(from, to) == self.sight.range(from).saturating_add(1)
    }

    pub(super) fn shrugs_off(&self, seat: Seat, attack: Face) -> bool {
        self.is_immune(seat, Some(self.missile_of(attack.kind, Some(attack.suit.colour()))))
    }

    fn is_about_to_attack(&self) -> bool {
        self.sight.turn() == Some(self.me())
            && self.attacks_left(self.sight.equipped(self.me(), Slot::Weapon)) > 0
    }

    /// Whether it is armour that stops every attack in hand, or a horse that keeps its rider just out of reach.
    fn is_in_the_way(&self, holder: Seat, face: Face) -> bool {
        let (sight, me) = (self.sight, self.me());
        self.is_about_to_attack()
            && match self.slot_of(face) {
                Some(Slot::Armor) => {
                    sight.reaches(me, holder)
                        && self
                            .hand()
                            .filter(|&it| self.gist_of(it) == ATTACK)
                            .all(|it| self.shrugs_off(holder, it))
                }
                Some(Slot::DefensiveHorse) => self.just_fails_to_reach(me, holder),
                _ => false,
            }
    }

    /// Whether, of cards that are laid out for the taking, this is one that the bot cannot do without.
    pub(super) fn is_sorely_needed(&self, pick: Pick) -> bool {
        let (Pick::Card(card), Question::Choose, false) =
            (pick, self.prompt.question, self.prompt.purpose.costs_cards)
        else {
            return false;
        };
        let (sight, me, face) = (self.sight, self.me(), self.face(card));
        let is_my_go = sight.turn() == Some(me);
        let prey = || sight.living().iter().filter(|&seat| self.stance.dislikes(seat));
        match self.gist_of(face) {
            HEAL => true,
            DODGE => self.holding(DODGE) == 0 && sight.hp(me) <= 2 && self.is_threatened(),
            PRIME => sight.hp(me) <= 1,
            ATTACK if is_my_go && self.holding(ATTACK) == 0 && !self.turn().has_attacked => {
                prey().any(|seat| sight.hp(seat) <= 1 && sight.reaches(me, seat))
            }
            EQUIP if is_my_go && self.is_rapid(face) => {
                self.attacks_left(Some(face)) > self.attacks_left(sight.equipped(me, Slot::Weapon)) + 1
                    && prey().any(|seat| sight.distance(me, seat) <= 1)
            }
            _ => false,
        }
    }
}

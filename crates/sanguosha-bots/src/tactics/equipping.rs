//! Which equipment to wear.

use taoyuan_sanguosha::{CardId, Clause, Face, Pick, Purpose, Slot};

use super::moves::{Move, Moves};
use super::{Mind, Missile, one};
use crate::gists::*;

/// A weapon is changed for one that gains so much, and never for one that loses so much.
pub(super) const BETTER: i32 = 12;

fn frees_attacks(purpose: Purpose) -> bool {
    (purpose.chief().change, purpose.chief().amount) == (Empowered, Clause::ALL)
}

impl Mind<'_> {
    pub(super) fn improves_equipment(&self, card: CardId) -> bool {
        let (sight, me, face) = (self.sight, self.me(), self.face(card));
        let range_of = |face: Face| sight.content().kind(face.kind).range;
        match (self.slot_of(face), self.slot_of(face).and_then(|slot| sight.equipped(me, slot))) {
            (Some(Slot::Weapon), worn) if self.skilful => {
                // Of equals the one that is worn stays, unless the other would be discarded: some skills reward a change.
                let held = self.hand().filter(|&other| self.slot_of(other) == Some(Slot::Weapon));
                let best = held.chain(worn).max_by_key(|&it| {
                    (self.merit_of_wielding(Some(it)), (Some(it) == worn) == (self.excess() == 0))
                });
                best == Some(face)
            }
            (_, None) => true,
            (Some(Slot::Weapon), Some(worn)) => {
                range_of(face) > Some(sight.range(me)) && !self.reaches_an_enemy()
                    || self.excess() > 0 && range_of(face) >= range_of(worn)
            }
            _ => self.excess() > 0,
        }
    }

    pub(super) fn slot_of(&self, face: Face) -> Option<Slot> {
        self.sight.content().kind(face.kind).category.slot()
    }

    pub(super) fn purpose_of_wearing(&self, face: Face) -> Purpose {
        let content = self.sight.content();
        content.kind(face.kind).skill.map_or_else(Purpose::default, |skill| content.skill(skill).purpose)
    }

    pub(super) fn is_rapid(&self, weapon: Face) -> bool {
        frees_attacks(self.purpose_of_wearing(weapon))
    }

    /// How many of the hand's attacks could still be made in this phase with this weapon.
    pub(super) fn attacks_left(&self, weapon: Option<Face>) -> usize {
        let (sight, held) = (self.sight, self.holding(ATTACK));
        let is_free = weapon.is_some_and(|it| self.is_rapid(it))
            || sight.skills(self.me()).any(|skill| frees_attacks(sight.content().skill(skill).purpose));
        if is_free { held } else { held.min((!self.turn().has_attacked).into()) }
    }

    /// What it could do in this phase, and some of what it could do in later ones.
    fn merit_of_wielding(&self, weapon: Option<Face>) -> i32 {
        let (sight, me) = (self.sight, self.me());
        let range = weapon.and_then(|it| sight.content().kind(it.kind).range).unwrap_or(1);
        let makes_one = weapon
            .is_some_and(|it| self.purpose_of_wearing(it).gist() == (User, Empowered, Instead))
            && !self.turn().has_attacked
            && self.held().iter().filter(|it| it.gist != HEAL && Some(it.face) != weapon).count() >= 2;
        let (attacks, mut now, mut later) = (self.attacks_left(weapon) as i32, 0, 0);
        for seat in self.foes().filter(|&seat| sight.distance(me, seat) <= range) {
            let merit = |kind, colour| {
                let missile = Missile { weapon: weapon.map(|it| it.kind), ..self.missile_of(kind, colour) };
                self.merit(sight.content().kind(kind).purpose, seat, Some(missile))
            };
            // One of each look is enough.
            let mut held = self.held().iter().filter(|it| it.gist == ATTACK && attacks > 0).map(|it| it.face);
            let best = held.next().map(|first| {
                let others =
                    held.filter(|it| (it.kind, it.suit.colour()) != (first.kind, first.suit.colour()));
                others.chain([first]).map(|it| merit(it.kind, Some(it.suit.colour()))).fold(0, i32::max)
            });
            let any = best.or_else(|| Some(merit(self.kind_of(ATTACK)?, None))).unwrap_or(0);
            now = now.max(best.map_or(if makes_one { any / 2 } else { 0 }, |best| attacks * best));
            later = later.max(any);
        }
        now + later / 3 + 4 * i32::from(range).min(sight.living().len() as i32 / 2 + 1)
    }

    /// What has just been put on is not replaced unused, nor a weapon by a worse, unless losing it brings something.
    pub(super) fn putting_on(&self, card: CardId, slot: Slot, purpose: Purpose) -> Option<Move> {
        let (sight, me, face) = (self.sight, self.me(), self.face(card));
        let worn = sight.equipped(me, slot);
        let merit = match (slot, worn) {
            (Slot::Weapon, _) => self.merit_of_wielding(Some(face)) - self.merit_of_wielding(worn),
            (Slot::Armor, _) if self.is_a_danger(face) => return None,
            (_, Some(worn)) if self.would_heal_if_lost(me, worn) || self.is_a_danger(worn) => {
                -self.joy_of_hurting(me)
            }
            // The plainer an armour's purpose, the better it guards.
            (_, Some(worn)) => {
                let catches = |it| self.purpose_of_wearing(it).further().count() as i32;
                BETTER * (catches(worn) - catches(face)).min(0)
            }
            _ => 0,
        };
        let is_no_change = self.excess() == 0 && merit <= 0;
        let is_a_waste = self.turn().just_filled[slot as usize] || is_no_change || merit <= -BETTER;
        if merit < 4 * BETTER && worn.is_some() && is_a_waste && !sight.answers_moves(me) {
            return None;
        }
        let (missile, is_approved) = (Some(Missile::plain(face.kind)), worn.is_none() || merit >= BETTER);
        Some(Move { merit, missile, is_approved, ..Move::begun(one(Pick::Card(card)), purpose) })
    }

    pub(super) fn slot_filled_by(&self, it: &Move) -> Option<Slot> {
        match it.picks.as_deref() {
            Some(&[Pick::Card(card)]) if it.purpose.gist() == EQUIP => self.slot_of(self.face(card)),
            _ => None,
        }
    }

    pub(super) fn keep_the_best_weapon(&self, moves: &mut Moves) {
        let is_a_weapon = |it: &Move| self.slot_filled_by(it) == Some(Slot::Weapon);
        if let Some(best) = moves.iter().filter(|it| is_a_weapon(it)).map(|it| it.merit).max()
            && !self.sight.answers_moves(self.me())
        {
            moves.retain(|it| !is_a_weapon(it) || it.merit > best - BETTER);
        }
    }
}

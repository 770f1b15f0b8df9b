//! Which equipment to wear.

use taoyuan_sanguosha::{CardId, Clause, Face, Slot};

use super::Mind;
use crate::gists::*;

impl Mind<'_> {
    pub(super) fn improves_equipment(&self, card: CardId) -> bool {
        let (sight, me, face) = (self.sight, self.me(), self.face(card));
        let slot_of = |face: Face| sight.content().kind(face.kind).category.slot();
        let range_of = |face: Face| sight.content().kind(face.kind).range;
        match (slot_of(face), slot_of(face).and_then(|slot| sight.equipped(me, slot))) {
            (Some(Slot::Weapon), worn) if self.skilful => {
                // Of equals the one that is worn stays, unless the other would be discarded: some skills reward a change.
                let held = self.hand().filter(|&other| slot_of(other) == Some(Slot::Weapon));
                let best = held
                    .chain(worn)
                    .max_by_key(|&it| (self.merit_of_weapon(it), (Some(it) == worn) == (self.excess() == 0)));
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

    /// The most that it could do this turn, and then how far it reaches.
    pub(super) fn merit_of_weapon(&self, weapon: Face) -> (i32, Option<u8>) {
        let (sight, content) = (self.sight, self.sight.content());
        let kind = content.kind(weapon.kind);
        let is_rapid = |skill| {
            let chief = content.skill(skill).purpose.chief();
            (chief.change, chief.amount) == (Empowered, Clause::ALL)
        };
        let rapid = kind.skill.is_some_and(is_rapid) || sight.skills(self.me()).any(is_rapid);
        let attacks = if rapid { self.holding(ATTACK).max(1) } else { 1 };
        let reached =
            sight.living().iter().filter(|&seat| Some(sight.distance(self.me(), seat)) <= kind.range);
        (reached.map(|seat| self.joy_of_hurting(seat)).fold(0, i32::max) * attacks as i32, kind.range)
    }
}

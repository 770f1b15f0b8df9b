//! Notes when a continuous skill makes a difference without its owner doing anything.

use taoyuan_game::{Seat, SeatSet};

use super::Played;
use super::game::Sanguosha;
use crate::skill::Query;
use crate::state::{Card, Instance, Origin, Sorts, Standing};
use crate::terms::{Event, Targeting};

impl Sanguosha {
    /// Reports each continuous skill of `holder`'s general without which `reading` would come out otherwise.
    /// The reading must be of public things.
    #[inline(always)]
    pub(super) fn note_effect<T: PartialEq>(&mut self, holder: Seat, reading: impl Fn(Query) -> T) {
        if self.player(holder).skills.index.has_continuous {
            self.compare_readings(holder, reading);
        }
    }

    #[inline(never)]
    fn compare_readings<T: PartialEq>(&mut self, holder: Seat, reading: impl Fn(Query) -> T) {
        for at in 0..self.player(holder).skills.held.len() {
            let Instance { skill, origin, standing, .. } = self.player(holder).skills.held[at];
            let q = self.query(holder);
            if matches!((origin, standing), (Origin::General(_), Standing::Active))
                && !self.content.rules(skill).modifiers.is_empty()
                && reading(q) != reading(q.ignoring(Some(skill)))
            {
                self.emit(Event::Applied { seat: holder, skill });
            }
        }
    }

    /// The living whom all know to have a skill that bears on others.
    pub(super) fn open_overseers(&self) -> SeatSet {
        let oversees = |each: &Instance| self.content.rules(each.skill).modifies.includes(Sorts::OVERSEES);
        let overseers = self.overseers.intersection(self.living).iter();
        overseers.filter(|&seat| self.player(seat).skills.active().any(oversees)).collect()
    }

    /// Skills that keep their owners from being among this card's targets, or settle who else can be.
    pub(super) fn note_shields(&mut self, user: Seat, card: &Played) {
        let effect = self.content.effect(card.effect);
        if !matches!(effect.targeting, Targeting::Response | Targeting::User) {
            // Otherwise any modifier of theirs might come into it, by way of some other rule.
            let is_direct = effect.suitable.is_none()
                && self.overseers.is_empty()
                && !self.player(user).skills.index.has_enablers
                && !self.has_mods();
            let shields = Sorts::UNTARGETABLE.union(Sorts::DISTANCE_FROM);
            for other in self.living.without(user).iter() {
                if !is_direct || self.player(other).skills.index.modifies.includes(shields) {
                    self.note_effect(other, |q| q.may_target(user, other, card).is_ok());
                }
            }
            let living = self.living;
            let targets = |q: Query| {
                living.iter().filter(|&it| q.may_target(user, it, card).is_ok()).collect::<SeatSet>()
            };
            for overseer in self.open_overseers().without(user).iter() {
                self.note_effect(overseer, targets);
            }
        }
    }

    /// Skills that keep others from revealing. Whether anybody would have is a secret, so it is enough that they could.
    pub(super) fn note_veil(&mut self, seat: Seat) {
        if self.player(seat).pair.is_some() {
            self.note_effect(seat, |q| {
                q.those(|other| q.has_hidden_general(other) && q.may_reveal(other).is_ok())
            });
        }
    }

    /// Skills that change what these cards, which are being shown, count as for `seat`.
    #[inline]
    pub(crate) fn note_faces(&mut self, seat: Seat, cards: &[Card]) {
        if self.player(seat).skills.index.modifies.includes(Sorts::FACE) {
            cards.iter().for_each(|&card| self.note_effect(seat, |q| q.face_for(seat, card)));
        }
    }
}

//! Skills that a character has for as long as a condition lasts.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use crate::state::{Instance, Origin, Sorts};
use crate::terms::{Event, GeneralSlot};

impl Sanguosha {
    /// Conditions are looked at whenever the seat's HP or skills have changed.
    #[inline]
    pub(crate) fn settle_grants(&mut self, seat: Seat) {
        if self.player(seat).skills.index.modifies.includes(Sorts::GRANTS) {
            self.regrant(seat);
        }
    }

    /// A mod's condition can be about anything, and its skill can be lent, worn or switched off.
    /// A prompt and its answers are left the skills that they began with.
    pub(super) fn settle_all_grants(&mut self) {
        if self.open.is_some() || !self.replies.is_empty() || self.is_stopped() {
            return;
        }
        for seat in self.living.iter() {
            let skills = &self.player(seat).skills;
            if skills.index.modifies.includes(Sorts::GRANTS) || skills.own().any(|each| each.granted) {
                self.regrant(seat);
            }
        }
    }

    /// A granted skill grants nothing itself, so one pass settles it.
    pub(super) fn regrant(&mut self, seat: Seat) {
        let wanted = self.query(seat).granted();
        let has_lapsed =
            |each: &Instance| each.granted && wanted.iter().all(|&(_, skill)| skill != each.skill);
        while let Some(lost) = self.player_mut(seat).skills.take(has_lapsed) {
            self.emit(Event::SkillChanged { seat, skill: lost.skill, held: false });
        }
        for &(granter, skill) in &wanted {
            if !self.player(seat).skills.owns(skill) {
                let instance = Instance::new(skill, Origin::General(GeneralSlot::Main));
                self.player_mut(seat).skills.add(Instance { granted: true, ..instance });
                self.emit(Event::Applied { seat, skill: granter });
                self.emit(Event::SkillChanged { seat, skill, held: true });
            }
        }
        self.refresh_skills(seat);
    }
}

//! Takes up a reloaded mod, at a moment when nothing is left halfway through its old rules.

use super::Frame;
use super::game::Sanguosha;
use crate::state::Card;
use crate::terms::{Event, GeneralSlot};

impl Sanguosha {
    pub(crate) fn no_skill_is_resolving(&self) -> bool {
        !self
            .stack
            .iter()
            .any(|frame| matches!(frame, Frame::Running(_) | Frame::Dispatch(_) | Frame::Moving(_)))
    }

    /// An answer that was checked by the old rules is carried out by them first.
    pub(super) fn take_up_revision(&mut self) {
        let due = self.revision.is_some()
            && self.open.is_none()
            && self.replies.is_empty()
            && self.round > 0
            && !self.is_stopped()
            && self.no_skill_is_resolving();
        let Some(new) = self.revision.take_if(|_| due) else { return };
        let old = std::mem::replace(&mut self.content, new.clone());
        for card in (0..self.cards.len()).map(Card::at) {
            self.reprint(card, self.printed(card).id);
        }
        for edition in &new.mods()[old.mods().len()..] {
            self.emit(Event::Reloaded { id: edition.id().to_owned() });
            // The new code may be the cure.
            self.safeguards.switched_off.retain(|&cause| new.mod_of(cause) != Some(edition.id()));
        }
        for seat in self.everyone().iter() {
            self.refresh_skills(seat);
            self.renew_dormant(seat);
            for slot in GeneralSlot::ALL {
                let player = self.player(seat);
                let general = match player.pair.as_ref().map(|pair| pair.slot(slot)) {
                    Some(paired) => Some(paired.general).filter(|_| !paired.hidden && !paired.stripped),
                    None => player.general.filter(|_| slot == GeneralSlot::Main),
                };
                let Some(general) = general.filter(|_| self.lives(seat)) else { continue };
                let (had, has) = (&old.general(general).skills, &new.general(general).skills);
                had.iter().filter(|it| !has.contains(it)).for_each(|&skill| self.lose_skill(seat, skill));
                has.iter()
                    .filter(|it| !had.contains(it))
                    .for_each(|&skill| self.gain_skill_in(seat, slot, skill));
            }
        }
    }
}

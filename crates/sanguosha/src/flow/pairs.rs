//! A seat's two generals: seating, showing and hiding them, and the side that follows from them.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use crate::state::{Instance, Origin, Pair, Paired};
use crate::terms::{Allegiance, Event, GeneralId, GeneralSlot, Kingdom, Role};

impl Sanguosha {
    /// Both start hidden. What is left of the seat's offer goes back to the pool.
    pub(crate) fn seat_pair(&mut self, seat: Seat, generals: [GeneralId; 2]) {
        let mut passed_over = self.player(seat).offer.clone();
        // A free choice leaves nothing out of the game.
        passed_over.retain(|it| !generals.contains(it) && !self.spare_generals.contains(it));
        self.return_offers(SeatSet::only(seat));
        self.spare_generals.retain(|spare| !generals.contains(spare));
        let (hp, player) = (self.content.pair_hp(generals), self.player_mut(seat));
        let paired =
            |general| Paired { general, hidden: true, stripped: false, seen_by: SeatSet::only(seat) };
        player.pair = Some(Box::new(Pair { slots: generals.map(paired), passed_over }));
        (player.hp, player.max_hp) = (hp, hp);
        self.renew_dormant(seat);
        self.emit(Event::Paired { seat, generals: Some(generals), hp });
    }

    /// Gives the seat the skills of its hidden generals, in place of whichever were dormant.
    pub(crate) fn renew_dormant(&mut self, seat: Seat) {
        let (content, player) = (&self.content, &mut self.players[seat.index()]);
        let Some(pair) = &player.pair else { return };
        player.skills.held.retain(|each| !each.hidden);
        for slot in pair.hidden().filter(|&slot| !pair.slot(slot).stripped) {
            for skill in content.skills_in_pair(pair.slot(slot).general) {
                player.skills.add(Instance { hidden: true, ..Instance::new(skill, Origin::General(slot)) });
            }
        }
        self.refresh_skills(seat);
    }

    fn change_slot(
        &mut self,
        seat: Seat,
        slot: GeneralSlot,
        change: impl FnOnce(&mut Paired),
    ) -> Option<GeneralId> {
        let player = &mut self.players[seat.index()];
        let pair = player.pair.as_mut()?;
        change(&mut pair.slots[slot as usize]);
        player.general = pair.face_with(None);
        player.gender = player.general.map(|face| self.content.general(face).gender);
        Some(pair.slot(slot).general)
    }

    /// Shows a hidden general to all. This alone gives the seat no side and no reward.
    pub(crate) fn turn_up(&mut self, seat: Seat, slot: GeneralSlot, chosen: bool) {
        let shown = self.change_slot(seat, slot, |it| (it.hidden, it.seen_by) = (false, SeatSet::ALL));
        let Some(general) = shown else { return };
        self.emit(Event::GeneralRevealed { seat, slot, general, gender: self.player(seat).gender, chosen });
        self.wake_skills(seat, slot);
    }

    pub(super) fn wake_skills(&mut self, seat: Seat, slot: GeneralSlot) {
        while let Some(woken) = self.player_mut(seat).skills.take(|it| it.hidden && it.slot() == Some(slot)) {
            let (skills, shown) = (&mut self.player_mut(seat).skills, Instance { hidden: false, ..woken });
            if let Some(granted) = skills.held.iter_mut().find(|it| it.granted && it.skill == woken.skill) {
                *granted = shown;
            } else if skills.add_shown(shown) {
                self.emit(Event::SkillChanged { seat, skill: woken.skill, held: true });
            }
        }
        self.refresh_skills(seat);
        self.settle_grants(seat);
    }

    /// Only of a seat that has revealed both, so that it keeps a general to go by.
    pub(crate) fn hide(&mut self, seat: Seat, slot: GeneralSlot) {
        if self.query(seat).has_shown_pair(seat) {
            self.change_slot(seat, slot, |it| it.hidden = true);
            self.emit(Event::GeneralHidden { seat, slot, gender: self.player(seat).gender });
            self.drop_skills(seat, slot);
        }
    }

    pub(crate) fn strip(&mut self, seat: Seat, slot: GeneralSlot) {
        if self.change_slot(seat, slot, |it| it.stripped = true).is_some() {
            self.emit(Event::GeneralStripped { seat, slot });
        }
        self.drop_skills(seat, slot);
    }

    fn drop_skills(&mut self, seat: Seat, slot: GeneralSlot) {
        while let Some(lost) = self.player_mut(seat).skills.take(|it| it.slot() == Some(slot)) {
            if !lost.hidden && self.player(seat).skills.shown().all(|skill| skill != lost.skill) {
                self.emit(Event::SkillChanged { seat, skill: lost.skill, held: false });
            }
        }
        self.renew_dormant(seat);
        self.regrant(seat);
    }

    pub(crate) fn let_see_general(&mut self, by: Seat, seat: Seat, slot: GeneralSlot) {
        let general = self.change_slot(seat, slot, |it| it.seen_by = it.seen_by.with(by));
        if general.is_some() {
            self.emit(Event::GeneralSeen { seat, slot, by, general });
        }
    }

    /// At the seat's death, or at the end of the game.
    pub(crate) fn show_pair(&mut self, seat: Seat) {
        for slot in GeneralSlot::ALL {
            if self.query(seat).is_hidden(seat, slot) {
                self.turn_up(seat, slot, false);
            }
        }
        self.take_side(seat);
    }

    pub(crate) fn printed_kingdom(&self, seat: Seat) -> Option<Kingdom> {
        Some(self.content.general(self.player(seat).pair.as_ref()?.slot(GeneralSlot::Main).general).kingdom)
    }

    /// One who is alone on their side is of no kingdom.
    pub(crate) fn kingdom_as(&self, seat: Seat, role: Role) -> Option<Kingdom> {
        self.printed_kingdom(seat).filter(|_| matches!(self.rules.allegiance(role), Allegiance::Member(_)))
    }

    /// A seat that has a side keeps it.
    pub(crate) fn take_side(&mut self, seat: Seat) {
        if let (None, Some(role)) = (self.player(seat).role, self.rules.side_for(self, seat)) {
            self.join(seat, role);
        }
    }

    pub(crate) fn join(&mut self, seat: Seat, role: Role) {
        let kingdom = self.kingdom_as(seat, role);
        self.set_role(seat, role);
        self.player_mut(seat).kingdom = kingdom;
        self.emit(Event::SideTaken { seat, role, kingdom });
    }
}

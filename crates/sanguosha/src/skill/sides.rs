//! Who a character is, and whose side they are on. A character with every general hidden is of no side, kingdom or gender.

use taoyuan_game::{Seat, SeatSet};

use super::Query;
use crate::terms::{Allegiance, Gender, GeneralSlot, Kingdom, Role};

impl Query<'_> {
    fn supposed_of(&self, seat: Seat) -> Option<GeneralSlot> {
        self.supposed.filter(|&(whose, _)| whose == seat).map(|(_, slot)| slot)
    }

    /// The role that the seat would take by revealing the general that is supposed to be.
    fn role_to_come(&self, seat: Seat) -> Option<Role> {
        self.supposed_of(seat).and_then(|_| self.game.rules.side_for(self.game, seat))
    }

    pub(crate) fn gender(&self, seat: Seat) -> Option<Gender> {
        let player = self.game.player(seat);
        let face = self.supposed_of(seat).and_then(|slot| player.pair.as_ref()?.face_with(Some(slot)));
        face.map_or(player.gender, |general| Some(self.game.content.general(general).gender))
    }

    pub(crate) fn is_male(&self, seat: Seat) -> bool {
        self.gender(seat) == Some(Gender::Male)
    }

    pub(crate) fn is_of_other_gender(&self, seat: Seat) -> bool {
        self.gender(seat).zip(self.gender(self.owner)).is_some_and(|(theirs, own)| theirs != own)
    }

    pub(crate) fn kingdom(&self, seat: Seat) -> Option<Kingdom> {
        let player = self.game.player(seat);
        match player.role {
            Some(_) => player.kingdom,
            None => self.game.kingdom_as(seat, self.role_to_come(seat)?),
        }
    }

    /// Where roles are secret nobody has one, so that no card or skill can give them away.
    pub(crate) fn allegiance(&self, seat: Seat) -> Option<Allegiance> {
        if self.game.rules.hides_roles() {
            return None;
        }
        let to_come = || Some(self.game.rules.allegiance(self.role_to_come(seat)?));
        self.game.player(seat).allegiance.or_else(to_come)
    }

    /// Whether they have taken a side.
    pub(crate) fn is_known(&self, seat: Seat) -> bool {
        self.allegiance(seat).is_some()
    }

    /// They may be dead.
    pub(crate) fn is_ally(&self, seat: Seat) -> bool {
        let sides = self.allegiance(self.owner).zip(self.allegiance(seat));
        seat != self.owner && sides.is_some_and(|(own, theirs)| own.is_allied_with(theirs))
    }

    /// The living ones.
    pub(crate) fn allies(&self) -> SeatSet {
        self.those(|seat| self.is_ally(seat))
    }

    pub(crate) fn is_hidden(&self, seat: Seat, slot: GeneralSlot) -> bool {
        self.game.player(seat).pair.as_ref().is_some_and(|pair| pair.slot(slot).hidden)
            && self.supposed_of(seat) != Some(slot)
    }

    pub(crate) fn has_hidden_general(&self, seat: Seat) -> bool {
        GeneralSlot::ALL.into_iter().any(|slot| self.is_hidden(seat, slot))
    }

    /// Whether they have two generals, and have revealed both.
    pub(crate) fn has_shown_pair(&self, seat: Seat) -> bool {
        self.game.player(seat).pair.is_some() && !self.has_hidden_general(seat)
    }
}

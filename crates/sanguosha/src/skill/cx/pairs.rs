//! Verbs for characters who have two generals.

use taoyuan_game::Seat;

use super::{Cx, Flow};
use crate::terms::GeneralSlot;

impl Cx<'_> {
    /// Has the owner choose `seat`'s main or deputy, by options that are listed in that order.
    pub(crate) fn choose_slot(&mut self, seat: Seat, options: [&str; 2]) -> Flow<Option<GeneralSlot>> {
        let chosen = self.choose_option(&options, Some(seat))?;
        Ok(GeneralSlot::ALL.into_iter().find(|&slot| chosen == Some(options[slot as usize])))
    }

    pub(crate) fn hide_general(&mut self, seat: Seat, slot: GeneralSlot) -> Flow {
        self.changing_skills(seat, |game| game.hide(seat, slot))
    }

    /// That general loses its skills for the rest of the game.
    pub(crate) fn strip_general(&mut self, seat: Seat, slot: GeneralSlot) -> Flow {
        self.changing_skills(seat, |game| game.strip(seat, slot))
    }

    /// The owner sees a hidden general, which stays hidden.
    pub(crate) fn look_at_general(&mut self, seat: Seat, slot: GeneralSlot) -> Flow {
        let owner = self.owner;
        self.now(|game| game.let_see_general(owner, seat, slot))
    }
}

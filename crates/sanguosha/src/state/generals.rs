//! Generals that not everybody can see: a seat's pair, and those of a draft.

use taoyuan_game::{Seat, SeatSet};

use crate::terms::{GeneralId, GeneralSlot};

/// A seat's main and deputy.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair {
    pub(crate) slots: [Paired; 2],
    /// The rest of the seat's offer, which it thus knows to be out of the game.
    pub(crate) passed_over: Vec<GeneralId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Paired {
    pub(crate) general: GeneralId,
    pub(crate) hidden: bool,
    /// It has lost its skills for good.
    pub(crate) stripped: bool,
    /// Everyone, once it has been revealed.
    pub(crate) seen_by: SeatSet,
}

impl Pair {
    pub(crate) fn slot(&self, slot: GeneralSlot) -> &Paired {
        &self.slots[slot as usize]
    }

    pub(crate) fn hidden(&self) -> impl Iterator<Item = GeneralSlot> + Clone {
        GeneralSlot::ALL.into_iter().filter(|&slot| self.slot(slot).hidden)
    }

    /// The general whose name and gender the character goes by, if this one too were revealed.
    pub(crate) fn face_with(&self, revealed: Option<GeneralSlot>) -> Option<GeneralId> {
        let is_shown = |&slot: &GeneralSlot| !self.slot(slot).hidden || Some(slot) == revealed;
        GeneralSlot::ALL.into_iter().find(is_shown).map(|slot| self.slot(slot).general)
    }
}

/// A general of the row that two sides take turns to pick from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drafted {
    pub(crate) general: GeneralId,
    /// If not, only its taker sees it.
    pub(crate) open: bool,
    pub(crate) taker: Option<Seat>,
    /// It has come into the game, so all know that its taker had it.
    pub(crate) entered: bool,
}

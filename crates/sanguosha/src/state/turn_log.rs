//! What has happened in the present turn, for skills to look through.

use taoyuan_game::{Seat, SeatSet};

use super::cards::Card;
use crate::terms::{CardKind, EffectId, Manner, Phase, Zone};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TurnLog(Vec<Entry>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    /// `None` between phases.
    pub(crate) phase: Option<Phase>,
    pub(crate) deed: Deed,
}

/// It holds handles on cards and never their faces, so a redeal leaves it true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    PhaseBegan,
    /// A card was used or played. The targets are those first named.
    Presented {
        seat: Seat,
        manner: Manner,
        kind: CardKind,
        targets: SeatSet,
    },
    /// A use of such a card counted against its limits.
    Counted(EffectId),
    Damaged {
        source: Option<Seat>,
        victim: Seat,
        amount: i16,
    },
    Killed {
        killer: Seat,
        victim: Seat,
    },
    /// A card came into a hand, other than in the first deal.
    Gained {
        seat: Seat,
        card: Card,
    },
    Discarded {
        card: Card,
        from: Zone,
    },
}

impl TurnLog {
    #[inline]
    pub(crate) fn note(&mut self, phase: Option<Phase>, deed: Deed) {
        self.0.push(Entry { phase, deed });
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// The oldest first.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(crate) fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.0.iter().map(|entry| entry.deed)
    }

    /// Since the latest phase began.
    pub(crate) fn this_phase(&self) -> &[Entry] {
        self.0.rsplit(|entry| matches!(entry.deed, Deed::PhaseBegan)).next().unwrap_or_default()
    }
}

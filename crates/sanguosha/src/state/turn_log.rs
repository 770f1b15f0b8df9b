//! What has happened in the present turn, for skills to look through.

use taoyuan_game::{Seat, SeatSet};

use super::cards::Card;
use crate::terms::{CardKind, CardType, EffectId, Manner, Phase, Rank, SkillId, Suit, Zone};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TurnLog(Vec<Entry>);

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Entry {
    /// `None` between phases.
    pub(crate) phase: Option<Phase>,
    pub(crate) deed: Deed,
}

/// Tells one use of a card from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Serial(pub(crate) u16);

impl Serial {
    /// Of what is not a use.
    pub(crate) const NONE: Self = Self(0);
}

/// Something public that a skill keeps in mind for the rest of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Note {
    Type(CardType),
    Name(EffectId),
    Use(Serial),
    /// A further use of the skill has been earned.
    Earned,
    /// The hash of what a script has noted.
    Scripted(u32),
}

/// How far back to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub(crate) enum Span {
    Phase,
    Turn,
}

/// It holds handles on cards, and no face but one that all have seen, so a redeal leaves it true.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Deed {
    PhaseBegan,
    /// A card was used or played. The targets are those first named.
    Presented {
        seat: Seat,
        manner: Manner,
        kind: CardKind,
        targets: SeatSet,
        suit: Option<Suit>,
        rank: Option<Rank>,
        serial: Serial,
    },
    /// A use has been resolved. The targets are those that it ended with.
    Finished {
        seat: Seat,
        targets: SeatSet,
    },
    Invoked {
        seat: Seat,
        skill: SkillId,
        targets: SeatSet,
    },
    Noted {
        seat: Seat,
        skill: SkillId,
        note: Note,
    },
    Skipped(Phase),
    /// A use of such a card counted against its limits.
    Counted(EffectId),
    Damaged {
        source: Option<Seat>,
        victim: Seat,
        amount: i16,
        /// The use that dealt it.
        serial: Serial,
    },
    Killed {
        killer: Seat,
        victim: Seat,
    },
    /// A card came into a hand, other than in the first deal.
    Gained {
        seat: Seat,
        card: Card,
        skill: Option<SkillId>,
    },
    Discarded {
        card: Card,
        from: Zone,
    },
}

impl Deed {
    /// The points of damage that `dealer` dealt in it.
    pub(crate) fn damage_by(self, dealer: Seat) -> i16 {
        match self {
            Self::Damaged { source, amount, .. } if source == Some(dealer) => amount,
            _ => 0,
        }
    }
}

impl TurnLog {
    #[inline(always)]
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

    pub(crate) fn within(&self, span: Span) -> &[Entry] {
        match span {
            Span::Phase => self.this_phase(),
            Span::Turn => self.entries(),
        }
    }

    /// Since the latest phase began.
    pub(crate) fn this_phase(&self) -> &[Entry] {
        self.0.rsplit(|entry| matches!(entry.deed, Deed::PhaseBegan)).next().unwrap_or_default()
    }
}

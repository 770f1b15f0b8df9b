//! Handles on cards, and descriptions of where they lie and how they move.

use std::ops::BitOr;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use crate::terms::{EffectId, Face, MoveReason, Placing, SkillId, Slot, Zone};

/// A handle on a physical card. Frames and journals hold these rather than faces,
/// so that a redeal can change what a hidden card is without touching them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card(u16);

impl Card {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

pub(crate) type Cards = SmallVec<[Card; 8]>;

/// For the usual one item or none, this is much quicker than `clone` or `from_slice`.
#[inline(always)]
pub(crate) fn copied<T: Copy, const N: usize>(items: &[T]) -> SmallVec<[T; N]>
where
    [T; N]: smallvec::Array<Item = T>,
{
    match *items {
        [] => SmallVec::new(),
        [only] => SmallVec::from_buf_and_len([only; N], 1),
        _ => SmallVec::from_slice(items),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) face: Face,
    /// Of that face. Both are kept here because every list of options reads them.
    pub(crate) effect: EffectId,
    pub(crate) zone: Zone,
    /// The seats that can tell that this very card is here.
    pub(crate) known_to: SeatSet,
}

/// Some of one character's zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zones(u8);

impl Zones {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const EQUIPMENT: Self = Self(0b1111);
    pub(crate) const HAND: Self = Self(1 << 4);
    pub(crate) const ARMOR: Self = Self::slot(Slot::Armor);
    pub(crate) const HORSES: Self =
        Self(Self::slot(Slot::DefensiveHorse).0 | Self::slot(Slot::OffensiveHorse).0);
    pub(crate) const JUDGEMENT: Self = Self(1 << 5);
    /// "Their cards": hand and equipment.
    pub(crate) const OWNED: Self = Self(0b1_1111);
    /// "Cards in their zones".
    pub(crate) const ALL: Self = Self(0b11_1111);

    pub(crate) const fn slot(slot: Slot) -> Self {
        Self(1 << slot as u8)
    }

    #[inline]
    pub(crate) fn includes(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Zones {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One card's part in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) card: Card,
    pub(crate) from: Zone,
    pub(crate) to: Zone,
    pub(crate) placing: Placing,
    pub(crate) reason: MoveReason,
    pub(crate) by: Option<Seat>,
    /// Who sees it, besides those who can see into either zone.
    pub(crate) shown_to: SeatSet,
    /// Once it has been made: it was part of losing a whole hand.
    pub(crate) emptied_hand: bool,
    /// The skill that is moving it.
    pub(crate) skill: Option<SkillId>,
    /// Whose judgement card it has been.
    pub(crate) judged: Option<Seat>,
}

impl Move {
    #[inline(always)]
    pub(crate) fn new(card: Card, from: Zone, to: Zone, reason: MoveReason, by: Option<Seat>) -> Self {
        Self {
            card,
            from,
            to,
            placing: Placing::Top,
            reason,
            by,
            shown_to: SeatSet::EMPTY,
            emptied_hand: false,
            skill: None,
            judged: None,
        }
    }

    /// Whether it comes into this hand, other than in the first deal.
    pub(crate) fn is_gain_of(&self, seat: Seat) -> bool {
        self.to == Zone::Hand(seat) && self.reason != MoveReason::Deal
    }

    /// Whose hand or equipment it leaves.
    pub(crate) fn loser(&self) -> Option<Seat> {
        if let Zone::Hand(seat) | Zone::Equipment(seat) = self.from { Some(seat) } else { None }
    }

    /// From whose hand or equipment it is discarded, by anyone.
    pub(crate) fn discarded_from(&self) -> Option<Seat> {
        self.loser().filter(|_| self.reason == MoveReason::Discard)
    }
}

pub(crate) type Moves = SmallVec<[Move; 2]>;

/// The same moves, with the cards lying this way where they arrive.
pub(crate) fn placed(placing: Placing, mut moves: Moves) -> Moves {
    moves.iter_mut().for_each(|each| each.placing = placing);
    moves
}

//! What a seat's skills listen to and change, as sets of bits, so that all else costs one test.

use crate::terms::EffectId;

/// It is worked out afresh whenever a seat's skills change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Index {
    pub(crate) listens: Timings,
    /// The timings at which they listen to other characters' events too.
    pub(crate) overhears: Timings,
    /// The active ones' modifiers, and those of the dormant that a [`Sorts::supposable`] reading may need.
    pub(crate) modifies: Sorts,
    /// How many of the active ones bring the seat nearer to others by 1, and take it further from them.
    pub(crate) nearer: u8,
    pub(crate) further: u8,
    /// Whether there is more to its distances than those two counts.
    pub(crate) has_varying_distance: bool,
    /// What they can come up with when a card is wanted.
    pub(crate) makes: Effects,
    /// Whether any of them is started by picking it.
    pub(crate) has_picked: bool,
    pub(crate) has_dormant: bool,
    /// Whether an active one, other than a horse, has a modifier.
    pub(crate) has_enablers: bool,
    /// Whether an active one of a general's has a modifier.
    pub(crate) has_continuous: bool,
    /// Whether an active one is for others to use.
    pub(crate) lends: bool,
    pub(crate) foresees_blows: bool,
    pub(crate) foresees_windfalls: bool,
}

/// A set of effects. Those far down the list share bits, so it may seem to hold more than it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects(u32);

impl Effects {
    pub(crate) const ALL: Self = Self(u32::MAX);

    pub(crate) fn only(effect: EffectId) -> Self {
        Self(1 << (effect.index() % u32::BITS as usize))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn might_include(self, effect: EffectId) -> bool {
        self.0 & Self::only(effect).0 != 0
    }
}

/// A moment at which skills can fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing(pub(crate) u8);

#[cfg(test)]
impl Timing {
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timings([u64; 2]);

impl Timings {
    pub(crate) const NONE: Self = Self([0; 2]);

    /// Its word and its bit.
    #[inline(always)]
    fn place(timing: Timing) -> (usize, u64) {
        (usize::from(timing.0 >> 6 & 1), 1 << (timing.0 & 63))
    }

    #[inline(always)]
    pub(crate) fn contains(&self, timing: Timing) -> bool {
        let (word, bit) = Self::place(timing);
        self.0[word] & bit != 0
    }

    pub(crate) fn insert(&mut self, timing: Timing) {
        let (word, bit) = Self::place(timing);
        self.0[word] |= bit;
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

/// Which sorts of modifier are among some, so that a reading which none of them changes costs one test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sorts(u16);

impl Sorts {
    pub(crate) const DISTANCE_TO: Self = Self(1);
    pub(crate) const DISTANCE_FROM: Self = Self(1 << 1);
    pub(crate) const LIMITS: Self = Self(1 << 2);
    pub(crate) const AIM: Self = Self(1 << 3);
    pub(crate) const UNTARGETABLE: Self = Self(1 << 4);
    /// Those that bear on what other characters may do.
    pub(crate) const OVERSEES: Self = Self(1 << 5);
    pub(crate) const FACE: Self = Self(1 << 6);
    pub(crate) const UNARMORED: Self = Self(1 << 7);
    pub(crate) const SILENCED: Self = Self(1 << 8);
    pub(crate) const RANGE: Self = Self(1 << 9);
    pub(crate) const BANS: Self = Self(1 << 10);
    pub(crate) const GRANTS: Self = Self(1 << 11);
    pub(crate) const UNCOUNTED: Self = Self(1 << 12);
    pub(crate) const EXEMPTS: Self = Self(1 << 13);

    /// Those that can be read as if a dormant skill were awake. The others are read off the index itself.
    pub(crate) fn supposable(self) -> Self {
        Self(self.0 & !(Self::UNARMORED.0 | Self::SILENCED.0 | Self::BANS.0 | Self::UNCOUNTED.0))
    }

    #[inline]
    pub(crate) fn includes(self, sort: Self) -> bool {
        self.0 & sort.0 != 0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

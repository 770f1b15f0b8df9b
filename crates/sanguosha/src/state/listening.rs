//! What a seat's skills listen to and change, as sets of bits, so that all else costs one test.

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
pub(crate) struct Timings(u128);

impl Timings {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) fn contains(self, timing: Timing) -> bool {
        self.0 >> timing.0 & 1 != 0
    }

    pub(crate) fn insert(&mut self, timing: Timing) {
        self.0 |= 1 << timing.0;
    }
}

impl FromIterator<Self> for Timings {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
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
}

impl FromIterator<Self> for Sorts {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

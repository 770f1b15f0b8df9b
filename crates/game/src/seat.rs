//! Places at the table, and who is looking.

use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// A place at the table. Seats are in turn order and print as `P1`, `P2` and so on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("no table has such a seat")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl Seat {
    /// The most seats that any table has.
    pub const LIMIT: usize = 16;
    /// The seat that starts the game.
    pub const FIRST: Self = Self(0);

    /// The seat with this zero-based index, if a table can be that large.
    #[inline]
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::LIMIT).then_some(Self(index as u8))
    }

    /// Counted from zero.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Counted from one, as players count.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "P{}", self.number())
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeatSet(u16);

impl SeatSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    /// The seats of a table of this size.
    #[inline]
    pub fn table(seats: usize) -> Self {
        Self(((1_u32 << seats.min(Seat::LIMIT)) - 1) as u16)
    }

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        u32::from(self.0) & (1 << seat.0) != 0
    }

    #[inline]
    pub fn with(self, seat: Seat) -> Self {
        self.union(Self::only(seat))
    }

    #[inline]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn len(self) -> usize {
        // Not every x86-64 processor counts bits by itself, so `count_ones` would be a long sum.
        const ONES: [u8; 256] = {
            let (mut ones, mut byte) = ([0; 256], 0);
            while byte < 256 {
                ones[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            ones
        };
        let [low, high] = self.0.to_le_bytes();
        usize::from(ONES[usize::from(low)] + ONES[usize::from(high)])
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members sit from the earlier of two seats up to the later, which is not counted.
    #[inline]
    pub fn count_between(self, one: Seat, other: Seat) -> usize {
        Self(self.0 & (1_u16 << one.0).abs_diff(1 << other.0)).len()
    }

    /// The members in seat order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut left = u32::from(self.0);
        std::iter::from_fn(move || {
            let seat = Seat(NonZeroU32::new(left)?.trailing_zeros() as u8);
            left &= left - 1;
            Some(seat)
        })
    }

    /// The members once round the table, beginning with `first` or the next one after it.
    #[inline]
    pub fn starting_at(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        let mut left = self.0.rotate_right(first.0.into());
        std::iter::from_fn(move || {
            let offset = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some(Seat((first.0 + offset) % Seat::LIMIT as u8))
        })
    }

    /// The members that are left at `seat` of one round of the table from `first`, `seat` included.
    #[inline]
    pub fn left_at(self, seat: Seat, first: Seat) -> Self {
        let passed = seat.0.wrapping_sub(first.0) % Seat::LIMIT as u8;
        Self(self.0 & (u16::MAX << passed).rotate_left(first.0.into()))
    }

    /// The members once round the table, ending with `last` if it is one.
    #[inline]
    pub fn after(self, last: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.starting_at(Seat((last.0 + 1) % Seat::LIMIT as u8))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Somebody who is shown a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Viewer {
    Seat(Seat),
    /// Sees what is public.
    Spectator,
    /// Sees every seat's secrets, as anyone may once the game is over.
    Omniscient,
}

impl Viewer {
    /// Whether this viewer may know a secret that is shared by `seats`.
    /// [`SeatSet::ALL`] stands for public knowledge.
    #[inline]
    pub fn is_among(self, seats: SeatSet) -> bool {
        match self {
            Self::Seat(seat) => seats.contains(seat),
            Self::Spectator => seats == SeatSet::ALL,
            Self::Omniscient => true,
        }
    }

    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator | Self::Omniscient => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(seats: impl Iterator<Item = Seat>) -> Vec<usize> {
        seats.map(Seat::number).collect()
    }

    #[test]
    fn going_round_wraps_and_leaves_out_absent_seats() {
        let set = SeatSet::table(5).without(Seat(3));
        assert_eq!(numbers(set.starting_at(Seat(2))), [3, 5, 1, 2]);
        assert_eq!(numbers(set.starting_at(Seat(3))), [5, 1, 2, 3]);
        assert_eq!(numbers(set.after(Seat(4))), [1, 2, 3, 5]);
        assert_eq!(numbers(set.left_at(Seat(4), Seat(2)).iter()), [1, 2, 5]);
        assert_eq!(numbers(set.left_at(Seat(1), Seat(2)).iter()), [2]);
        assert_eq!(set.count_between(Seat(4), Seat(0)), 3);
        assert_eq!(set.count_between(Seat(1), Seat(2)), 1);
    }

    #[test]
    fn a_spectator_is_not_let_into_a_secret_that_every_seat_shares() {
        assert!(!Viewer::Spectator.is_among(SeatSet::table(8)));
        assert!(Viewer::Spectator.is_among(SeatSet::ALL));
    }
}

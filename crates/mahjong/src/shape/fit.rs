//! How many of one suit's tiles fit into so many sets and a pair. Each answer is worked out once and kept.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::tiles::COPIES;

const MOST_TILES: usize = 14;
const MOST_SETS: usize = 4;

/// Four bits for each number of sets, without a pair and then with one; then two more for [`Fit::gaps`].
#[derive(Clone, Copy, Default)]
pub(super) struct Fit(u64);

/// More wild tiles than any hand has.
const HOPELESS: u8 = 15;

/// The tiles that a set can have at its lowest rank and at the two above, if the rest of it is yet to come.
const PARTS_OF_SETS: [[u8; 3]; 6] = [[1, 0, 0], [2, 0, 0], [3, 0, 0], [1, 1, 0], [1, 0, 1], [1, 1, 1]];

/// Numbers every holding of one suit, with no gaps: a holding's number is the sum of an offset for each rank.
struct Memo {
    /// By rank, by the tiles of lower ranks, and by the copies of this one.
    offsets: [[[u32; COPIES as usize + 1]; MOST_TILES + 1]; 9],
    /// Zero until it is worked out. There are 405,350.
    fits: Vec<AtomicU64>,
}

static MEMO: LazyLock<Memo> = LazyLock::new(|| {
    let mut offsets = [[[0; COPIES as usize + 1]; MOST_TILES + 1]; 9];
    // How many ways the ranks above can go, after so many tiles.
    let mut ways = [1; MOST_TILES + 1];
    for rank in (0..9).rev() {
        ways = std::array::from_fn(|before| {
            let mut sum = 0;
            for (offset, more) in offsets[rank][before].iter_mut().zip(&ways[before..]) {
                (*offset, sum) = (sum, sum + more);
            }
            sum
        });
    }
    Memo { offsets, fits: (0..ways[0]).map(|_| AtomicU64::new(0)).collect() }
});

impl Memo {
    fn slot(&self, ranks: [u8; 9]) -> Option<&AtomicU64> {
        let (mut number, mut before) = (0, 0);
        for (offsets, copies) in self.offsets.iter().zip(ranks.map(usize::from)) {
            number += offsets.get(before)?.get(copies)?;
            before += copies;
        }
        self.fits.get(number as usize).filter(|_| before <= MOST_TILES)
    }
}

impl Fit {
    /// Nothing fits of a holding that no hand could have.
    pub(super) fn of(ranks: [u8; 9]) -> Self {
        let Some(slot) = MEMO.slot(ranks) else { return Self::packed(Default::default(), u8::MAX) };
        match slot.load(Ordering::Relaxed) {
            0 => {
                let fit = Self::work_out(ranks);
                slot.store(fit.0, Ordering::Relaxed);
                fit
            }
            known => Self(known),
        }
    }

    /// The lowest tile is left over, or is the lowest of a set, or is in the pair.
    #[cold]
    fn work_out(ranks: [u8; 9]) -> Self {
        let mut kept = [[0; MOST_SETS + 1]; 2];
        let Some(lowest) = ranks.iter().position(|&copies| copies > 0) else { return Self::packed(kept, 0) };
        for part in PARTS_OF_SETS {
            let mut rest = ranks;
            let is_held = (0..3).filter(|&step| part[step] > 0).all(|step| {
                rest.get_mut(lowest + step)
                    .and_then(|it| it.checked_sub(part[step]).map(|left| *it = left))
                    .is_some()
            });
            if !is_held {
                continue;
            }
            let (rest, size) = (Self::of(rest), part.iter().sum::<u8>());
            let could_pair = part[0] == size && size <= 2;
            for (pair, row) in [false, true].into_iter().zip(&mut kept) {
                for (sets, best) in row.iter_mut().enumerate() {
                    let in_a_set = sets.checked_sub(1).map_or(0, |fewer| size + rest.kept(fewer, pair));
                    let in_the_pair = if pair && could_pair { size + rest.kept(sets, false) } else { 0 };
                    *best = (*best).max(rest.kept(sets, pair)).max(in_a_set).max(in_the_pair);
                }
            }
        }
        Self::packed(kept, ranks.iter().sum())
    }

    fn packed(kept: [[u8; MOST_SETS + 1]; 2], tiles: u8) -> Self {
        let gaps = [0, 1].map(|pairs| {
            let sets = kept[usize::from(pairs)].iter().position(|&kept| kept == tiles);
            sets.map_or(HOPELESS, |sets| 3 * sets as u8 + 2 * pairs - tiles)
        });
        Self(kept.as_flattened().iter().chain(&gaps).rev().fold(0, |bits, &it| bits << 4 | u64::from(it)))
    }

    fn nibble(self, at: usize) -> u8 {
        (self.0 >> (4 * at)) as u8 & 0xf
    }

    /// The most of its tiles that can go towards this many sets, and a pair or none.
    pub(super) fn kept(self, sets: usize, pair: bool) -> u8 {
        self.nibble(sets + usize::from(pair) * (MOST_SETS + 1))
    }

    /// The fewest tiles to add so that every one of its own is in a set, or in the pair.
    pub(super) fn gaps(self, pair: bool) -> u8 {
        self.nibble(2 * (MOST_SETS + 1) + usize::from(pair))
    }
}

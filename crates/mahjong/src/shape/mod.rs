//! What concealed tiles make, and how far they are from it.

mod fit;
#[cfg(test)]
mod tests;

use fit::Fit;

use crate::tiles::COPIES;
use crate::{Suit, Tile, Tiles};

const WHOLE_HAND: u8 = 14;

/// Concealed tiles, with the wild ones set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) natural: Tiles,
    pub(crate) wilds: u8,
}

/// Whether these suit tiles, with this many wild ones, are sets and a pair or else seven pairs.
pub fn is_complete(tiles: &Tiles, wilds: u8) -> bool {
    Hand { natural: *tiles, wilds }.is_complete()
}

/// The tiles that would complete these, but for any of which they hold all four.
pub fn waits(tiles: &Tiles) -> Tiles {
    Tile::suited().filter(|&tile| tiles.count(tile) < COPIES && is_complete(&tiles.with(tile), 0)).collect()
}

impl Hand {
    pub(crate) fn with(self, tile: Tile) -> Self {
        Self { natural: self.natural.with(tile), ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.natural.len() + usize::from(self.wilds)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.is_sets() || self.is_seven_pairs()
    }

    fn is_sets(&self) -> bool {
        let fits = Suit::ALL.map(|suit| Fit::of(self.natural.ranks(suit)));
        let gaps: u8 = fits.iter().map(|fit| fit.gaps(false)).sum();
        fits.iter().any(|fit| gaps - fit.gaps(false) + fit.gaps(true) <= self.wilds)
            && self.len() % 3 == 2
            && self.len() <= WHOLE_HAND.into()
            && Suit::ALL.map(|suit| self.natural.count_suit(suit)).iter().sum::<u8>()
                == self.natural.len() as u8
    }

    pub(crate) fn is_seven_pairs(&self) -> bool {
        self.len() == WHOLE_HAND.into() && self.lacks_for_pairs() == 0
    }

    pub(crate) fn is_triplets(&self) -> bool {
        self.len() % 3 == 2 && self.lacks_for_triplets(self.len() / 3) == 0
    }

    /// Whether it is complete with a run among its sets.
    pub(crate) fn has_a_run(&self) -> bool {
        let without_run = |low: Tile| {
            let mut rest = *self;
            for tile in [low, low.shifted(1)?, low.shifted(2)?] {
                match rest.natural.count(tile) {
                    0 => rest.wilds = rest.wilds.checked_sub(1)?,
                    _ => rest.natural.remove(tile, 1),
                }
            }
            Some(rest)
        };
        Tile::suited().filter_map(without_run).any(|rest| rest.is_sets())
    }

    /// How many tiles must come before it has this many sets, at most four, and a pair. A ready hand lacks one.
    pub(crate) fn lacks_for_sets(&self, sets: usize) -> u8 {
        let [a, b, c] = Suit::ALL.map(|suit| Fit::of(self.natural.ranks(suit)));
        let mut best = 0;
        for in_a in 0..=sets {
            for in_b in 0..=sets - in_a {
                let shares = [(a, in_a), (b, in_b), (c, sets - in_a - in_b)];
                let [x, y, z] = shares.map(|(fit, sets)| fit.kept(sets, false));
                let [xp, yp, zp] = shares.map(|(fit, sets)| fit.kept(sets, true));
                best = best.max(xp + y + z).max(x + yp + z).max(x + y + zp);
            }
        }
        (3 * sets as u8 + 2).saturating_sub(best + self.wilds)
    }

    pub(crate) fn lacks_for_pairs(&self) -> u8 {
        let pairs = Tile::suited().map(|tile| self.natural.count(tile) / 2).sum::<u8>().min(7);
        let singles: u8 = Tile::suited().map(|tile| self.natural.count(tile) % 2).sum();
        WHOLE_HAND.saturating_sub(2 * pairs + singles.min(7 - pairs) + self.wilds)
    }

    pub(crate) fn lacks_for_triplets(&self, sets: usize) -> u8 {
        // How many groups there are of one, two and three. A fourth copy starts another.
        let mut groups = [0; 4];
        for copies in Tile::suited().map(|tile| usize::from(self.natural.count(tile))) {
            groups[3] += copies / 3;
            groups[copies % 3] += 1;
        }
        let largest_first = (1..=3).rev().flat_map(|size| std::iter::repeat_n(size as u8, groups[size]));
        let places = std::iter::repeat_n(3, sets).chain([2]);
        let kept: u8 = largest_first.zip(places).map(|(size, room)| size.min(room)).sum();
        (3 * sets as u8 + 2).saturating_sub(kept + self.wilds)
    }
}

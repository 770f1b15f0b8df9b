//! Randomness that comes out the same on every platform.

use std::fmt;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Decides every shuffle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// An unrelated seed for the `stream`-th other user of chance, such as a bot.
    /// Knowing it tells nothing about this one.
    pub fn derive(self, stream: u64) -> Self {
        let mut generator = ChaCha12Rng::from_seed(self.0);
        generator.set_stream(stream.wrapping_add(1));
        Chance(generator).seed()
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

/// A seeded generator.
#[derive(Clone, PartialEq)]
pub struct Chance(ChaCha12Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha12Rng::from_seed(seed.0))
    }

    /// All that decides what it gives from here on: its key, and how far it has come.
    pub fn state(&self) -> ([u8; 32], u64) {
        (self.0.get_seed(), self.0.get_word_pos() as u64)
    }

    pub fn from_state((key, drawn): ([u8; 32], u64)) -> Self {
        let mut generator = ChaCha12Rng::from_seed(key);
        generator.set_word_pos(drawn.into());
        Self(generator)
    }

    /// A uniform number in `0..bound`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).unwrap_or(u32::MAX).max(1);
        loop {
            let draw = self.0.next_u32();
            // The first test nearly always settles it, with no division.
            if draw < u32::MAX - bound || draw < u32::MAX - u32::MAX % bound {
                return (draw % bound) as usize;
            }
        }
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}

/// Leaves the state out, so that a dump does not give away the deck.
impl fmt::Debug for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Chance")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_three_is_about_equally_likely() {
        let mut chance = Chance::new(1.into());
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            chance.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|n| (900..1100).contains(n)), "{counts:?}");
    }

    #[test]
    fn a_derived_seed_is_not_the_games_own_output() {
        let seed = Seed::from(7);
        assert_ne!(seed.derive(0), Chance::new(seed).seed());
        assert_ne!(seed.derive(0), seed.derive(1));
    }
}

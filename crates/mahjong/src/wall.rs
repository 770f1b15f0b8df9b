//! The wall and the dice, for a table to draw. Both are worked out from what everybody sees.

use std::ops::Range;

use taoyuan_game::{Chance, Seed};

use crate::View;

impl View {
    /// How many tiles the wall had before the deal.
    pub fn wall_size(&self) -> u8 {
        self.rules.set().len() as u8
    }

    /// The places at which tiles still stand, counted from the front of the whole wall. The deal and each turn's draw
    /// take from its start, and replacements for kongs and flowers from its end.
    pub fn wall_standing(&self) -> Range<u8> {
        let replaced = self
            .seats()
            .map(|(_, it)| it.flowers.len() + it.melds.iter().filter(|it| it.kong.is_some()).count());
        let from_back = replaced.sum::<usize>().saturating_sub(self.awaits_replacement.into());
        let end = usize::from(self.wall_size()).saturating_sub(from_back) as u8;
        end.saturating_sub(self.wall)..end
    }

    /// Two dice, from 1 to 6, that are the same all round for all who give one number for their `table`. They decide nothing.
    pub fn dice(&self, table: u64) -> [u8; 2] {
        let opening_scores = self.seats().map(|(seat, it)| it.score.wrapping_sub(self.gain(seat)) as u64);
        let facts = opening_scores.chain([self.dealer.index() as u64, table]);
        let mut chance = Chance::new(facts.fold(Seed::from(u64::from(self.round)), Seed::derive));
        [(); 2].map(|()| 1 + chance.below(6) as u8)
    }
}

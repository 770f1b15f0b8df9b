//! Judges tiles by their neighbours.

use super::course::Judge;
use crate::scoring::Holding;
use crate::{Kong, Tile, Tiles};

pub(super) struct Easy;

/// Zero for a lone tile.
pub(super) fn company(held: Tiles, tile: Tile) -> u16 {
    let has = |ranks| u16::from(tile.shifted(ranks).is_some_and(|it| held.count(it) > 0));
    3 * u16::from(held.count(tile).saturating_sub(1).min(2)) + 2 * (has(-1) + has(1)) + has(-2) + has(2)
}

/// Zero for a 1 or a 9, which the fewest runs take.
pub(super) fn centrality(tile: Tile) -> u16 {
    (tile.rank() - 1).min(9 - tile.rank()).min(2).into()
}

impl Judge for Easy {
    fn worth(&self, holding: Holding) -> f32 {
        let held = holding.hand.natural;
        // A tile in a set needs no more company than that.
        held.iter().map(|tile| f32::from(8 * company(held, tile).min(4) + centrality(tile))).sum()
    }

    fn eagerness(&self, kong: Option<Kong>) -> f32 {
        if kong.is_some() { 2000.0 } else { 1000.0 }
    }
}

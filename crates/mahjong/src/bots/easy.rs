//! Judges tiles by their neighbours. Every level picks its swap and its void suit this way.

use super::{Judge, swappable};
use crate::asking::SWAPPED;
use crate::scoring::Holding;
use crate::{Kong, Suit, Tile, Tiles};

pub(super) struct Easy;

/// Zero for a lone tile.
fn company(held: Tiles, tile: Tile) -> u16 {
    let has = |ranks| u16::from(tile.shifted(ranks).is_some_and(|it| held.count(it) > 0));
    3 * u16::from(held.count(tile).saturating_sub(1).min(2)) + 2 * (has(-1) + has(1)) + has(-2) + has(2)
}

/// Zero for a 1 or a 9, which the fewest runs take.
pub(super) fn centrality(tile: Tile) -> u16 {
    (tile.rank() - 1).min(9 - tile.rank()).min(2).into()
}

pub(super) fn weakest(held: Tiles, suits: impl Iterator<Item = Suit>) -> Suit {
    let strength =
        |suit| held.iter().filter(|it| it.suit() == Some(suit)).map(|it| 8 + company(held, it)).sum::<u16>();
    suits.min_by_key(|&suit| strength(suit)).unwrap_or(Suit::Characters)
}

pub(super) fn three_to_swap(held: Tiles) -> Tiles {
    let suit = Some(weakest(held, swappable(held)));
    let mut tiles: Vec<Tile> = held.iter().filter(|tile| tile.suit() == suit).collect();
    tiles.sort_by_key(|&tile| company(held, tile));
    tiles.into_iter().take(SWAPPED).collect()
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

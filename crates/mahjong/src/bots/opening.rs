//! The swap and the void suit, as every level picks them and as they are suggested to a player.

use super::easy::company;
use super::swappable;
use crate::asking::SWAPPED;
use crate::{Rules, Suit, Tile, Tiles};

fn weakest_first(held: Tiles, suits: impl Iterator<Item = Suit>) -> impl Iterator<Item = Suit> {
    let strength =
        |suit| held.iter().filter(|it| it.suit() == Some(suit)).map(|it| 8 + company(held, it)).sum::<u16>();
    let mut suits = Vec::from_iter(suits);
    suits.sort_by_key(|&suit| strength(suit));
    suits.into_iter()
}

/// The three loneliest tiles of each suit that has three, from the weakest suit to the strongest.
pub(super) fn swaps(held: Tiles) -> impl Iterator<Item = [Tile; SWAPPED]> {
    weakest_first(held, swappable(held)).filter_map(move |suit| {
        let mut tiles: Vec<Tile> = held.iter().filter(|tile| tile.suit() == Some(suit)).collect();
        tiles.sort_by_key(|&tile| company(held, tile));
        tiles.first_chunk().copied()
    })
}

/// The suits, from the weakest to the strongest.
pub(super) fn voids(held: Tiles) -> impl Iterator<Item = Suit> {
    weakest_first(held, Suit::ALL.into_iter())
}

/// The three loneliest tiles of the weakest suit that has three. Every dealt hand has such a suit.
pub fn suggest_swap(rules: &Rules, hand: Tiles) -> Option<[Tile; SWAPPED]> {
    swaps(rules.hand(hand).natural).next()
}

/// The suit with the fewest and loneliest tiles.
pub fn suggest_void(rules: &Rules, hand: Tiles) -> Suit {
    voids(rules.hand(hand).natural).next().unwrap_or(Suit::Characters)
}

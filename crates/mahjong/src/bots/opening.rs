//! The swap and the void suit, as every level picks them and as they are suggested to a player.

use super::easy::company;
use super::swappable;
use crate::asking::SWAPPED;
use crate::{Rules, Suit, Tile, Tiles};

fn weakest(held: Tiles, suits: impl Iterator<Item = Suit>) -> Option<Suit> {
    let strength =
        |suit| held.iter().filter(|it| it.suit() == Some(suit)).map(|it| 8 + company(held, it)).sum::<u16>();
    suits.min_by_key(|&suit| strength(suit))
}

/// The three loneliest tiles of the weakest suit that has three. Every dealt hand has such a suit.
pub fn suggest_swap(rules: &Rules, hand: Tiles) -> Option<[Tile; SWAPPED]> {
    let held = rules.hand(hand).natural;
    let suit = weakest(held, swappable(held))?;
    let mut tiles: Vec<Tile> = held.iter().filter(|tile| tile.suit() == Some(suit)).collect();
    tiles.sort_by_key(|&tile| company(held, tile));
    tiles.first_chunk().copied()
}

/// The suit with the fewest and loneliest tiles.
pub fn suggest_void(rules: &Rules, hand: Tiles) -> Suit {
    weakest(rules.hand(hand).natural, Suit::ALL.into_iter()).unwrap_or(Suit::Characters)
}

//! The things that a hand could become, how far it is from each, and what each would score.

use crate::scoring::{Holding, Reading};
use crate::shape::Hand;
use crate::{Suit, Tile, Tiles};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) reading: Reading,
    /// For a hand of one suit.
    pub(super) suit: Option<Suit>,
}

/// The tiles that can go towards a win.
pub(super) fn usable(holding: Holding) -> Hand {
    let natural = holding.hand.natural;
    Hand { natural: holding.void.map_or(natural, |suit| natural.without_suit(suit)), ..holding.hand }
}

impl Plan {
    pub(super) const PLAIN: Self = Self { reading: Reading::Runs, suit: None };

    /// Those that the melds and the void suit leave open.
    pub(super) fn open_to(holding: Holding) -> impl Iterator<Item = Self> {
        let is_open = move |&suit: &Suit| {
            Some(suit) != holding.void && holding.melds.iter().all(|it| it.tile.suit() == Some(suit))
        };
        let suits = [None].into_iter().chain(Suit::ALL.into_iter().filter(is_open).map(Some));
        suits
            .flat_map(|suit| {
                [Reading::Runs, Reading::Triplets, Reading::Pairs].map(|reading| Self { reading, suit })
            })
            .filter(move |plan| plan.reading != Reading::Pairs || holding.melds.is_empty())
    }

    fn takes(self, holding: Holding, suit: Suit) -> bool {
        Some(suit) != holding.void && self.suit.is_none_or(|it| it == suit)
    }

    /// The tiles that can go towards it.
    pub(super) fn keeps(self, holding: Holding) -> Hand {
        let others = Suit::ALL.into_iter().filter(|&suit| !self.takes(holding, suit));
        Hand { natural: others.fold(holding.hand.natural, Tiles::without_suit), ..holding.hand }
    }

    /// How many tiles must come to those that it [keeps](Self::keeps). A ready hand lacks one.
    pub(super) fn lacks(self, holding: Holding, kept: &Hand) -> usize {
        let sets = 4 - holding.melds.len();
        usize::from(match self.reading {
            Reading::Runs => kept.lacks_for_sets(sets),
            Reading::Triplets => kept.lacks_for_triplets(sets),
            Reading::Pairs => kept.lacks_for_pairs(),
        })
    }

    /// How many tiles a whole holding [lacks](Self::lacks).
    pub(super) fn distance(self, holding: Holding) -> usize {
        self.lacks(holding, &self.keeps(holding))
    }

    /// The kinds of unseen tile that would bring them nearer.
    pub(super) fn useful(self, holding: Holding, kept: Hand, unseen: &Tiles) -> impl Iterator<Item = Tile> {
        let lacks = self.lacks(holding, &kept).max(1);
        unseen.kinds().filter(move |&tile| {
            holding.rules.suit(tile).is_some_and(|suit| self.takes(holding, suit))
                && self.lacks(holding, &kept.with(tile)) < lacks
        })
    }

    /// For the hand alone, however its last tile comes.
    pub(super) fn multiplier(self, holding: Holding) -> u16 {
        // A hand with only one suit so far is not bound to end with one, unless that is the plan.
        let stranger = Suit::ALL.into_iter().filter(|_| self.suit.is_none()).flat_map(Suit::tiles);
        let stranger = stranger.filter(|&tile| tile.rank() == 5 && holding.owned().count(tile) == 0);
        Holding { hand: stranger.fold(self.keeps(holding), Hand::with), ..holding }
            .multiplier(self.reading, None)
    }
}

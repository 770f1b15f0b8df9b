//! What each discard can be expected to cost, from what lies on the table.

use taoyuan_game::Seat;

use crate::game::Rival;
use crate::scoring::{Holding, Reading};
use crate::shape::Hand;
use crate::{Rules, Sight, Tile, Tiles};

/// How many kinds of tile a ready hand waits for, on average.
const WAITS: f32 = 1.9;

pub(super) struct Danger {
    threats: Vec<Threat>,
    /// What the average tile in the hand costs.
    usual: f32,
}

/// The danger from one rival.
pub(super) struct Threat {
    pub(super) seat: Seat,
    /// The chance that it is ready.
    pub(super) readiness: f32,
    /// In base scores, for the tiles in the hand.
    costs: [f32; Tile::KINDS],
}

impl Threat {
    fn new(sight: Sight, rival: &Rival, unseen: &Tiles) -> Self {
        let (Holding { rules, hand, .. }, mut costs) = (sight.holding(), [0.0; Tile::KINDS]);
        let ways = Vec::from_iter(Tile::suited().map(|tile| ways_to_wait(rules, rival, unseen, tile)));
        let readiness = readiness(rival);
        let share = readiness * WAITS / ways.iter().sum::<f32>().max(1.0);
        for (tile, ways) in Tile::suited().zip(ways).filter(|&(tile, _)| hand.natural.count(tile) > 0) {
            costs[tile.index()] = match rival.wins.iter().rfind(|win| win.tile == tile) {
                // A locked hand still waits for whatever it has won on.
                Some(win) => f32::from(win.score.multiplier),
                None => share * ways * passed(sight, tile) * price(rules, rival, tile),
            };
        }
        Self { seat: rival.seat, readiness, costs }
    }

    pub(super) fn cost(&self, tile: Tile) -> f32 {
        self.costs[tile.index()]
    }
}

impl Danger {
    pub(super) fn new(sight: Sight, unseen: &Tiles) -> Self {
        let threats = sight.rivals().map(|rival| Threat::new(sight, &rival, unseen)).collect();
        let (danger, held) = (Self { threats, usual: 0.0 }, sight.holding().hand.natural);
        // Some tile must go in any case, with a pung or without.
        let usual = held.iter().map(|tile| danger.of(tile)).sum::<f32>() / held.len().max(1) as f32;
        Self { usual, ..danger }
    }

    /// In base scores, beyond that of the average tile in the hand.
    pub(super) fn of(&self, tile: Tile) -> f32 {
        self.threats.iter().map(|threat| threat.cost(tile)).sum::<f32>() - self.usual
    }

    pub(super) fn threats(&self) -> &[Threat] {
        &self.threats
    }
}

/// Whoever was ready for a tile when it was last discarded would have won on it.
fn passed(sight: Sight, tile: Tile) -> f32 {
    let turns_ago = sight.rivers().filter_map(|river| river.iter().rev().position(|&it| it == tile)).min();
    turns_ago.map_or(1.0, |turns| (0.12 + 0.25 * turns as f32).min(1.0))
}

/// The chance that a rival is ready.
pub(super) fn readiness(rival: &Rival) -> f32 {
    if !rival.wins.is_empty() {
        return 1.0;
    }
    let is_clearing = rival.void.is_some() && rival.discards.iter().all(|tile| tile.suit() == rival.void);
    let progress = 0.09 * rival.discards.len() as f32 + 0.17 * rival.melds.len() as f32 - 0.08;
    progress.clamp(0.0, 0.95) * if is_clearing { 0.3 } else { 1.0 }
}

/// In proportion to how many holdings of unseen tiles would wait for this one.
fn ways_to_wait(rules: &Rules, rival: &Rival, unseen: &Tiles, tile: Tile) -> f32 {
    if rules.suit(tile).is_none_or(|suit| Some(suit) == rival.void) {
        return 0.0;
    }
    let left = |ranks| tile.shifted(ranks).map_or(0.0, |it| f32::from(unseen.count(it)));
    let discarded = |ranks| tile.shifted(ranks).is_some_and(|it| rival.discards.contains(&it));
    // Players keep runs that are open at both ends, and would have won on the other end.
    let open_run = |side: i8| left(side) * left(2 * side) * if discarded(3 * side) { 0.5 } else { 2.0 };
    let runs = if rival.melds.len() < 4 { open_run(-1) + open_run(1) + left(-1) * left(1) } else { 0.0 };
    (runs + left(0) * left(0) * 2.0) * if discarded(0) { 0.15 } else { 1.0 }
}

/// The likely multiplier. Melds of one suit, with none of it thrown away of late, look like a hand of one suit.
fn price(rules: &Rules, rival: &Rival, tile: Tile) -> f32 {
    let multiplier = |natural: Tiles, reading| {
        let holding = Holding { rules, hand: Hand { natural, wilds: 0 }, melds: rival.melds, void: None };
        f32::from(holding.multiplier(reading, None))
    };
    let melds = rival.melds.len() as f32;
    let either_way = |natural| {
        let triplets = (melds * melds / 14.0).min(1.0);
        triplets * multiplier(natural, Reading::Triplets)
            + (1.0 - triplets) * multiplier(natural, Reading::Runs)
    };
    let keeps_suit = rival.discards.iter().rev().take(5).all(|it| it.suit() != tile.suit());
    let pure = if keeps_suit { 0.1 + 0.2 * melds } else { 0.03 * melds };
    let mixed = Tile::suited().filter(|it| it.rank() == 1).collect();
    pure * either_way(Tiles::default().with(tile)) + (1.0 - pure) * either_way(mixed)
}

//! Computer players. Each has only its seat's [`Sight`], and takes any win that it is offered.

mod course;
mod danger;
mod easy;
mod forecast;
mod hard;
mod hint;
mod motive;
mod normal;
mod opening;
mod plan;
mod review;
mod stakes;
#[cfg(test)]
mod tests;

use taoyuan_game::{Bot, Chance, Seat, Seed, Thought};

use course::decide;
pub use motive::Motive;
pub use opening::{suggest_swap, suggest_void};
pub use review::Critic;

use crate::asking::SWAPPED;
use crate::{Answer, Event, Mahjong, Prompt, Sight, Suit, Tile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Gives any legal answer.
    Random,
    /// Discards lone tiles, and claims whatever it can.
    Easy,
    /// Weighs speed, score and danger by rules of thumb.
    Normal,
    /// Works out the points that it can expect, and what they would do for its place in the match.
    Hard,
}

impl Strength {
    /// The bot for one seat of the match whose seed is `seed`. Its generator is its own.
    pub fn bot(self, seat: Seat, seed: Seed) -> Box<dyn Bot<Mahjong>> {
        Box::new(Player(self, Chance::new(seed.derive(seat.index() as u64))))
    }
}

struct Player(Strength, Chance);

impl Bot<Mahjong> for Player {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        match self.0 {
            Strength::Random => random_answer(sight, &mut self.1),
            Strength::Easy => decide(sight, &easy::Easy),
            Strength::Normal => decide(sight, &normal::Normal::new(sight)),
            Strength::Hard => decide(sight, &hard::Hard::new(sight)),
        }
    }

    /// Every level gives `hard`'s advice, which takes too little time to be worth putting off.
    fn ponder(&mut self, sight: Sight<'_>) -> Option<Thought<Mahjong>> {
        let advice = hint::advise(sight)?;
        Some(Box::new(move || advice))
    }
}

pub(crate) fn random_answer(sight: Sight, chance: &mut Chance) -> Answer {
    if sight.prompt() != Some(Prompt::Swap) {
        return chance.choose(&sight.legal_answers()).copied().unwrap_or(Answer::Pass);
    }
    let held = sight.holding().hand.natural;
    let suit = chance.choose(&Vec::from_iter(swappable(held))).copied();
    let mut tiles: Vec<Tile> = held.iter().filter(|tile| tile.suit() == suit).collect();
    chance.shuffle(&mut tiles);
    Answer::Swap(tiles.into_iter().take(SWAPPED).collect())
}

fn swappable(held: Tiles) -> impl Iterator<Item = Suit> {
    Suit::ALL.into_iter().filter(move |&suit| usize::from(held.count_suit(suit)) >= SWAPPED)
}

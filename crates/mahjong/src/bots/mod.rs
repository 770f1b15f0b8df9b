//! Computer players. Each has only its seat's [`Sight`], and takes any win that it is offered.

mod danger;
mod easy;
mod hard;
mod normal;
mod opening;
mod stakes;
#[cfg(test)]
mod tests;

use taoyuan_game::{Bot, Chance, Seat, Seed};

pub use opening::{suggest_swap, suggest_void};

use crate::asking::SWAPPED;
use crate::scoring::Holding;
use crate::{Answer, Event, Kong, Mahjong, Meld, Prompt, Sight, Suit, Tile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Gives any legal answer.
    Random,
    /// Discards lone tiles, and claims whatever it can.
    Easy,
    /// Plays by the distance to ready, and by the useful tiles that are unseen.
    Normal,
    /// Also weighs what its hand may be worth, and the danger of a discard.
    Hard,
}

impl Strength {
    /// The bot for one seat of the match whose seed is `seed`. Its generator is its own.
    pub fn bot(self, seat: Seat, seed: Seed) -> Box<dyn Bot<Mahjong>> {
        Box::new(Player(self, Chance::new(seed.derive(seat.index() as u64))))
    }
}

struct Player(Strength, Chance);

/// One level's opinions. More is better.
trait Judge {
    /// Of tiles that are one short of a hand.
    fn worth(&self, holding: Holding) -> f32;

    /// What it costs to put this tile on the table.
    fn risk(&self, _tile: Tile) -> f32 {
        0.0
    }

    /// What a meld is worth beyond the hand that it leaves.
    fn eagerness(&self, kong: Option<Kong>) -> f32;
}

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

/// The first of those that are worth most.
fn best<T>(choices: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    choices.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

fn decide(sight: Sight, judge: &impl Judge) -> Answer {
    let (holding, legal) = (sight.holding(), sight.legal_answers());
    let held = holding.hand.natural;
    let offered = match sight.prompt() {
        Some(Prompt::Swap) => {
            return Answer::Swap(suggest_swap(holding.rules, sight.hand()).into_iter().flatten().collect());
        }
        Some(Prompt::Void) => return Answer::Void(suggest_void(holding.rules, sight.hand())),
        _ if legal.contains(&Answer::Win) => return Answer::Win,
        Some(Prompt::Claim(offered)) => Some(offered.tile),
        _ => None,
    };
    let discarding = |holding: Holding, tile| judge.worth(holding.without(tile)) - judge.risk(tile);
    let melding = |tile: Tile, kong: Option<Kong>| {
        let (mut after, melds) = (holding, holding.melds_with(Meld { tile, kong }));
        after.hand.natural.remove(tile, if kong.is_some() { 4 } else { 2 });
        let after = Holding { melds: &melds, ..after };
        let may_discard = |it: &Tile| !after.holds_void() || it.suit() == after.void;
        let worth = match kong {
            Some(_) => Some(judge.worth(after)),
            None => after
                .hand
                .natural
                .kinds()
                .filter(may_discard)
                .map(|it| discarding(after, it))
                .reduce(f32::max),
        };
        worth.unwrap_or(f32::MIN) + judge.eagerness(kong)
    };
    let worth = |answer| match (answer, offered) {
        (Answer::Discard(tile), _) if holding.rules.is_wild(tile) => f32::MIN,
        (Answer::Discard(tile), _) => discarding(holding, tile),
        (Answer::Pung, Some(tile)) => melding(tile, None),
        (Answer::Kong(tile), Some(_)) => melding(tile, Some(Kong::Direct)),
        (Answer::Kong(tile), None) if held.count(tile) == 1 => {
            melding(tile, Some(Kong::Added)) - judge.risk(tile)
        }
        (Answer::Kong(tile), None) => melding(tile, Some(Kong::Concealed)),
        _ => judge.worth(holding),
    };
    best(legal.iter().map(|&answer| (answer, worth(answer)))).map_or(Answer::Pass, |(answer, _)| answer)
}

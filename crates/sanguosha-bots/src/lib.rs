//! Computer players for Sanguosha.
//!
//! A bot gets its seat's [`Sight`](taoyuan_sanguosha::Sight) and its share of the events, and nothing
//! else. Its tactics know cards and skills by their hints, never by name. `docs/bots.md` has the method.

mod advice;
mod belief;
mod evaluation;
mod gists;
mod kingdoms;
mod odds;
mod player;
mod review;
mod search;
mod stance;
mod tactics;
mod worth;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Bot, Chance, Game, Seat, Seed};
use taoyuan_sanguosha::Sanguosha;

pub use evaluation::fit;
pub use review::Reviewer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays any legal move.
    Random,
    /// Saves itself, attacks and keeps its best cards. It knows only its own role and the lord's.
    Easy,
    /// Also infers roles from what players have done, helps its side and uses its skills.
    Normal,
    /// Also looks ahead, in games dealt afresh from what it believes.
    Hard,
}

impl Level {
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["random", "easy", "normal", "hard"][self as usize]
    }

    /// The bot for one seat of `game`, whose seed is `seed`. Its generator is its own.
    pub fn bot(self, game: &Sanguosha, seat: Seat, seed: Seed) -> Box<dyn Bot<Sanguosha>> {
        let chance = Chance::new(seed.derive(seat.index() as u64));
        let belief = matches!(self, Self::Normal | Self::Hard).then(|| belief::Belief::new(game.sight(seat)));
        Box::new(player::Player { level: self, chance, belief })
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| level.id().eq_ignore_ascii_case(id))
            .ok_or("the levels are random, easy, normal and hard")
    }
}

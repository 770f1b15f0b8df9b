//! Computer players for Sanguosha.
//!
//! A bot gets its seat's [`Sight`](taoyuan_sanguosha::Sight) and its share of the events, and nothing
//! else. Its tactics know cards and skills by their purposes, and only learnt weights know names. `docs/bots.md` has the method.

mod advice;
mod belief;
mod evaluation;
mod gists;
mod kingdoms;
mod learning;
mod player;
mod policy;
mod review;
mod search;
mod stance;
mod tactics;
pub mod training;
mod worth;

use std::str::FromStr;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use taoyuan_game::{Bot, Chance, Game, Seat, Seed};
use taoyuan_sanguosha::Sanguosha;

use belief::Belief;
use learning::Wits;

pub use review::Reviewer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays any legal move.
    Random,
    /// Saves itself, attacks and keeps its best cards. It knows only its own role and the lord's.
    Easy,
    /// Also infers roles and hands from what players have done, and chooses as the search has taught it.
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
        self.player(seat, seed, self.belief(game, seat), true)
    }

    /// One for each seat, to play as [`bot`](Self::bot)'s would. They share their belief, which the first keeps.
    pub fn bots(self, game: &Sanguosha, seed: Seed) -> Vec<Box<dyn Bot<Sanguosha>>> {
        let belief = self.belief(game, Seat::FIRST);
        game.seats().iter().map(|seat| self.player(seat, seed, belief.clone(), seat == Seat::FIRST)).collect()
    }

    fn belief(self, game: &Sanguosha, seat: Seat) -> Option<Arc<Mutex<Belief>>> {
        let belief = || Arc::new(Mutex::new(Belief::new(game.sight(seat), Wits::trained())));
        matches!(self, Self::Normal | Self::Hard).then(belief)
    }

    fn player(
        self,
        seat: Seat,
        seed: Seed,
        belief: Option<Arc<Mutex<Belief>>>,
        keeps_it: bool,
    ) -> Box<dyn Bot<Sanguosha>> {
        Box::new(player::Player {
            level: self,
            chance: Chance::new(seed.derive(seat.index() as u64)),
            belief,
            keeps_it,
        })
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

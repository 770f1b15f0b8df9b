//! Each side's chance of winning, from a table with everything face up. It is only ever shown imagined games.

mod features;
mod fitting;
mod network;

use std::sync::LazyLock;

use taoyuan_sanguosha::{Content, Sanguosha};
use taoyuan_table::{Game, Hosted, Seat, Status};

pub use fitting::fit;

use crate::belief::Belief;
use features::{Features, Index, side_of};
use network::{Network, Weights};

static FITTED: LazyLock<(Vec<String>, Network)> =
    LazyLock::new(|| ron::from_str::<Weights>(include_str!("../../data/evaluation.ron")).unwrap_or_default().unpack());

/// The evaluation, for games with one content.
pub(crate) struct Judge(Index);

impl Judge {
    pub(crate) fn new(content: &Content) -> Self {
        Self(Index::new(&FITTED.0, content))
    }

    pub(crate) fn chance_of(&self, seat: Seat, game: &Sanguosha, belief: &Belief) -> f32 {
        let (sight, is_running) = (game.sight(seat), game.status() == Status::Running);
        match sight.role(seat).map(side_of) {
            // Renegades win alone, so one who is dead has lost whatever the other does.
            Some(features::RENEGADE) if is_running && !sight.living().contains(seat) => 0.0,
            Some(side) if is_running => FITTED.1.judge(&Features::of(game, belief, &self.0)).chances[side],
            _ => f32::from(game.winners().contains(seat)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_those_of_todays_features() {
        assert_eq!(FITTED.0, features::names(&Content::load(["all"]).unwrap()), "fit them again: see docs/bots.md");
    }
}

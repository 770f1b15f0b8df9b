//! Each side's chance of winning, from a table with everything face up. It is only ever shown imagined games.

mod features;
mod fitting;
mod network;
mod standings;
mod strength;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Game, Hosted, Seat, Status};
use taoyuan_sanguosha::{Content, Role, Sanguosha};

pub(crate) use fitting::covers;
pub use fitting::fit;

use crate::belief::Belief;
use features::{Features, Index, side_of};
use network::{Network, Weights};
use standings::Standings;

/// `data/evaluation.ron`.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    generals: Standings,
    network: Weights,
}

struct Fitted {
    generals: Standings,
    features: Vec<String>,
    network: Network,
}

static FITTED: LazyLock<Fitted> = LazyLock::new(|| {
    let Stored { generals, network } =
        ron::from_str(include_str!("../../data/evaluation.ron")).unwrap_or_default();
    let (features, network) = network.unpack();
    Fitted { generals, features, network }
});

/// How many thousandths the general with this id adds to the role's chance of winning, if that has been fitted.
pub(crate) fn standing(general: &str, role: Role) -> Option<i32> {
    FITTED.generals.of(general, role)
}

/// The evaluation, for games with one content.
pub(crate) struct Judge(Index);

impl Judge {
    pub(crate) fn new(content: &Content) -> Self {
        Self(Index::new(&FITTED.features, content))
    }

    pub(crate) fn chance_of(&self, seat: Seat, game: &Sanguosha, belief: &Belief) -> f32 {
        let (sight, is_running) = (game.sight(seat), game.status() == Status::Running);
        if is_running && !covers(sight.mode()) {
            return strength::chance_of(seat, game);
        }
        match sight.role(seat).map(side_of) {
            // Renegades win alone, so one who is dead has lost whatever the other does.
            Some(features::RENEGADE) if is_running && !sight.living().contains(seat) => 0.0,
            Some(side) if is_running => {
                FITTED.network.judge(&Features::of(game, belief, &self.0)).chances[side]
            }
            _ => f32::from(game.winners().contains(seat)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_those_of_todays_features() {
        let content = Content::load(["all"]).unwrap();
        let mut todays = features::names(&content);
        // The network never meets the cards that only Kingdom Wars has.
        for kind in content.kinds().filter(|&kind| content.kinds_in_deck().all(|each| each != kind)) {
            todays.retain(|name| name.split(':').nth(1) != Some(&content.kind(kind).id));
        }
        // A skill with no weights of its own is taken for an average one.
        todays.retain(|name| !name.starts_with("skill:") || FITTED.features.contains(name));
        assert_eq!(FITTED.features, todays, "fit them again: see docs/bots.md");
    }
}

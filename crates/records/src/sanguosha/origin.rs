//! How a game began: all that is needed to deal it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_game::{Chance, Game, Seat, Viewer};
use taoyuan_sanguosha::{Content, Offer, Position, Role, Sanguosha, Scenario, Variant};
use taoyuan_text::Aliases;

use crate::{DealError, StoredSeed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GeneralWish {
    /// One of the usual few.
    Dealt,
    Free,
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Deal {
        variant: Variant,
        players: Option<usize>,
        seed: StoredSeed,
        /// The people who were found seats before the deal, each with what they wished for.
        #[serde(default)]
        reserved: Vec<(Option<Role>, GeneralWish)>,
    },
    /// The text of a scenario file.
    Scenario(String),
    Position(Box<Position>),
}

impl Origin {
    /// The game at its first prompt, and the people's seats.
    pub(crate) fn start(&self, content: &Arc<Content>) -> Result<(Sanguosha, Vec<Seat>), DealError> {
        let at_turn = |game: Sanguosha| {
            let turn = game.view(Viewer::Spectator).turn.unwrap_or(Seat::FIRST);
            (game, vec![turn])
        };
        match self {
            Self::Deal { variant, players, seed, reserved } => {
                let (seed, mut setup) = (seed.seed()?, variant.setup(*players)?);
                let mut chance = Chance::new(seed.derive(Seat::LIMIT as u64));
                let mut seats = Vec::new();
                for (role, general) in reserved {
                    let offer = match general {
                        GeneralWish::Dealt => None,
                        GeneralWish::Free => Some(Offer::Free),
                        GeneralWish::Named(id) => Some(Offer::Only(
                            content.find_general(id).ok_or_else(|| DealError::UnknownGeneral(id.clone()))?,
                        )),
                    };
                    seats.push(setup.reserve(*role, offer, &mut chance)?);
                }
                Ok((Sanguosha::new(content.clone(), &setup, seed)?, seats))
            }
            Self::Scenario(text) => {
                let aliases = Aliases::load();
                Ok(at_turn(Scenario::parse(text)?.start_in(content, &|name| aliases.ids(name))?))
            }
            Self::Position(position) => Ok(at_turn(Arc::new(*position.clone()).start(content)?)),
        }
    }
}

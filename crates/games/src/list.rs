//! The games that there are.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_mahjong::{Mahjong, Rules};
use taoyuan_records::{Record, Recorded};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::{Sanguosha, Variant};

use crate::{LocalGame, Playable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
pub enum GameName {
    #[default]
    Sanguosha,
    Mahjong,
}

impl GameName {
    pub const ALL: [Self; 2] = [Self::Sanguosha, Self::Mahjong];

    pub fn id(self) -> &'static str {
        [Sanguosha::ID, Mahjong::ID][self as usize]
    }

    pub fn of(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }
}

/// Something that has a type of its own for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ByGame<S, M> {
    Sanguosha(S),
    Mahjong(M),
}

/// Does the same with what a [`ByGame`] holds, whichever that is: `either!(record, it => it.summary())`.
#[macro_export]
macro_rules! either {
    ($value:expr, $it:pat => $then:expr) => {
        match $value {
            $crate::ByGame::Sanguosha($it) => $then,
            $crate::ByGame::Mahjong($it) => $then,
        }
    };
}

pub type AnyVariant = ByGame<Variant, Arc<Rules>>;
pub type AnyRecord = ByGame<Record<Sanguosha>, Record<Mahjong>>;
pub type AnyLocalGame = ByGame<LocalGame<Sanguosha>, LocalGame<Mahjong>>;

impl<S, M> ByGame<S, M> {
    pub fn game(&self) -> GameName {
        match self {
            Self::Sanguosha(_) => GameName::Sanguosha,
            Self::Mahjong(_) => GameName::Mahjong,
        }
    }
}

impl AnyVariant {
    /// What a room plays, if this version knows its game and all of its options.
    pub fn of_room(options: &RoomOptions) -> Option<Self> {
        match GameName::of(&options.game)? {
            GameName::Sanguosha => Sanguosha::variant_of_room(options).map(Self::Sanguosha),
            GameName::Mahjong => Mahjong::variant_of_room(options).map(Self::Mahjong),
        }
    }

    /// Makes a room play this, at a size that it allows.
    pub fn set_room(&self, options: &mut RoomOptions) {
        match self {
            Self::Sanguosha(variant) => Sanguosha::set_room(variant, options),
            Self::Mahjong(rules) => Mahjong::set_room(rules, options),
        }
    }
}

//! A deal's seed, as it is made and stored.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use taoyuan_game::Seed;

use crate::DealError;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoredSeed {
    Number(u64),
    /// 32 bytes, from a server.
    Hex(String),
}

impl StoredSeed {
    pub(crate) fn seed(&self) -> Result<Seed, DealError> {
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Hex(digits) => {
                <[u8; 32] as hex::FromHex>::from_hex(digits).map(Seed::from).map_err(|_| DealError::Seed)
            }
        }
    }

    /// The seed, if it is one that a player can type.
    pub(crate) fn number(&self) -> Option<u64> {
        if let &Self::Number(number) = self { Some(number) } else { None }
    }
}

/// Short enough to read off the screen and type in again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

//! What a certificate is known by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::InviteError;

/// The first 128 bits of a certificate's SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub(crate) [u8; Self::DIGITS / 2]);

impl Fingerprint {
    pub(super) const DIGITS: usize = 32;

    pub(crate) fn of(certificate: &[u8]) -> Self {
        let digest = crate::digest(&[certificate]);
        Self(std::array::from_fn(|index| digest[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = InviteError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(digits).map(Self).map_err(|_| InviteError::CutOff)
    }
}

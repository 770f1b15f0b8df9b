//! Players, their words, and rooms' codes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The longest nickname, line of chat and password, in characters.
pub const MAX_NAME: usize = 16;
pub const MAX_CHAT: usize = 120;
pub const MAX_PASSWORD: usize = 64;
const MAX_AVATAR: usize = 40;

/// A player's text with nothing in it that could drive a terminal or turn the text around it, and no longer than `limit`.
pub fn plain_text(text: &str, limit: usize) -> String {
    let invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    text.chars()
        .filter(|&c| !invisible(c))
        .skip_while(|c| c.is_whitespace())
        .take(limit)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// How a player shows themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub name: String,
    /// The id of the general whose portrait stands for them.
    pub avatar: Option<String>,
}

impl Persona {
    /// `None` if nothing is left of the name.
    pub(crate) fn made_plain(self) -> Option<Self> {
        let name = plain_text(&self.name, MAX_NAME);
        (!name.is_empty()).then(|| Self { name, avatar: self.avatar.filter(|id| is_avatar(id)) })
    }
}

pub(crate) fn is_avatar(id: &str) -> bool {
    id.len() <= MAX_AVATAR && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// SHA-256 of the parts, one after the other.
pub(crate) fn hash(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), |hasher, part| hasher.chain_update(part)).finalize().into()
}

/// What proves who a player is.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 32]);

impl Secret {
    /// Each server is shown a different secret, so that no host can pose as a guest elsewhere.
    pub fn for_server(own: &[u8], server: &[u8]) -> Self {
        Self(hash(&[own, server]))
    }

    pub(crate) fn player(self) -> PlayerId {
        PlayerId(hash(&[&self.0]))
    }
}

/// The hash of a player's secret, which is all that a server keeps of it. It is stored in hex.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerId([u8; 32]);

impl TryFrom<String> for PlayerId {
    type Error = hex::FromHexError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(digits).map(Self)
    }
}

impl From<PlayerId> for String {
    fn from(player: PlayerId) -> Self {
        player.to_string()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A room's six digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Code(u32);

impl Code {
    pub(crate) fn random(chance: &mut taoyuan_game::Chance) -> Self {
        Self(100_000 + chance.below(900_000) as u32)
    }
}

const SIX_DIGITS: &str = "a room's code is six digits";

impl TryFrom<u32> for Code {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        (number < 1_000_000).then_some(Self(number)).ok_or(SIX_DIGITS)
    }
}

impl From<Code> for u32 {
    fn from(code: Code) -> Self {
        code.0
    }
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        digits
            .parse()
            .ok()
            .filter(|_| digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .map(Self)
            .ok_or(SIX_DIGITS)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

//! `player.ron`: who the player is, which servers they have met, and where they were last playing.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use taoyuan_room::{MAX_NAME, plain_text};
use taoyuan_text::{ReadError, read_text_file, write_file};

use crate::{Fingerprint, Invite};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path:?} cannot be used: {why}")]
pub struct ProfileError {
    path: PathBuf,
    why: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    format: u32,
    nickname: String,
    secret: String,
    /// The fingerprint that each `host:port` had when it was last joined.
    #[serde(default)]
    servers: BTreeMap<String, String>,
    /// The invite of the room that the player is in.
    #[serde(default)]
    playing_at: Option<String>,
    /// Whether that room is on their own server.
    #[serde(default)]
    hosting: bool,
    #[serde(skip)]
    path: Option<PathBuf>,
}

impl Profile {
    /// A new player who is stored nowhere.
    pub fn guest(nickname: &str) -> Self {
        let (nickname, secret) = (plain_text(nickname, MAX_NAME), hex::encode(crate::entropy()));
        Self {
            format: FORMAT,
            nickname,
            secret,
            servers: BTreeMap::new(),
            playing_at: None,
            hosting: false,
            path: None,
        }
    }

    /// Reads the folder's player, or makes one called `stem` and four digits.
    /// Where the folder cannot be written, they are a guest.
    /// A file that cannot be read is never replaced, since its secret is the only way back to the player's seats.
    pub fn open(data_folder: &Path, stem: &str) -> Result<Self, ProfileError> {
        let path = data_folder.join("player.ron");
        let unusable = |why: &dyn ToString| ProfileError { path: path.clone(), why: why.to_string() };
        match read_text_file(&path) {
            Ok(text) => match ron::from_str::<Self>(&text).map_err(|error| unusable(&error))? {
                profile @ Self { format: FORMAT, .. } => Ok(Self { path: Some(path.clone()), ..profile }),
                Self { format, .. } => Err(unusable(&format!(
                    "it is in format {format}, and this version reads format {FORMAT}"
                ))),
            },
            Err(ReadError::Io(error))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                let [high, low, ..] = crate::entropy();
                let profile = Self {
                    path: Some(path.clone()),
                    ..Self::guest(&format!("{stem}{:04}", u16::from_be_bytes([high, low]) % 10_000))
                };
                Ok(if profile.save().is_ok() { profile } else { Self { path: None, ..profile } })
            }
            Err(error) => Err(unusable(&error)),
        }
    }

    pub fn nickname(&self) -> &str {
        if self.nickname.trim().is_empty() { "?" } else { &self.nickname }
    }

    pub fn set_nickname(&mut self, nickname: &str) -> Result<(), ProfileError> {
        self.change(|profile| profile.nickname = plain_text(nickname, MAX_NAME))
    }

    pub(crate) fn secret(&self) -> &[u8] {
        self.secret.as_bytes()
    }

    pub(crate) fn known_certificate(&self, invite: &Invite) -> Option<Fingerprint> {
        self.servers.get(&invite.address())?.parse().ok()
    }

    /// Pins a server's certificate for its bare address.
    pub fn remember_server(&mut self, invite: &Invite, fingerprint: Fingerprint) -> Result<(), ProfileError> {
        self.change(|profile| _ = profile.servers.insert(invite.address(), fingerprint.to_string()))
    }

    /// The room to go back to after a restart, and whether its server is the player's own.
    pub fn playing_at(&self) -> Option<(Invite, bool)> {
        Some((self.playing_at.as_ref()?.parse().ok()?, self.hosting))
    }

    pub fn set_playing_at(&mut self, room: Option<&Invite>, hosting: bool) -> Result<(), ProfileError> {
        self.change(|profile| {
            (profile.playing_at, profile.hosting) = (room.map(Invite::to_string), hosting && room.is_some())
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), ProfileError> {
        let before = self.clone();
        change(self);
        if *self == before { Ok(()) } else { self.save() }
    }

    fn save(&self) -> Result<(), ProfileError> {
        let Some(path) = &self.path else { return Ok(()) };
        let text = ron::ser::to_string_pretty(self, Default::default()).map_err(io::Error::other);
        text.and_then(|text| write_file(path, &(text + "\n")))
            .map_err(|error| ProfileError { path: path.clone(), why: error.to_string() })
    }
}

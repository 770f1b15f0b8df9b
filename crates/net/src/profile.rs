//! `player.ron`: who the player is, which servers they have met, how they host, and where they were last playing.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use taoyuan_files::{ReadError, read_text_file, write_file};
use taoyuan_room::{MAX_NAME, Persona, plain_text};

use crate::{Fingerprint, Invite};

const FORMAT: u32 = 1;
const RECENT_HOSTS: usize = 8;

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
    /// The id of the general whose portrait stands for them.
    #[serde(default)]
    avatar: Option<String>,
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
    /// The invites of the servers that they have played on, the latest first, each with a name to know it by.
    #[serde(default)]
    recent: Vec<(String, String)>,
    #[serde(default)]
    hosted: Option<Hosted>,
    #[serde(skip)]
    path: Option<PathBuf>,
}

/// How the player's own server last ran. Its guests' invites count on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hosted {
    pub port: u16,
    /// Whether it answered through a relay.
    pub anywhere: bool,
}

impl Profile {
    /// A new player who is stored nowhere.
    pub fn guest(nickname: &str) -> Self {
        let (nickname, secret) = (plain_text(nickname, MAX_NAME), hex::encode(crate::entropy()));
        Self {
            format: FORMAT,
            nickname,
            avatar: None,
            secret,
            servers: BTreeMap::new(),
            playing_at: None,
            hosting: false,
            recent: Vec::new(),
            hosted: None,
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

    pub fn persona(&self) -> Persona {
        Persona { name: self.nickname().to_owned(), avatar: self.avatar.clone() }
    }

    pub fn set_avatar(&mut self, general: Option<String>) -> Result<(), ProfileError> {
        self.change(|profile| profile.avatar = general)
    }

    pub(crate) fn secret(&self) -> &[u8] {
        self.secret.as_bytes()
    }

    pub(crate) fn known_certificate(&self, invite: &Invite) -> Option<Fingerprint> {
        self.servers.get(&invite.sole_address()?.to_string())?.parse().ok()
    }

    /// Pins a server's certificate for its bare address.
    pub fn remember_server(&mut self, invite: &Invite, fingerprint: Fingerprint) -> Result<(), ProfileError> {
        let pin = invite.sole_address().map(|address| (address.to_string(), fingerprint.to_string()));
        self.change(|profile| profile.servers.extend(pin))
    }

    /// Each with the name that it is known by.
    pub fn recent_hosts(&self) -> Vec<(Invite, String)> {
        let read =
            |(invite, name): &(String, String)| Some((invite.parse().ok()?, plain_text(name, MAX_NAME)));
        self.recent.iter().filter_map(read).take(RECENT_HOSTS).collect()
    }

    /// Puts a server first among the recent ones, or with no name forgets it.
    pub fn set_recent_host(&mut self, invite: &Invite, name: Option<&str>) -> Result<(), ProfileError> {
        let others =
            self.recent_hosts().into_iter().filter(|(known, _)| known.fingerprint() != invite.fingerprint());
        let hosts = name.map(|name| (invite.to_room(None), name.to_owned())).into_iter().chain(others);
        let recent = hosts.take(RECENT_HOSTS).map(|(invite, name)| (invite.to_string(), name)).collect();
        self.change(|profile| profile.recent = recent)
    }

    pub fn hosted(&self) -> Option<Hosted> {
        let own_room = || self.playing_at().filter(|&(_, is_own)| is_own);
        self.hosted.or_else(|| Some(Hosted { port: own_room()?.0.sole_address()?.port, anywhere: false }))
    }

    pub fn set_hosted(&mut self, hosted: Hosted) -> Result<(), ProfileError> {
        self.change(|profile| profile.hosted = Some(hosted))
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

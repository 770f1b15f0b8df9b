//! What a server tells its host: why it cannot start, and what happens once it has.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use taoyuan_room::{Report, plain_text};
use taoyuan_words::{Text, tr};

use super::RelayState;

/// Of a reason that may hold a damaged row's or a script's words.
const LONGEST_REASON: usize = 2000;

#[derive(Debug)]
pub enum ServerError {
    AlreadyRunning(PathBuf),
    File {
        path: PathBuf,
        why: String,
    },
    /// There is a database, and this certificate is not beside it.
    MissingCertificate(PathBuf),
    /// There is no database under the right name, but there is this one.
    StrayDatabase(PathBuf),
    Listen {
        address: SocketAddr,
        source: io::Error,
    },
    System(io::Error),
}

impl From<io::Error> for ServerError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

pub(crate) fn shown(path: &Path) -> String {
    plain_text(&path.to_string_lossy(), usize::MAX)
}

impl ServerError {
    pub(crate) fn file(path: &Path, why: impl ToString) -> Self {
        Self::File { path: path.to_owned(), why: why.to_string() }
    }

    pub fn explain(&self, text: &Text) -> String {
        match self {
            Self::AlreadyRunning(path) => tr!(text, "server-already-running", path = shown(path)),
            Self::File { path, why } => {
                tr!(text, "server-file", path = shown(path), why = plain_text(why, LONGEST_REASON))
            }
            Self::MissingCertificate(path) => tr!(text, "server-missing-certificate", path = shown(path)),
            Self::StrayDatabase(path) => tr!(text, "server-stray-database", path = shown(path)),
            Self::Listen { address, source } => {
                tr!(text, "server-cannot-listen", address = address.to_string(), why = source.to_string())
            }
            Self::System(error) => tr!(text, "online-failed", why = error.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Hall(Report),
    Relay(RelayState),
    /// This machine's addresses have changed, and so has the invite.
    Addresses,
    /// There was a certificate and no database, so the server has started with no players and no rooms.
    EmptyDatabase,
}

impl News {
    pub fn explain(&self, text: &Text) -> String {
        let plain = |why: &str| plain_text(&why.replace('\n', " "), LONGEST_REASON);
        match self {
            Self::Hall(Report::Paused(why)) => tr!(text, "server-news-paused", why = plain(why)),
            Self::Hall(Report::Resumed) => tr!(text, "server-news-resumed"),
            Self::Hall(Report::SetAside(room, why)) => {
                tr!(text, "server-news-set-aside", room = room.to_string(), why = plain(why))
            }
            Self::Hall(Report::Rewound(room)) => tr!(text, "server-news-rewound", room = room.to_string()),
            Self::Hall(Report::NotStored(why)) => tr!(text, "server-news-not-stored", why = plain(why)),
            Self::Hall(Report::GuestOutdated) => tr!(text, "server-news-guest-outdated"),
            Self::Hall(Report::HostOutdated) => tr!(text, "server-news-host-outdated"),
            Self::Relay(RelayState::Off) => tr!(text, "server-relay-off"),
            Self::Relay(RelayState::Calling) => tr!(text, "server-relay-calling"),
            Self::Relay(RelayState::Silent) => tr!(text, "server-relay-silent"),
            Self::Relay(RelayState::Answering) => tr!(text, "server-relay-answering"),
            Self::Addresses => tr!(text, "server-news-addresses"),
            Self::EmptyDatabase => tr!(text, "server-news-empty"),
        }
    }
}

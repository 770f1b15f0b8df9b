//! The server's folder, and the checks that keep a damaged one from passing for a new one.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use taoyuan_files::make_private;

use super::ServerError;
use crate::identity::{CERTIFICATE, Identity};
use crate::store::{DATABASE, FOLDER};

pub(crate) const LOCK: &str = "lock";
/// It names the relay that was used last.
pub(crate) const RELAY: &str = "relay.txt";

/// No other server or restore can have it until this is dropped.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    _lock: File,
}

impl Folder {
    pub(crate) fn claim(data_folder: &Path) -> Result<Self, ServerError> {
        let path = data_folder.join(FOLDER);
        // The database holds the seeds of games in play.
        let lock = make_private(&path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.map_err(|error| ServerError::file(&path, error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ServerError::AlreadyRunning(path)),
            _ => Ok(Self { path, _lock: lock }),
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.path.join(name).try_exists().unwrap_or(true)
    }

    /// Players are known by secrets that are made from the certificate, so with a new one all are strangers.
    pub(super) fn identity(&self, may_be_new: bool) -> Result<Identity, ServerError> {
        let path = self.path.join(CERTIFICATE);
        if !self.has(DATABASE) {
            self.stray_database().map_or(Ok(()), |stray| Err(ServerError::StrayDatabase(stray)))?;
        } else if !self.has(CERTIFICATE) && !may_be_new {
            return Err(ServerError::MissingCertificate(path));
        }
        Identity::load_or_make(&path).map_err(|error| ServerError::file(&path, error))
    }

    fn stray_database(&self) -> Option<PathBuf> {
        let mut paths = self.path.read_dir().ok()?.flatten().map(|entry| entry.path());
        paths.find(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sqlite")))
    }
}

//! A server's identity, database and mods as one zip file.

mod making;
mod restoring;

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;
use serde::Serialize;
use taoyuan_files::{Bundle, FileError, Manifest};
use taoyuan_words::{Text, tr};

pub use making::{back_up, copy_database};
pub use restoring::{Restored, restore};

use crate::ServerError;
use crate::server::news::shown;
use crate::store::schema;

const MANIFEST: Manifest = Manifest { name: "backup.ron", format: 1 };
/// In the data folder.
const MODS: &str = "mods";

/// How many of each a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Contents {
    pub players: u32,
    pub rooms: u32,
    pub records: u32,
}

#[derive(Debug)]
pub enum BackupError {
    /// No server has run from this data folder.
    NoServer(PathBuf),
    NotABackup(PathBuf),
    Newer(PathBuf),
    /// The file is something other than a backup, and would be overwritten.
    InTheWay(PathBuf),
    /// The data folder has a server or mods, and nobody has agreed to replace them.
    HoldsData(PathBuf),
    Server(ServerError),
}

impl From<ServerError> for BackupError {
    fn from(error: ServerError) -> Self {
        Self::Server(error)
    }
}

impl From<FileError> for BackupError {
    fn from(error: FileError) -> Self {
        ServerError::file(&error.path, error.why).into()
    }
}

impl BackupError {
    pub fn explain(&self, text: &Text) -> String {
        match self {
            Self::NoServer(path) => tr!(text, "backup-no-server", path = shown(path)),
            Self::NotABackup(path) => tr!(text, "backup-not-one", path = shown(path)),
            Self::Newer(path) => tr!(text, "backup-newer", path = shown(path)),
            Self::InTheWay(path) => tr!(text, "backup-in-the-way", path = shown(path)),
            Self::HoldsData(path) => tr!(text, "backup-holds-data", path = shown(path)),
            Self::Server(error) => error.explain(text),
        }
    }
}

/// Names the file in a failure.
trait At<T> {
    fn at(self, path: &Path) -> Result<T, BackupError>;
}

impl<T, E: ToString> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, BackupError> {
        self.map_err(|error| ServerError::file(path, error).into())
    }
}

fn open(file: &Path) -> Result<Bundle, BackupError> {
    Bundle::open(file, MANIFEST).at(file)?.ok_or_else(|| BackupError::NotABackup(file.to_owned()))
}

/// Checks the database too. A failure is blamed on `named`.
fn count(database: &Path, named: &Path) -> Result<Contents, BackupError> {
    let connection = schema::visit(database, OpenFlags::SQLITE_OPEN_READ_WRITE).at(named)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).at(named)?;
    if verdict != "ok" {
        return Err(verdict).at(named);
    }
    let count = |table: &str| {
        connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).at(named)
    };
    Ok(Contents { players: count("players")?, rooms: count("rooms")?, records: count("records")? })
}

/// Gives a file or a whole folder to the owner of the data folder, so that a service can read what root has written.
#[cfg(unix)]
fn hand_over(path: &Path, data_folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    let owner = data_folder.metadata()?;
    for entry in walkdir::WalkDir::new(path).follow_root_links(false) {
        let entry = entry?;
        // Only root can give files away. Anybody else keeps them.
        if entry.metadata()?.uid() == 0 {
            lchown(entry.path(), Some(owner.uid()), Some(owner.gid()))?;
        }
    }
    Ok(())
}

/// New files take their folder's permissions.
#[cfg(not(unix))]
fn hand_over(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

//! An operator's access to the records of finished games. The server may be running meanwhile.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, OptionalExtension};
use serde::Serialize;
use taoyuan_room::Code;

use super::{DATABASE, FOLDER, schema};
use crate::ServerError;

/// So few are deleted at a time that a running server's commits hardly wait.
const AT_ONCE: u32 = 16;
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pruned {
    pub deleted: u32,
    pub kept: u32,
}

fn with_database<T>(
    data_folder: &Path,
    flags: OpenFlags,
    act: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, ServerError> {
    let path = data_folder.join(FOLDER).join(DATABASE);
    let connection = schema::visit(&path, flags).map_err(|error| ServerError::file(&path, error))?;
    act(&connection).map_err(|error| ServerError::file(&path, error))
}

/// A code that has been used for several rooms gives the latest.
pub fn stored_record(data_folder: &Path, room: Code, round: u32) -> Result<Option<String>, ServerError> {
    with_database(data_folder, OpenFlags::SQLITE_OPEN_READ_ONLY, |connection| {
        let query = "SELECT text FROM records WHERE room = ? AND round = ? ORDER BY id DESC";
        connection.query_row(query, [u32::from(room), round], |row| row.get(0)).optional()
    })
}

/// Deletes all but the latest `keep` records.
pub fn prune_records(data_folder: &Path, keep: u32) -> Result<Pruned, ServerError> {
    with_database(data_folder, OpenFlags::SQLITE_OPEN_READ_WRITE, |connection| {
        let query = "SELECT id FROM records ORDER BY id DESC LIMIT 1 OFFSET ?";
        let last: Option<i64> = connection.query_row(query, [keep], |row| row.get(0)).optional()?;
        // First, since a later record could take the id of one that is deleted.
        if connection.table_exists(None, "owed")? {
            connection.execute("DELETE FROM owed WHERE record <= ?", [last])?;
        }
        let doomed: u32 =
            connection.query_row("SELECT count(*) FROM records WHERE id <= ?", [last], |row| row.get(0))?;
        for done in (0..doomed).step_by(AT_ONCE as usize) {
            let batch = "DELETE FROM records WHERE id IN (SELECT id FROM records ORDER BY id LIMIT ?)";
            connection.execute(batch, [AT_ONCE.min(doomed - done)])?;
            std::thread::sleep(BETWEEN_BATCHES);
        }
        Ok(Pruned {
            deleted: doomed,
            kept: connection.query_row("SELECT count(*) FROM records", [], |row| row.get(0))?,
        })
    })
}

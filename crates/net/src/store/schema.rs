//! The database's tables, in each of its formats.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use taoyuan_room::StoreError;

use super::failure;

/// Each takes the database from the format of its index to the next. Add to the end only.
const MIGRATIONS: [&str; 2] = [FORMAT_1, FORMAT_2];

const FORMAT_1: &str = "
    CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, points INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE rooms (code INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT;
    CREATE TABLE answers (
        room INTEGER NOT NULL, number INTEGER NOT NULL,
        seat INTEGER NOT NULL, words TEXT NOT NULL, unix_ms INTEGER NOT NULL,
        PRIMARY KEY (room, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE records (
        id INTEGER PRIMARY KEY, room INTEGER NOT NULL, round INTEGER NOT NULL, text TEXT NOT NULL
    ) STRICT;
";

/// What is set aside may be damaged in any way, so those tables take anything.
const FORMAT_2: &str = "
    CREATE TABLE bookmarks (room INTEGER PRIMARY KEY, answers INTEGER NOT NULL, position TEXT NOT NULL) STRICT;
    CREATE TABLE owed (
        player TEXT NOT NULL, hash BLOB NOT NULL, record INTEGER NOT NULL, seat INTEGER NOT NULL,
        PRIMARY KEY (player, hash)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE set_aside (
        id INTEGER PRIMARY KEY, room INTEGER NOT NULL, why TEXT NOT NULL, closed INTEGER NOT NULL,
        unix_ms INTEGER NOT NULL, record ANY, position ANY
    ) STRICT;
    CREATE TABLE set_aside_answers (aside INTEGER NOT NULL, number ANY, seat ANY, words ANY, unix_ms ANY) STRICT;
    CREATE INDEX records_by_room ON records (room, round);
";

/// The steps that a database has yet to take. A newer one is an error.
pub(crate) fn steps_ahead(connection: &Connection) -> Result<&'static [&'static str], StoreError> {
    let format: u32 =
        connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(failure)?;
    MIGRATIONS.get(format as usize..).ok_or_else(|| {
        failure(format!(
            "it is in format {format}, and this version of Taoyuan reads up to format {}",
            MIGRATIONS.len()
        ))
    })
}

/// Opens or makes the server's database, in the present format.
pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path).map_err(failure)?;
    let steps = steps_ahead(&connection)?;
    let mut prepare = || {
        // FULL syncs each commit to the disk, so a confirmed answer outlives a power cut too. macOS needs fullfsync for that.
        // A commit rewrites a page for each room that it touches, so small pages mean less to sync.
        connection
            .execute_batch("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        let transaction = connection.transaction()?;
        if !steps.is_empty() {
            steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        }
        transaction.commit()?;
        connection.set_prepared_statement_cache_capacity(32);
        connection.busy_timeout(Duration::from_millis(200))
    };
    prepare().map_err(failure)?;
    Ok(connection)
}

/// Opens the database of a server that may be running, and leaves it in the format that it has.
pub(crate) fn visit(path: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, flags).map_err(failure)?;
    steps_ahead(&connection).map(|_| connection)
}

//! The server's SQLite database.

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, OpenFlags, OptionalExtension, Transaction, TransactionBehavior, params};
use taoyuan_room::{Change, Code, Entry, PlayerId, Stats, Store, StoreError, StoredRoom};

/// In the data folder.
pub(crate) const FOLDER: &str = "server";
pub(crate) const DATABASE: &str = "rooms.sqlite";

/// Each takes the database from the format of its index to the next. Add to the end only.
const MIGRATIONS: [&str; 1] = ["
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
"];
/// Older records make way, so that strangers cannot fill the disk by playing.
const RECORDS_KEPT: u32 = 5_000;

pub(crate) struct Database(Connection);

fn failure(error: impl ToString) -> StoreError {
    StoreError(error.to_string())
}

impl Database {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        let mut connection = Connection::open(path).map_err(failure)?;
        let format: u32 =
            connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(failure)?;
        let newer = || {
            failure(format!(
                "it is in format {format}, and this version of Taoyuan reads up to format {}",
                MIGRATIONS.len()
            ))
        };
        let steps = MIGRATIONS.get(format as usize..).ok_or_else(newer)?;
        let mut prepare = || {
            // FULL syncs each commit to the disk, so a confirmed answer outlives a power cut too.
            // A commit rewrites a page for each room that it touches, so small pages mean less to sync.
            connection.execute_batch(
                "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
            )?;
            connection.busy_timeout(Duration::from_millis(200))?;
            let transaction = connection.transaction()?;
            steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            transaction.commit()
        };
        prepare().map_err(failure)?;
        Ok(Self(connection))
    }
}

/// The record of a finished game, from the data folder of a server, which may be running.
/// A code that has been used for several rooms gives the latest.
pub fn stored_record(data_folder: &Path, room: Code, round: u32) -> Result<Option<String>, StoreError> {
    let path = data_folder.join(FOLDER).join(DATABASE);
    let read = || {
        let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let query = "SELECT text FROM records WHERE room = ? AND round = ? ORDER BY id DESC";
        connection.query_row(query, [u32::from(room), round], |row| row.get(0)).optional()
    };
    read().map_err(|error| failure(format!("{}: {error}", path.display())))
}

impl Store for Database {
    fn rooms(&mut self) -> Result<Vec<(StoredRoom, Vec<Entry>)>, StoreError> {
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            let mut rooms = std::collections::BTreeMap::new();
            for row in self
                .0
                .prepare("SELECT code, record FROM rooms")?
                .query_map([], |row| Ok((row.get::<_, u32>(0)?, row.get::<_, String>(1)?)))?
            {
                let (code, record) = row?;
                rooms.insert(
                    code,
                    (ron::from_str(&record).map_err(|error| format!("room {code}: {error}"))?, Vec::new()),
                );
            }
            let mut answers =
                self.0.prepare("SELECT room, seat, words, unix_ms - min(unix_ms) OVER (PARTITION BY room) FROM answers ORDER BY room, number")?;
            for row in answers.query_map([], |row| {
                Ok((row.get::<_, u32>(0)?, row.get::<_, u8>(1)?, row.get(2)?, row.get::<_, i64>(3)?))
            })? {
                let (code, seat, words, ms) = row?;
                if let Some((_, entries)) = rooms.get_mut(&code) {
                    entries.push(Entry {
                        seat: seat.try_into()?,
                        words,
                        at: Duration::from_millis(ms.unsigned_abs()),
                    });
                }
            }
            Ok(rooms.into_values().collect())
        };
        read().map_err(failure)
    }

    fn stats(&mut self, player: &PlayerId) -> Result<Stats, StoreError> {
        let mut query =
            self.0.prepare_cached("SELECT games, wins, points FROM players WHERE id = ?").map_err(failure)?;
        let stats = query.query_row([player.as_str()], |row| {
            Ok(Stats { games: row.get(0)?, wins: row.get(1)?, points: row.get(2)? })
        });
        Ok(stats.optional().map_err(failure)?.unwrap_or_default())
    }

    fn commit(&mut self, changes: &[Change]) -> Result<(), StoreError> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64);
        let transaction =
            self.0.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failure)?;
        changes.iter().try_for_each(|change| apply(&transaction, change, now))?;
        transaction.commit().map_err(failure)
    }
}

fn apply(transaction: &Transaction, change: &Change, now: i64) -> Result<(), StoreError> {
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        transaction
            .prepare_cached(sql)
            .and_then(|mut statement| statement.execute(values))
            .map(drop)
            .map_err(failure)
    };
    match change {
        Change::SaveRoom(room) => run("INSERT OR REPLACE INTO rooms VALUES (?, ?)", params![u32::from(room.code), ron::to_string(room).map_err(failure)?]),
        Change::AddAnswer { room, number, entry } => {
            run("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", params![u32::from(*room), number, u8::from(entry.seat), entry.words, now])
        }
        Change::ClearAnswers(room) => run("DELETE FROM answers WHERE room = ?", params![u32::from(*room)]),
        Change::KeepRecord { room, round, text } => {
            run("INSERT INTO records (room, round, text) VALUES (?, ?, ?)", params![u32::from(*room), round, text])?;
            run("DELETE FROM records WHERE id <= last_insert_rowid() - ?", params![RECORDS_KEPT])
        }
        Change::DeleteRoom(room) => {
            apply(transaction, &Change::ClearAnswers(*room), now)?;
            run("DELETE FROM rooms WHERE code = ?", params![u32::from(*room)])
        }
        Change::AddResult { player, name, gain } => run(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (id) DO UPDATE SET name = ?2, games = games + ?3, wins = wins + ?4, points = points + ?5",
            params![player.as_str(), name, gain.games, gain.wins, gain.points],
        ),
    }
}

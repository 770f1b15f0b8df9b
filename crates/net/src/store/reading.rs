//! Reading the database. A row that makes no sense costs its own room and no other.

use std::error::Error;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row};
use taoyuan_room::{Bookmark, Code, Entry, Loaded, OwedRecord, PlayerId, Stats, StoredGame, StoredRoom};

/// Records go out this many to a connection, so that they fit its queue.
const OWED_AT_ONCE: u32 = 4;
/// And no more than this many bytes of them, unless the first is longer.
const OWED_BYTES: usize = 1 << 20;

type Damage = Box<dyn Error>;

fn codes(connection: &Connection, query: &str) -> rusqlite::Result<Vec<Code>> {
    let numbers: Vec<i64> =
        connection.prepare(query)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(numbers.into_iter().filter_map(|number| u32::try_from(number).ok()?.try_into().ok()).collect())
}

pub(super) fn load(connection: &Connection) -> rusqlite::Result<Loaded> {
    let set_aside = codes(connection, "SELECT room FROM set_aside WHERE closed")?;
    let mut loaded = Loaded { set_aside, ..Loaded::default() };
    for code in codes(connection, "SELECT code FROM rooms")? {
        match room(connection, code).and_then(|room| Ok((room, game(connection, code)?))) {
            Ok(room) => loaded.rooms.push(room),
            Err(damage) => loaded.damaged.push((code, damage.to_string())),
        }
    }
    Ok(loaded)
}

fn room(connection: &Connection, code: Code) -> Result<StoredRoom, Damage> {
    let mut query = connection.prepare_cached("SELECT record FROM rooms WHERE code = ?")?;
    let record: String = query.query_row([u32::from(code)], |row| row.get(0))?;
    let room: StoredRoom =
        ron::from_str(&record).map_err(|error| format!("its record cannot be read: {error}"))?;
    if room.code == code { Ok(room) } else { Err("its record is another room's".into()) }
}

fn game(connection: &Connection, code: Code) -> Result<StoredGame, Damage> {
    let mut query = connection
        .prepare_cached("SELECT number, seat, words, unix_ms FROM answers WHERE room = ? ORDER BY number")?;
    let (mut rows, mut answers, mut began) = (query.query([u32::from(code)])?, Vec::new(), None);
    while let Some(row) = rows.next()? {
        let (number, unix_ms) = (answers.len(), row.get::<_, i64>(3)?);
        if usize::try_from(row.get::<_, i64>(0)?) != Ok(number) {
            return Err(format!("answer {number} is missing").into());
        }
        let seat = row.get::<_, u8>(1).ok().and_then(|seat| seat.try_into().ok());
        let at = unix_ms.saturating_sub(*began.get_or_insert(unix_ms)).try_into().unwrap_or(0);
        let seat = seat.ok_or_else(|| format!("answer {number} is from no seat"))?;
        answers.push(Entry { seat, words: row.get(2)?, at: Duration::from_millis(at) });
    }
    let mut query = connection.prepare_cached("SELECT answers, position FROM bookmarks WHERE room = ?")?;
    let bookmark = query
        .query_row([u32::from(code)], |row| Ok(Bookmark { answers: row.get(0)?, position: row.get(1)? }));
    // The answers alone are enough, as long as the rules are the same.
    Ok(StoredGame { answers, bookmark: bookmark.ok() })
}

pub(super) fn stats(connection: &Connection, player: &PlayerId) -> rusqlite::Result<Stats> {
    let mut query = connection.prepare_cached("SELECT games, wins, points FROM players WHERE id = ?")?;
    let stats = query.query_row([player.to_string()], |row| {
        Ok(Stats { games: row.get(0)?, wins: row.get(1)?, points: row.get(2)? })
    });
    Ok(stats.optional()?.unwrap_or_default())
}

pub(super) fn owed(connection: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<OwedRecord>> {
    let read = |row: &Row| {
        Some(OwedRecord {
            room: row.get::<_, u32>(0).ok()?.try_into().ok()?,
            round: row.get(1).ok()?,
            hash: row.get(2).ok()?,
            seat: row.get::<_, u8>(3).ok()?.try_into().ok()?,
            text: row.get(4).ok()?,
        })
    };
    let mut query = connection.prepare_cached(
        "SELECT room, round, hash, seat, text FROM owed JOIN records ON id = record WHERE player = ? ORDER BY id LIMIT ?",
    )?;
    let (rows, mut bytes) = (query.query_map((player.to_string(), OWED_AT_ONCE), |row| Ok(read(row)))?, 0);
    let fits = |record: &OwedRecord| {
        let is_first = bytes == 0;
        bytes += record.text.len();
        is_first || bytes <= OWED_BYTES
    };
    Ok(rows.flatten().flatten().take_while(fits).collect())
}

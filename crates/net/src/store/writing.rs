//! Writing the hall's changes.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, Error, ErrorCode, ToSql, Transaction, TransactionBehavior, params};
use taoyuan_room::{Change, Code, Refused};

/// A change that damaged data stands in the way of is left out, with the later ones of its room.
pub(super) fn commit(connection: &mut Connection, changes: &[Change]) -> rusqlite::Result<Vec<Refused>> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64);
    let (mut wanted, mut refused) = (Vec::from_iter(changes), Vec::new());
    loop {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let failure = wanted
            .iter()
            .enumerate()
            .find_map(|(at, change)| Some((at, apply(&transaction, change, now).err()?)));
        match failure {
            None => return transaction.commit().map(|()| refused),
            Some((at, error)) if is_lasting(&error) => {
                let room = room_of(wanted[at]);
                let later = wanted.split_off(at).into_iter().skip(1);
                wanted.extend(later.filter(|change| room.is_none() || room_of(change) != room));
                refused.push(Refused { room, why: error.to_string() });
            }
            Some((_, error)) => return Err(error),
        }
    }
}

/// Whether trying again cannot help, as it may with a full disk or a lock.
fn is_lasting(error: &Error) -> bool {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, TooBig, TypeMismatch};
    matches!(
        error.sqlite_error_code(),
        None | Some(ConstraintViolation | DatabaseCorrupt | TooBig | TypeMismatch)
    )
}

/// The room that cannot go on without the change.
fn room_of(change: &Change) -> Option<Code> {
    match change {
        Change::SaveRoom(room) => Some(room.code),
        Change::AddAnswer { room, .. }
        | Change::MoveBookmark(room, _)
        | Change::ClearAnswers(room)
        | Change::SetAside { room, .. }
        | Change::DeleteRoom(room) => Some(*room),
        Change::KeepRecord { .. } | Change::ClearDebt(..) | Change::AddResult { .. } => None,
    }
}

fn apply(transaction: &Transaction, change: &Change, now: i64) -> rusqlite::Result<()> {
    let run = |sql: &str, values: &[&dyn ToSql]| transaction.prepare_cached(sql)?.execute(values).map(drop);
    let code = room_of(change).map(u32::from);
    match change {
        Change::SaveRoom(room) => {
            let record = ron::to_string(room).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
            run("INSERT OR REPLACE INTO rooms VALUES (?, ?)", params![code, record])
        }
        Change::AddAnswer { number, entry, .. } => {
            run("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", params![code, number, u8::from(entry.seat), entry.words, now])
        }
        Change::MoveBookmark(_, bookmark) => {
            run("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", params![code, bookmark.answers, bookmark.position])
        }
        Change::ClearAnswers(_) => {
            run("DELETE FROM answers WHERE room = ?", params![code])?;
            run("DELETE FROM bookmarks WHERE room = ?", params![code])
        }
        Change::KeepRecord { room, round, hash, text, owed_to } => {
            run("INSERT INTO records (room, round, text) VALUES (?, ?, ?)", params![u32::from(*room), round, text])?;
            let record = transaction.last_insert_rowid();
            owed_to.iter().try_for_each(|debt| {
                let values = params![debt.player.to_string(), hash, record, u8::from(debt.seat)];
                run("INSERT OR REPLACE INTO owed VALUES (?, ?, ?, ?)", values)
            })
        }
        Change::ClearDebt(player, hash) => run("DELETE FROM owed WHERE player = ? AND hash = ?", params![player.to_string(), hash]),
        Change::SetAside { why, closed, .. } => {
            run(
                "INSERT INTO set_aside VALUES (NULL, ?1, ?2, ?3, ?4,
                 (SELECT record FROM rooms WHERE code = ?1), (SELECT position FROM bookmarks WHERE room = ?1))",
                params![code, why, closed, now],
            )?;
            run(
                "INSERT INTO set_aside_answers SELECT ?, number, seat, words, unix_ms FROM answers WHERE room = ?",
                params![transaction.last_insert_rowid(), code],
            )
        }
        Change::DeleteRoom(room) => {
            apply(transaction, &Change::ClearAnswers(*room), now)?;
            run("DELETE FROM rooms WHERE code = ?", params![code])
        }
        Change::AddResult { player, name, gain } => run(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (id) DO UPDATE SET name = ?2, games = games + ?3, wins = wins + ?4, points = points + ?5",
            params![player.to_string(), name, gain.games, gain.wins, gain.points],
        ),
    }
}

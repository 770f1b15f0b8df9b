//! The server's SQLite database.

mod reading;
mod records;
pub(crate) mod schema;
mod writing;

use std::path::Path;

use rusqlite::Connection;
use taoyuan_room::{Change, Loaded, OwedRecord, PlayerId, Refused, Stats, Store, StoreError};

pub use records::{Pruned, prune_records, stored_record};

/// In the data folder.
pub(crate) const FOLDER: &str = "server";
pub(crate) const DATABASE: &str = "rooms.sqlite";

pub(crate) struct Database(Connection);

fn failure(error: impl ToString) -> StoreError {
    StoreError(error.to_string())
}

impl Database {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        schema::open(path).map(Self)
    }
}

impl Store for Database {
    fn load(&mut self) -> Result<Loaded, StoreError> {
        reading::load(&self.0).map_err(failure)
    }

    fn stats(&mut self, player: &PlayerId) -> Result<Stats, StoreError> {
        reading::stats(&self.0, player).map_err(failure)
    }

    fn owed(&mut self, player: &PlayerId) -> Result<Vec<OwedRecord>, StoreError> {
        reading::owed(&self.0, player).map_err(failure)
    }

    fn commit(&mut self, changes: &[Change]) -> Result<Vec<Refused>, StoreError> {
        writing::commit(&mut self.0, changes).map_err(failure)
    }
}

//! What the keeper's thread finds out about records without opening them at the table.

use std::path::{Path, PathBuf};

use bevy::prelude::Message;
use taoyuan_games::{AnyRecord, LaunchError, either};
use taoyuan_mods::Mods;
use taoyuan_records::Record;
use taoyuan_records::sanguosha::Judgements;

#[derive(Message)]
pub(crate) enum Finding {
    Verified(PathBuf, Result<(), LaunchError>),
    /// The player's own in each record, unless it cannot be read.
    Judgements(Vec<(PathBuf, Option<Judgements>)>),
}

impl Finding {
    pub(super) fn verify(path: PathBuf, mods: &Mods) -> Self {
        let verify = |path: &Path| {
            either!(AnyRecord::read(path)?, mut record => {
                record.admit(mods)?;
                record.verify().map_err(LaunchError::Diverged)
            })
        };
        let result = verify(&path);
        Self::Verified(path, result)
    }

    pub(super) fn count_judgements(paths: Vec<PathBuf>) -> Self {
        let count = |path: PathBuf| {
            let judgements = Record::read(&path).ok().map(|record| Judgements::own(&record));
            (path, judgements)
        };
        Self::Judgements(paths.into_iter().map(count).collect())
    }
}

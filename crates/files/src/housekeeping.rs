//! Renames and deletes the entries of one folder, such as packs or mods, so that it can be taken back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::names::is_portable;
use crate::{free_path, machine_folder, name_of, rename};

const DAYS_KEPT: u64 = 30;

#[derive(Debug)]
pub enum HousekeepingError {
    /// Some system forbids this name, or would hide it.
    BadName(String),
    Taken(String),
    Io(io::Error),
}

impl From<io::Error> for HousekeepingError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What has become of an entry, by its file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Renamed { from: String, to: String },
    Deleted(String),
    Restored(String),
}

struct Move {
    from: PathBuf,
    to: PathBuf,
}

pub struct Housekeeper {
    folder: PathBuf,
    /// Each thing that is deleted has a folder in it, named after the second of its deletion.
    bin: PathBuf,
    done: Vec<Move>,
}

fn bin_in(data_folder: &Path) -> PathBuf {
    machine_folder(data_folder).join("deleted")
}

fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

impl Housekeeper {
    pub fn new(data_folder: &Path, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), bin: bin_in(data_folder), done: Vec::new() }
    }

    /// How many changes can be taken back.
    pub fn changes(&self) -> usize {
        self.done.len()
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Result<Change, HousekeepingError> {
        if !is_portable(new_name) {
            return Err(HousekeepingError::BadName(new_name.to_owned()));
        }
        let step = Move { from: self.find(name)?, to: self.folder.join(new_name) };
        self.check_free(&step)?;
        self.make(step)?;
        Ok(Change::Renamed { from: name.to_owned(), to: new_name.to_owned() })
    }

    pub fn delete(&mut self, name: &str) -> Result<Change, HousekeepingError> {
        let (from, place) = (self.find(name)?, free_path(&self.bin, &now().as_secs().to_string(), "")?);
        fs::create_dir_all(&place)?;
        self.make(Move { to: place.join(from.file_name().unwrap_or_default()), from })?;
        Ok(Change::Deleted(name.to_owned()))
    }

    /// Takes back the last change. If something is in the way it stays the last, to be tried again.
    pub fn undo(&mut self) -> Result<Option<Change>, HousekeepingError> {
        let Some(last) = self.done.pop() else { return Ok(None) };
        last.to.symlink_metadata()?;
        let back = Move { from: last.to.clone(), to: last.from.clone() };
        if let Err(error) = self.check_free(&back).and_then(|()| Ok(rename(&back.from, &back.to)?)) {
            self.done.push(last);
            return Err(error);
        }
        Ok(Some(if back.from.starts_with(&self.bin) {
            Change::Restored(name_of(&back.to))
        } else {
            Change::Renamed { from: name_of(&back.from), to: name_of(&back.to) }
        }))
    }

    /// Removes for good whatever was deleted long ago, from any folder.
    pub fn sweep(data_folder: &Path) {
        let oldest = now().as_secs().saturating_sub(DAYS_KEPT * 24 * 60 * 60);
        for place in entries(&bin_in(data_folder)) {
            let second = name_of(&place).split(' ').next().and_then(|digits| digits.parse::<u64>().ok());
            if second.is_some_and(|second| second < oldest) {
                _ = fs::remove_dir_all(place);
            }
        }
    }

    /// By looking rather than joining, so that a name in GBK is found and none leads elsewhere.
    fn find(&self, name: &str) -> io::Result<PathBuf> {
        entries(&self.folder).find(|path| name_of(path) == name).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// Windows and macOS take names that differ only in case for the same.
    fn check_free(&self, Move { from, to }: &Move) -> Result<(), HousekeepingError> {
        let wanted = name_of(to).to_lowercase();
        match entries(&self.folder).find(|other| other != from && name_of(other).to_lowercase() == wanted) {
            Some(other) => Err(HousekeepingError::Taken(name_of(&other))),
            None => Ok(()),
        }
    }

    fn make(&mut self, step: Move) -> io::Result<()> {
        rename(&step.from, &step.to).map(|()| self.done.push(step))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry is a folder with one file, which holds the folder's first name.
    fn keeper_of(names: &[&str]) -> (tempfile::TempDir, Housekeeper) {
        let data = tempfile::tempdir().unwrap();
        let keeper = Housekeeper::new(data.path(), &data.path().join("packs"));
        names
            .iter()
            .for_each(|name| crate::write_file(&keeper.folder.join(name).join("file"), name).unwrap());
        (data, keeper)
    }

    fn contents(keeper: &Housekeeper) -> Vec<String> {
        let line =
            |path: PathBuf| format!("{}={}", name_of(&path), fs::read_to_string(path.join("file")).unwrap());
        let mut lines: Vec<String> = entries(&keeper.folder).map(line).collect();
        lines.sort();
        lines
    }

    #[test]
    fn each_change_is_taken_back_in_turn() {
        let (_data, mut keeper) = keeper_of(&["a", "b"]);
        keeper.delete("a").unwrap();
        keeper.rename("b", "a").unwrap();
        keeper.rename("a", "A").unwrap();
        assert_eq!(contents(&keeper), ["A=b"]);
        keeper.delete("A").unwrap();
        assert_eq!(contents(&keeper), [""; 0]);

        let renamed = |from: &str, to: &str| Some(Change::Renamed { from: from.into(), to: to.into() });
        let restored = |name: &str| Some(Change::Restored(name.into()));
        let undone = [(); 5].map(|()| keeper.undo().unwrap());
        assert_eq!(undone, [restored("A"), renamed("A", "a"), renamed("a", "b"), restored("a"), None]);
        assert_eq!(contents(&keeper), ["a=a", "b=b"]);
    }

    #[test]
    fn a_refused_change_loses_nothing() {
        let (_data, mut keeper) = keeper_of(&["ink", "水墨"]);
        for name in ["", "..", "../out", "a\\b", "CON", ".hidden", "dot.", "what?"] {
            assert!(matches!(keeper.rename("水墨", name), Err(HousekeepingError::BadName(_))), "{name}");
        }
        assert!(matches!(keeper.rename("水墨", "INK"), Err(HousekeepingError::Taken(name)) if name == "ink"));
        assert!(matches!(keeper.delete(".."), Err(HousekeepingError::Io(_))));
        assert_eq!(keeper.changes(), 0);

        keeper.delete("ink").unwrap();
        fs::create_dir(keeper.folder.join("ink")).unwrap();
        assert!(matches!(keeper.undo(), Err(HousekeepingError::Taken(_))));
        fs::remove_dir(keeper.folder.join("ink")).unwrap();
        keeper.undo().unwrap();
        assert_eq!(contents(&keeper), ["ink=ink", "水墨=水墨"]);
    }

    #[test]
    fn only_what_was_deleted_long_ago_is_swept_away() {
        let (data, mut keeper) = keeper_of(&["new"]);
        keeper.delete("new").unwrap();
        let [old, stranger] = ["1700000000 (2)", "mine"].map(|name| keeper.bin.join(name));
        [&old, &stranger].iter().for_each(|place| crate::write_file(&place.join("file"), "").unwrap());
        Housekeeper::sweep(data.path());
        assert!(!old.exists() && stranger.exists());
        assert_eq!(keeper.undo().unwrap(), Some(Change::Restored("new".into())));
    }
}

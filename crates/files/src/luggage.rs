//! All of a player's data as one file, for a new computer.
//!
//! A running game has its files open, so an import is unpacked first, and settles in at the next start.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::data_folder::MACHINE;
use crate::{Bundle, FileError, Manifest, Packed, machine_folder, make_aside, make_private, rename};

const MANIFEST: Manifest = Manifest { name: "taoyuan-data.ron", format: 1 };
/// Its files make sense only together, where each entry of any other folder stands alone.
const SERVER: &str = "server";
const LOCK: &str = "lock";

#[derive(Debug)]
pub enum LuggageError {
    NotLuggage(PathBuf),
    Newer(PathBuf),
    TooLarge,
    /// A server is running from this folder.
    InUse(PathBuf),
    File(FileError),
}

impl From<FileError> for LuggageError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Settled {
    /// Where whatever had to give way has been moved to.
    pub replaced: Option<PathBuf>,
}

/// That of this data folder.
pub struct Luggage<'a>(pub &'a Path);

impl Luggage<'_> {
    pub const EXTENSION: &'static str = "taoyuan-data";
    pub const MOST_GIB: u64 = 32;

    pub fn is_named_so(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// `database` is a copy of one that may be in use, and goes in place of it and its journals.
    pub fn export(&self, file: &Path, database: Option<Packed>) -> Result<(), LuggageError> {
        let is_copied = |name: &str| {
            let ending = database.as_ref().and_then(|copy| name.strip_prefix(&copy.name));
            matches!(ending, Some("" | "-wal" | "-shm" | "-journal"))
        };
        let mut files = Packed::beneath(self.0, self.0, |name| travels(name) && !is_copied(name))?;
        files.extend(database);
        check_size(files.iter().filter_map(|it| it.source.metadata().ok()).map(|data| data.len()).sum())?;

        let file = &std::path::absolute(file).map_err(FileError::at(file))?;
        let folder = file.parent().unwrap_or(file);
        let draft = fs::create_dir_all(folder).and_then(|()| tempfile::NamedTempFile::new_in(folder));
        let mut draft = draft.map_err(FileError::at(file))?;
        Bundle::write(draft.as_file_mut(), file, MANIFEST, &files)?;
        Ok(crate::writing::put_in_place(draft, file).map_err(FileError::at(file))?)
    }

    /// Unpacks a file for [`settle`](Self::settle). Nothing of the player's changes yet.
    pub fn import(&self, file: &Path) -> Result<(), LuggageError> {
        let bundle = Bundle::open(file, MANIFEST).map_err(FileError::at(file))?;
        let mut bundle = bundle.ok_or_else(|| LuggageError::NotLuggage(file.to_owned()))?;
        if bundle.is_newer {
            return Err(LuggageError::Newer(file.to_owned()));
        }
        check_size(bundle.bytes())?;
        let (machine, arrived) = (machine_folder(self.0), self.arrived());
        let stage = make_private(&machine).and_then(|()| tempfile::tempdir_in(&machine));
        let stage = stage.map_err(FileError::at(&machine))?;
        bundle.unpack(stage.path(), travels).map_err(FileError::at(file))?;
        _ = fs::remove_dir_all(&arrived);
        Ok(rename(stage.path(), &arrived).map_err(FileError::at(&arrived))?)
    }

    /// Moves in what has been imported, if anything has. If it is cut short, the next call goes on from there.
    pub fn settle(&self) -> Result<Option<Settled>, LuggageError> {
        let arrived = self.arrived();
        if !arrived.is_dir() {
            return Ok(None);
        }
        let server = self.0.join(SERVER);
        let is_held = |lock: File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if File::open(server.join(LOCK)).is_ok_and(is_held) {
            return Err(LuggageError::InUse(server));
        }
        let mut settled = Settled { replaced: None };
        for item in items(&arrived).map_err(FileError::at(&arrived))? {
            self.move_in(&item, &mut settled).map_err(FileError::at(&self.0.join(&item)))?;
        }
        fs::remove_dir_all(&arrived).map_err(FileError::at(&arrived))?;
        Ok(Some(settled))
    }

    fn arrived(&self) -> PathBuf {
        machine_folder(self.0).join("arrived")
    }

    fn move_in(&self, item: &Path, settled: &mut Settled) -> io::Result<()> {
        let shift =
            |from: &Path, to: &Path| to.parent().map_or(Ok(()), fs::create_dir_all).and(rename(from, to));
        let home = self.0.join(item);
        if home.symlink_metadata().is_ok() {
            let aside = settled.replaced.take().map_or_else(|| make_aside(self.0), Ok)?;
            shift(&home, &settled.replaced.insert(aside).join(item))?;
        }
        shift(&self.arrived().join(item), &home)?;
        #[cfg(unix)]
        if item == SERVER {
            fs::set_permissions(&home, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(())
    }
}

/// Everything does but locks, drafts, other luggage, what was replaced, and what is true of one computer.
fn travels(name: &str) -> bool {
    let (name, last) = (name.to_lowercase(), name.rsplit('/').next().unwrap_or(name));
    let within = |folder: &str| name.split('/').next() == Some(folder);
    let is_lock = within(SERVER) && last == LOCK || within("saves") && last.ends_with(".lock");
    let stays = within(MACHINE) || name == MANIFEST.name || name.starts_with("replaced-");
    !(is_lock || stays || last.starts_with(".tmp") || Luggage::is_named_so(Path::new(last)))
}

fn check_size(bytes: u64) -> Result<(), LuggageError> {
    if bytes > Luggage::MOST_GIB << 30 { Err(LuggageError::TooLarge) } else { Ok(()) }
}

/// What is replaced as one: the settings, the server, a record, a pack, a mod.
fn items(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut items = Vec::new();
    for entry in root.read_dir()? {
        let name = PathBuf::from(entry?.file_name());
        if name == Path::new(SERVER) || !root.join(&name).is_dir() {
            items.push(name);
            continue;
        }
        for inner in root.join(&name).read_dir()? {
            items.push(name.join(inner?.file_name()));
        }
    }
    Ok(items)
}

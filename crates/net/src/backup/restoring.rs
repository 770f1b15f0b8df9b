//! Putting a backup into a data folder. Nothing there changes until all of it has been unpacked and checked.

use std::path::{Path, PathBuf};
use std::{fs, io};

use taoyuan_files::{make_aside, make_private, rename};

use super::{At, BackupError, Contents, MODS, count, hand_over, open};
use crate::identity::{CERTIFICATE, Identity};
use crate::server::folder::{Folder, LOCK, RELAY};
use crate::store::{DATABASE, FOLDER};

pub struct Restored {
    pub contents: Contents,
    /// Where the server and mods that were there have been moved to.
    pub replaced: Option<PathBuf>,
}

/// `may_replace` is asked if the folder has a server or mods already.
pub fn restore(
    file: &Path,
    data_folder: &Path,
    may_replace: impl FnOnce() -> bool,
) -> Result<Restored, BackupError> {
    let mut bundle = open(file)?;
    if bundle.is_newer {
        return Err(BackupError::Newer(file.to_owned()));
    }
    let server = Folder::claim(data_folder)?;
    hand_over(&server.path, data_folder).at(&server.path)?;
    let present = movables(data_folder).at(data_folder)?;
    if !present.is_empty() && !may_replace() {
        return Err(BackupError::HoldsData(data_folder.to_owned()));
    }

    let stage = tempfile::tempdir_in(data_folder).at(data_folder)?;
    make_private(&stage.path().join(FOLDER)).at(data_folder)?;
    bundle.unpack(stage.path(), belongs).at(file)?;
    Identity::load(&stage.path().join(FOLDER).join(CERTIFICATE)).at(file)?;
    let contents = count(&stage.path().join(FOLDER).join(DATABASE), file)?;
    hand_over(stage.path(), data_folder).at(data_folder)?;

    let replaced =
        (!present.is_empty()).then(|| move_aside(data_folder, &present)).transpose().at(data_folder)?;
    // An empty folder of mods would be in the way.
    _ = fs::remove_dir(data_folder.join(MODS));
    for name in movables(stage.path()).at(data_folder)? {
        rename(&stage.path().join(&name), &data_folder.join(&name)).at(&data_folder.join(&name))?;
    }
    Ok(Restored { contents, replaced })
}

/// The server's files and the folder of mods, as paths within `root`.
fn movables(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in root.join(FOLDER).read_dir()? {
        names.extend(
            Some(entry?.file_name()).filter(|name| name != LOCK).map(|name| Path::new(FOLDER).join(name)),
        );
    }
    let has_mods = root.join(MODS).read_dir().is_ok_and(|mut entries| entries.next().is_some());
    names.extend(has_mods.then(|| MODS.into()));
    Ok(names)
}

fn move_aside(data_folder: &Path, names: &[PathBuf]) -> io::Result<PathBuf> {
    let aside = make_aside(data_folder)?;
    make_private(&aside.join(FOLDER))?;
    hand_over(&aside, data_folder)?;
    names.iter().try_for_each(|name| rename(&data_folder.join(name), &aside.join(name)))?;
    Ok(aside)
}

/// Whether a backup has a file of this name.
fn belongs(name: &str) -> bool {
    matches!(name.split_once('/'), Some((MODS, _) | (FOLDER, CERTIFICATE | DATABASE | RELAY)))
}

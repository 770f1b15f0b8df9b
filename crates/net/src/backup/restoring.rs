//! Putting a backup into a data folder. Nothing there changes until all of it has been unpacked and checked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use taoyuan_text::rename;
use zip::ZipArchive;

use super::{At, BackupError, Contents, FORMAT, MODS, count, hand_over, open};
use crate::identity::{CERTIFICATE, Identity};
use crate::server::folder::{Folder, LOCK, RELAY, make_private};
use crate::store::{DATABASE, FOLDER};

const MOST_FILES: usize = 200_000;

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
    let (mut archive, format) = open(file)?;
    if format > FORMAT {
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
    unpack(&mut archive, stage.path()).at(file)?;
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
    let mut numbered = (1..u32::MAX).map(|number| data_folder.join(format!("replaced-{number}")));
    let aside = numbered.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    make_private(&aside.join(FOLDER))?;
    hand_over(&aside, data_folder)?;
    names.iter().try_for_each(|name| rename(&data_folder.join(name), &aside.join(name)))?;
    Ok(aside)
}

/// Only plain files are written, and only under the names that a backup has.
fn unpack(archive: &mut ZipArchive<File>, stage: &Path) -> io::Result<()> {
    if archive.len() > MOST_FILES {
        return Err(io::Error::other(format!("it has more than {MOST_FILES} files")));
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry
            .enclosed_name()
            .ok_or_else(|| io::Error::other("it names a file outside its own folders"))?;
        let is_servers = [CERTIFICATE, DATABASE, RELAY].iter().any(|own| name == Path::new(FOLDER).join(own));
        let is_plain = name.components().all(|part| matches!(part, std::path::Component::Normal(_)));
        if !entry.is_file() || !is_plain || !(is_servers || name.starts_with(MODS)) {
            continue;
        }
        let (path, mut options) = (stage.join(name), File::options());
        fs::create_dir_all(path.parent().unwrap_or(stage))?;
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_servers { 0o600 } else { 0o644 });
        let (mut target, size) = (options.write(true).create_new(true).open(path)?, entry.size());
        // One byte more, so that the end is reached and the checksum compared.
        if io::copy(&mut entry.take(size.saturating_add(1)), &mut target)? != size {
            return Err(io::Error::other("a file in it is not of the size that it gives"));
        }
        target.sync_all()?;
    }
    Ok(())
}

//! Writing a backup, while the server runs or not.

use std::path::Path;

use rusqlite::OpenFlags;
use taoyuan_files::{Bundle, Packed, make_private, rename};

use super::{At, BackupError, Contents, MANIFEST, MODS, count, hand_over, open};
use crate::ServerError;
use crate::identity::{CERTIFICATE, Identity};
use crate::server::folder::RELAY;
use crate::store::{DATABASE, FOLDER, schema};

/// An earlier backup at `file` is replaced once the new one is whole.
pub fn back_up(data_folder: &Path, file: &Path) -> Result<Contents, BackupError> {
    let [database, certificate, relay] =
        [DATABASE, CERTIFICATE, RELAY].map(|name| data_folder.join(FOLDER).join(name));
    if !database.try_exists().at(&database)? {
        return Err(BackupError::NoServer(data_folder.to_owned()));
    }
    if !certificate.try_exists().at(&certificate)? {
        return Err(ServerError::MissingCertificate(certificate).into());
    }
    Identity::load(&certificate).at(&certificate)?;
    if file.metadata().is_ok_and(|data| data.len() > 0 || !data.is_file()) && open(file).is_err() {
        return Err(BackupError::InTheWay(file.to_owned()));
    }

    let mut files = Vec::new();
    for start in [data_folder.join(MODS), certificate, relay] {
        files.extend(Packed::beneath(data_folder, &start, |_| true)?);
    }
    let workshop = std::path::absolute(file)
        .and_then(|file| tempfile::tempdir_in(file.parent().unwrap_or(&file)))
        .at(file)?;
    let private = workshop.path().join("private");
    make_private(&private).at(file)?;
    let copy = copy_database(data_folder, &private)?;
    let contents = count(&copy.source, &database)?;
    files.push(copy);

    let mut draft = tempfile::NamedTempFile::new_in(&private).at(file)?;
    Bundle::write(draft.as_file_mut(), file, MANIFEST, &files)?;
    let draft = draft.into_temp_path();
    hand_over(&draft, data_folder).and_then(|()| rename(&draft, file)).at(file)?;
    Ok(contents)
}

/// One read transaction, so the copy is of one moment and no game waits for it.
pub fn copy_database(data_folder: &Path, into: &Path) -> Result<Packed, BackupError> {
    let (database, copy) = (data_folder.join(FOLDER).join(DATABASE), into.join(DATABASE));
    let connection = schema::visit(&database, OpenFlags::SQLITE_OPEN_READ_ONLY).at(&database)?;
    connection.execute("VACUUM INTO ?", [copy.to_string_lossy()]).at(&database)?;
    Ok(Packed { name: format!("{FOLDER}/{DATABASE}"), source: copy })
}

//! Writing a backup, while the server runs or not.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{At, BackupError, Contents, FORMAT, MANIFEST, MODS, Manifest, count, hand_over, open};
use crate::ServerError;
use crate::identity::{CERTIFICATE, Identity};
use crate::server::folder::{RELAY, make_private};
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

    let mut files = mod_files(data_folder)?;
    let workshop = std::path::absolute(file)
        .and_then(|file| tempfile::tempdir_in(file.parent().unwrap_or(&file)))
        .at(file)?;
    let private = workshop.path().join("private");
    make_private(&private).at(file)?;
    let copy = private.join(DATABASE);
    // One read transaction, so the copy is of one moment and no game waits for it.
    let connection = schema::visit(&database, OpenFlags::SQLITE_OPEN_READ_ONLY).at(&database)?;
    connection.execute("VACUUM INTO ?", [copy.to_string_lossy()]).at(&database)?;
    let contents = count(&copy, &database)?;

    let own = [(DATABASE, copy), (CERTIFICATE, certificate), (RELAY, relay)]
        .into_iter()
        .filter(|(_, path)| path.exists());
    files.extend(own.map(|(name, path)| (format!("{FOLDER}/{name}"), path)));
    let mut draft = tempfile::NamedTempFile::new_in(&private).at(file)?;
    write(draft.as_file_mut(), &files, file)?;
    let draft = draft.into_temp_path();
    hand_over(&draft, data_folder).and_then(|()| taoyuan_text::rename(&draft, file)).at(file)?;
    Ok(contents)
}

/// Each with its name in the archive. A link is stored as what it leads to.
fn mod_files(data_folder: &Path) -> Result<Vec<(String, PathBuf)>, BackupError> {
    let (mods, mut files) = (data_folder.join(MODS), Vec::new());
    for entry in walkdir::WalkDir::new(&mods).follow_links(true).into_iter().filter(|_| mods.exists()) {
        let entry = entry.at(&mods)?;
        let parts =
            entry.path().strip_prefix(data_folder).at(&mods)?.iter().map(|part| part.to_string_lossy());
        let name = Vec::from_iter(parts).join("/");
        files.extend(entry.file_type().is_file().then(|| (name, entry.into_path())));
    }
    Ok(files)
}

fn write(draft: &mut File, files: &[(String, PathBuf)], named: &Path) -> Result<(), BackupError> {
    let (mut zip, options) = (ZipWriter::new(draft), SimpleFileOptions::default().large_file(true));
    zip.start_file(MANIFEST, options).at(named)?;
    writeln!(zip, "{}", ron::to_string(&Manifest { format: FORMAT }).at(named)?).at(named)?;
    for (name, path) in files {
        let mut source = File::open(path).at(path)?;
        zip.start_file(name, options).at(named)?;
        io::copy(&mut source, &mut zip).at(named)?;
    }
    zip.finish().at(named)?.sync_all().at(named)
}

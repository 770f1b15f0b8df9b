//! Writing so that nothing is lost.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::forbidden_name;

/// Writes a file whole and renames it into place, so that a crash or a full disk leaves the old one.
/// Only its owner can read it.
pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes.as_ref())?;
    file.as_file().sync_all()?;
    put_in_place(file, path)
}

/// `keep` is what takes Windows' mark of a temporary file off it.
pub(crate) fn put_in_place(draft: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let draft = draft.into_temp_path().keep()?;
    rename(&draft, path).inspect_err(|_| _ = std::fs::remove_file(&draft))
}

/// Tries for a second on Windows, which refuses while a scanner or a watcher has the file open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    if let Some(name) = forbidden_name(to) {
        return Err(io::Error::new(
            io::ErrorKind::InvalidFilename,
            format!("Windows forbids the name {name:?}"),
        ));
    }
    for milliseconds in [1, 5, 20, 50, 100, 300, 500] {
        match std::fs::rename(from, to) {
            Err(error)
                if cfg!(windows)
                    && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) =>
            {
                std::thread::sleep(std::time::Duration::from_millis(milliseconds))
            }
            done => return done,
        }
    }
    std::fs::rename(from, to)
}

/// Whether files can be made in a folder, which is made if it is not there.
pub fn check_writable(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map(drop)
}

/// Makes a folder that other users of the machine are kept out of.
pub fn make_private(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Makes `replaced-N`, for what has to give way in a data folder.
pub fn make_aside(data_folder: &Path) -> io::Result<PathBuf> {
    let mut numbered = (1..u32::MAX).map(|number| data_folder.join(format!("replaced-{number}")));
    let aside = numbered.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    make_private(&aside).map(|()| aside)
}

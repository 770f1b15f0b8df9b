//! Part of a data folder as one zip file, with a manifest that says what it is.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::names::allowed_name;

const MOST_FILES: usize = 200_000;

#[derive(Debug, thiserror::Error)]
#[error("{path:?}: {why}")]
pub struct FileError {
    pub path: PathBuf,
    pub why: io::Error,
}

impl FileError {
    pub(crate) fn at<E: Into<io::Error>>(path: &Path) -> impl Fn(E) -> Self {
        |why| Self { path: path.to_owned(), why: why.into() }
    }
}

/// A kind of bundle, and its newest format.
#[derive(Clone, Copy)]
pub struct Manifest {
    pub name: &'static str,
    pub format: u32,
}

pub struct Packed {
    /// Within the bundle, with `/` between its parts.
    pub name: String,
    pub source: PathBuf,
}

impl Packed {
    /// The files at and beneath `start`, named from `root`. A link counts as what it leads to.
    /// What `is_wanted` refuses by its name is not entered.
    pub fn beneath(
        root: &Path,
        start: &Path,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<Self>, FileError> {
        let name = |path: &Path| {
            let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
            Vec::from_iter(parts).join("/")
        };
        let walk = walkdir::WalkDir::new(start).follow_links(true).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        for entry in walk.filter_entry(|entry| is_wanted(&name(entry.path()))).filter(|_| start.exists()) {
            let entry = entry.map_err(|error| FileError {
                path: error.path().unwrap_or(start).to_owned(),
                why: error.into(),
            })?;
            if entry.file_type().is_file() {
                files.push(Self { name: name(entry.path()), source: entry.into_path() });
            }
            check_count(files.len() + 1).map_err(FileError::at(start))?;
        }
        Ok(files)
    }
}

fn check_count(files: usize) -> io::Result<()> {
    if files > MOST_FILES {
        Err(io::Error::other(format!("it has more than {MOST_FILES} files")))
    } else {
        Ok(())
    }
}

pub struct Bundle {
    archive: ZipArchive<File>,
    /// Whether a later version has written it.
    pub is_newer: bool,
}

impl Bundle {
    /// Writes into `draft`, which is to become `file`.
    pub fn write(
        draft: &mut File,
        file: &Path,
        manifest: Manifest,
        files: &[Packed],
    ) -> Result<(), FileError> {
        let (mut zip, options) = (ZipWriter::new(draft), SimpleFileOptions::default().large_file(true));
        zip.start_file(manifest.name, options).map_err(FileError::at(file))?;
        writeln!(zip, "(format:{})", manifest.format).map_err(FileError::at(file))?;
        for Packed { name, source } in files {
            let mut source = File::open(source).map_err(FileError::at(source))?;
            zip.start_file(name, options).map_err(FileError::at(file))?;
            io::copy(&mut source, &mut zip).map_err(FileError::at(file))?;
        }
        zip.finish().map_err(FileError::at(file))?.sync_all().map_err(FileError::at(file))
    }

    /// `None` if the file is anything but a bundle of this kind.
    pub fn open(file: &Path, manifest: Manifest) -> io::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let read = |opened| {
            let mut archive = ZipArchive::new(opened).ok()?;
            let header = io::read_to_string(archive.by_name(manifest.name).ok()?.take(4096)).ok()?;
            Some(Self { archive, is_newer: ron::from_str::<Header>(&header).ok()?.format > manifest.format })
        };
        File::open(file).map(read)
    }

    /// What it says that it unpacks to. No more is ever written.
    pub fn bytes(&mut self) -> u64 {
        let sizes = (0..self.archive.len()).filter_map(|at| Some(self.archive.by_index_raw(at).ok()?.size()));
        sizes.fold(0, u64::saturating_add)
    }

    /// Writes the plain files that are wanted, for their owner alone to read.
    pub fn unpack(&mut self, into: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<()> {
        check_count(self.archive.len())?;
        for index in 0..self.archive.len() {
            let entry = self.archive.by_index(index)?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if !entry.is_file() {
                continue;
            }
            if name.split('/').any(|part| ["", ".", ".."].contains(&part)) {
                return Err(io::Error::other("it names a file outside its own folders"));
            }
            if is_wanted(&name) {
                let (path, size) =
                    (into.join(PathBuf::from_iter(name.split('/').map(allowed_name))), entry.size());
                write_new(&path, entry, size).map_err(|why| io::Error::other(format!("{name:?}: {why}")))?;
            }
        }
        Ok(())
    }
}

fn write_new(path: &Path, content: impl Read, size: u64) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut target = options.write(true).create_new(true).open(path)?;
    // One byte more, so that the end is reached and the checksum compared.
    if io::copy(&mut content.take(size.saturating_add(1)), &mut target)? != size {
        return Err(io::Error::other("it is not of the size that it gives"));
    }
    target.sync_all()
}

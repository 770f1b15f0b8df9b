//! Where a pack's files are kept. Nothing outside that place is ever read.

mod archive;
mod folder;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use taoyuan_files::decode_name;

use crate::media::{Format, HEAD_BYTES};
use crate::{Fault, Problem, picture};

#[derive(Clone, Debug, Hash)]
pub(crate) enum Source {
    Folder(PathBuf),
    /// The files that lie directly in this folder, but for zips.
    Loose(PathBuf),
    Zip(PathBuf),
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Entry {
    /// Within the pack, with `/` between its parts.
    pub(crate) path: String,
    pub(crate) size: u64,
    /// Differs whenever the content does.
    stamp: u128,
    address: Address,
}

#[derive(Clone, Debug, Hash)]
enum Address {
    OnDisk(PathBuf),
    InZip(usize),
}

#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) entries: Vec<Entry>,
    pub(crate) problems: Vec<Problem>,
}

/// An open source.
pub(crate) enum Reader {
    Folder(PathBuf),
    Zip(archive::Archive),
}

impl Source {
    pub(crate) fn at(path: &Path) -> Result<Self, Fault> {
        if path.metadata()?.is_dir() {
            Ok(Self::Folder(path.to_owned()))
        } else if is_zip(path) {
            Ok(Self::Zip(path.to_owned()))
        } else {
            Err(Fault::NotAPack)
        }
    }

    /// Every file but litter, in order of path.
    pub(crate) fn list(&self) -> Result<Listing, Fault> {
        let mut listing = match self {
            Self::Folder(root) => folder::list(root)?,
            Self::Loose(root) => folder::list_loose(root)?,
            Self::Zip(path) => archive::Archive::open(path)?.list()?,
        };
        listing.entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(listing)
    }

    pub(crate) fn open(&self) -> Result<Reader, Fault> {
        Ok(match self {
            Self::Folder(root) | Self::Loose(root) => Reader::Folder(root.canonicalize()?),
            Self::Zip(path) => Reader::Zip(archive::Archive::open(path)?),
        })
    }
}

impl Reader {
    /// The whole file, unless it is larger than `limit`.
    pub(crate) fn read(&mut self, entry: &Entry, limit: u64) -> Result<Vec<u8>, Fault> {
        // The listed size refuses quickly, and the real one is what counts.
        let bytes = if entry.size <= limit { Some(self.read_up_to(entry, limit + 1)?) } else { None };
        bytes.filter(|bytes| bytes.len() as u64 <= limit).ok_or(Fault::TooManyBytes { limit })
    }

    pub(crate) fn format(&mut self, entry: &Entry) -> Option<Format> {
        Format::of(&self.read_up_to(entry, HEAD_BYTES).ok()?)
    }

    /// A picture's width and height, unless it is a drawing, or has so long a header that it is no icon.
    pub(crate) fn pixels(&mut self, entry: &Entry) -> Option<[u32; 2]> {
        const HEADER_BYTES: u64 = 32 << 10;
        picture::pixels(self.read_up_to(entry, HEADER_BYTES).ok()?)
    }

    fn read_up_to(&mut self, entry: &Entry, limit: u64) -> Result<Vec<u8>, Fault> {
        match (self, &entry.address) {
            (Self::Folder(root), Address::OnDisk(path)) => {
                // A link may have been put in its way since it was listed.
                let real = path.canonicalize()?;
                if real.starts_with(root) { read_file(&real, limit) } else { Err(Fault::Link) }
            }
            (Self::Zip(archive), &Address::InZip(index)) => archive.read(index, limit),
            _ => Err(Fault::Outside),
        }
    }
}

/// At most `limit` bytes of a plain file. Opening anything else, such as a pipe, could wait for ever.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(Fault::Io("not a plain file".to_owned()));
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn format_of(path: &Path) -> Option<Format> {
    Format::of(&read_file(path, HEAD_BYTES).ok()?)
}

/// A broken zip counts, so that it is reported as one.
pub(crate) fn is_zip(path: &Path) -> bool {
    let named_so = || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    format_of(path).map_or_else(named_so, |format| format == Format::Zip)
}

/// What operating systems and editors leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini"].contains(&&*name.to_ascii_lowercase())
}

/// The last part of a path, as text.
pub(crate) fn name_of(path: &Path) -> String {
    decode_name(path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes())
}

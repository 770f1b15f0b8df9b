//! Where a pack's files are kept.

use std::io::Read;
use std::path::{Path, PathBuf};

use taoyuan_files::{Heap, HeapError, Member, has_ending, is_litter, name_of, open_plain};

use crate::media::{Format, HEAD_BYTES};
use crate::{Fault, Problem, picture};

#[derive(Clone, Debug, Hash)]
pub(crate) enum Source {
    Folder(PathBuf),
    /// The files that lie directly in this folder, but for zips.
    Loose(PathBuf),
    Zip(PathBuf),
}

pub(crate) struct Listing {
    pub(crate) entries: Vec<Member>,
    pub(crate) problems: Vec<Problem>,
}

/// An open source.
pub(crate) struct Reader(Heap);

impl From<HeapError> for Fault {
    fn from(error: HeapError) -> Self {
        match error {
            HeapError::Io(error) => error.into(),
            HeapError::Zip(error) => Self::broken(error),
            HeapError::Neither => Self::NotAPack,
            HeapError::Empty => Self::Empty,
            HeapError::TooManyEntries => Self::TooManyEntries,
            HeapError::TooMuchUnpacked => Self::TooMuchUnpacked,
            HeapError::TooDeep => Self::TooDeep,
            HeapError::Password => Self::Password,
            HeapError::Compression(method) => Self::Compression(method),
            HeapError::Link => Self::Link,
            HeapError::Outside => Self::Outside,
        }
    }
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
        let listing = if let Self::Loose(root) = self { list_loose(root)? } else { self.open()?.0.list()? };
        let problems = listing.refused.into_iter().map(|(path, why)| Fault::from(why).of(path)).collect();
        Ok(Listing { entries: listing.members, problems })
    }

    pub(crate) fn open(&self) -> Result<Reader, Fault> {
        let (Self::Folder(path) | Self::Loose(path) | Self::Zip(path)) = self;
        Ok(Reader(Heap::open(path)?))
    }
}

fn list_loose(root: &Path) -> Result<taoyuan_files::Listing, Fault> {
    let found = root.read_dir()?.take(Heap::MOST_ENTRIES).flatten();
    let mut found = Vec::from_iter(found.map(|it| (name_of(&it.path()), it.path())));
    found.retain(|(name, path)| !is_litter(name) && !path.is_dir() && !is_zip(path));
    found.sort();
    let mut listing = taoyuan_files::Listing::default();
    for (name, path) in found {
        match format_of(&path) {
            Some(Format::OtherArchive) => listing.refused.push((name, HeapError::Neither)),
            _ => listing.add(&path, name),
        }
    }
    Ok(listing)
}

impl Reader {
    /// The whole file, unless it is larger than `limit`.
    pub(crate) fn read(&mut self, entry: &Member, limit: u64) -> Result<Vec<u8>, Fault> {
        // The listed size refuses quickly, and the real one is what counts.
        let bytes = if entry.size <= limit { Some(self.read_up_to(entry, limit + 1)?) } else { None };
        bytes.filter(|bytes| bytes.len() as u64 <= limit).ok_or(Fault::TooManyBytes { limit })
    }

    pub(crate) fn format(&mut self, entry: &Member) -> Option<Format> {
        Format::of(&self.read_up_to(entry, HEAD_BYTES).ok()?)
    }

    /// A picture's width and height, unless it is a drawing, or has so long a header that it is no icon.
    pub(crate) fn pixels(&mut self, entry: &Member) -> Option<[u32; 2]> {
        const HEADER_BYTES: u64 = 32 << 10;
        picture::pixels(self.read_up_to(entry, HEADER_BYTES).ok()?)
    }

    fn read_up_to(&mut self, entry: &Member, limit: u64) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::with_capacity(entry.size.min(limit) as usize);
        match self.0.read(entry)?.take(limit).read_to_end(&mut bytes) {
            Ok(_) => Ok(bytes),
            Err(error) if entry.on_disk().is_some() => Err(error.into()),
            Err(error) => Err(Fault::broken(error)),
        }
    }
}

/// At most `limit` bytes of a plain file.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    open_plain(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn format_of(path: &Path) -> Option<Format> {
    Format::of(&read_file(path, HEAD_BYTES).ok()?)
}

/// A broken zip counts, so that it is reported as one.
pub(crate) fn is_zip(path: &Path) -> bool {
    format_of(path).map_or_else(|| has_ending(path, "zip"), |format| format == Format::Zip)
}

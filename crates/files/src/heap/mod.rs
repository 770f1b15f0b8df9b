//! The plain files of a folder or a zip that somebody else has made. Nothing outside it is ever read.

mod archive;
mod folder;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

/// An open folder or zip.
pub struct Heap(Store);

enum Store {
    Folder { root: PathBuf, real: PathBuf },
    Zip(ZipArchive<BufReader<File>>),
}

#[derive(Clone, Debug, Hash)]
pub struct Member {
    /// Within the heap, with `/` between its parts.
    pub path: String,
    pub size: u64,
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
pub struct Listing {
    pub members: Vec<Member>,
    /// By their paths within the heap.
    pub refused: Vec<(String, HeapError)>,
}

/// Why a heap, or one file of it, is not read.
#[derive(Debug, thiserror::Error)]
pub enum HeapError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Zip(#[from] ZipError),
    #[error("it is neither a folder nor a zip")]
    Neither,
    #[error("it is empty")]
    Empty,
    #[error("it has more than {} files", Heap::MOST_ENTRIES)]
    TooManyEntries,
    #[error("it unpacks to more than {} bytes", Heap::MOST_BYTES)]
    TooMuchUnpacked,
    #[error("it lies more than {} folders deep", Heap::DEEPEST)]
    TooDeep,
    #[error("it has a password")]
    Password,
    #[error("it is compressed by {0}")]
    Compression(String),
    #[error("it is a link")]
    Link,
    #[error("it lies outside")]
    Outside,
}

impl Heap {
    pub const MOST_ENTRIES: usize = 50_000;
    pub const DEEPEST: usize = 64;
    /// Of a zip, packed or unpacked.
    pub const MOST_BYTES: u64 = 8 << 30;

    /// Anything but a folder is taken for a zip.
    pub fn open(path: &Path) -> Result<Self, HeapError> {
        Ok(Self(match path.metadata()? {
            found if found.is_dir() => Store::Folder { root: path.to_owned(), real: path.canonicalize()? },
            found if !found.is_file() => return Err(HeapError::Neither),
            found if found.len() == 0 => return Err(HeapError::Empty),
            found if found.len() > Self::MOST_BYTES => return Err(HeapError::TooMuchUnpacked),
            _ => Store::Zip(ZipArchive::new(BufReader::new(File::open(path)?))?),
        }))
    }

    /// Every file but litter, in order of path.
    pub fn list(&self) -> Result<Listing, HeapError> {
        let mut listing = match &self.0 {
            Store::Folder { root, .. } => folder::list(root)?,
            Store::Zip(zip) => archive::list(zip)?,
        };
        listing.members.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(listing)
    }

    /// It may give more than the listed size.
    pub fn read(&mut self, member: &Member) -> Result<Box<dyn Read + '_>, HeapError> {
        match (&mut self.0, &member.address) {
            (Store::Folder { real: root, .. }, Address::OnDisk(path)) => {
                // A link may have been put in its way since it was listed.
                let real = path.canonicalize()?;
                if real.starts_with(root) { Ok(Box::new(open_plain(&real)?)) } else { Err(HeapError::Link) }
            }
            (Store::Zip(zip), &Address::InZip(index)) => Ok(Box::new(zip.by_index(index)?)),
            _ => Err(HeapError::Outside),
        }
    }
}

impl Member {
    /// `None` if it is in a zip.
    pub fn on_disk(&self) -> Option<&Path> {
        if let Address::OnDisk(path) = &self.address { Some(path) } else { None }
    }
}

/// Opening anything but a plain file, such as a pipe, could wait for ever.
pub fn open_plain(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("not a plain file")) }
}

/// What operating systems and editors leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini"].contains(&&*name.to_ascii_lowercase())
}

//! Lists a folder.

use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;

use super::{Address, Heap, HeapError, Listing, Member, is_litter};
use crate::{decode_name, name_of};

pub(super) fn list(root: &Path) -> Result<Listing, HeapError> {
    let mut listing = Listing::default();
    let within = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter();
        parts.map(|part| decode_name(part.as_encoded_bytes())).collect::<Vec<_>>().join("/")
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(Heap::DEEPEST + 1).into_iter();
    for (count, found) in walk.filter_entry(|found| !is_litter(&name_of(found.path()))).enumerate() {
        if count == Heap::MOST_ENTRIES {
            return Err(HeapError::TooManyEntries);
        }
        match found {
            Err(error) if error.depth() == 0 => return Err(io::Error::from(error).into()),
            Err(error) => {
                listing.refused.push((within(error.path().unwrap_or(root)), io::Error::from(error).into()));
            }
            Ok(found) if found.file_type().is_dir() && found.depth() > Heap::DEEPEST => {
                listing.refused.push((within(found.path()), HeapError::TooDeep));
            }
            Ok(found) => listing.add(found.path(), within(found.path())),
        }
    }
    Ok(listing)
}

impl Listing {
    /// Lists what lies there under this path, if it is a plain file.
    pub fn add(&mut self, on_disk: &Path, path: String) {
        match on_disk.symlink_metadata() {
            Err(error) => self.refused.push((path, error.into())),
            Ok(found) if found.is_symlink() => self.refused.push((path, HeapError::Link)),
            Ok(found) if found.is_file() => {
                let address = Address::OnDisk(on_disk.to_owned());
                self.members.push(Member { path, size: found.len(), stamp: stamp(&found), address });
            }
            Ok(_) => {}
        }
    }
}

/// Copying and renaming can keep a file's time of modification, so the time of its last change of any kind counts too.
fn stamp(metadata: &Metadata) -> u128 {
    let nanos = |time: std::io::Result<std::time::SystemTime>| {
        time.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map_or(0, |since| since.as_nanos())
    };
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        (metadata.ctime() as u128) << 30 | metadata.ctime_nsec() as u128
    };
    #[cfg(not(unix))]
    let changed = nanos(metadata.created());
    nanos(metadata.modified()) ^ changed << 64
}

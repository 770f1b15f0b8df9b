//! Lists a pack that is a folder.

use std::fs::Metadata;
use std::path::Path;
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;

use taoyuan_files::decode_name;

use super::{Address, Entry, Listing, format_of, is_litter, is_zip, name_of};
use crate::installing::Meter;
use crate::media::Format;
use crate::{Fault, limits};

pub(super) fn list(root: &Path) -> Result<Listing, Fault> {
    let mut listing = Listing::default();
    let within = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter();
        parts.map(|part| decode_name(part.as_encoded_bytes())).collect::<Vec<_>>().join("/")
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(limits::DEPTH + 1).into_iter();
    for (count, found) in walk.filter_entry(|found| !is_litter(&name_of(found.path()))).enumerate() {
        if count == limits::ENTRIES {
            return Err(Fault::TooManyEntries);
        }
        match found.and_then(|found| Ok((found.metadata()?, found))) {
            Err(error) if error.depth() == 0 => return Err(Fault::Io(error.to_string())),
            Err(error) => {
                let path = within(error.path().unwrap_or(root));
                listing.problems.push(Fault::from(std::io::Error::from(error)).of(path));
            }
            Ok((metadata, found)) if metadata.is_dir() && found.depth() > limits::DEPTH => {
                listing.problems.push(Fault::TooDeep.of(within(found.path())));
            }
            Ok((metadata, found)) => listing.add(found.path(), within(found.path()), &metadata),
        }
    }
    Ok(listing)
}

pub(super) fn list_loose(root: &Path) -> Result<Listing, Fault> {
    let mut listing = Listing::default();
    for found in root.read_dir()?.take(limits::ENTRIES).flatten() {
        let (path, name) = (found.path(), name_of(&found.path()));
        if is_litter(&name) || path.is_dir() || is_zip(&path) {
            continue;
        }
        match found.metadata() {
            _ if format_of(&path) == Some(Format::OtherArchive) => {
                listing.problems.push(Fault::NotAPack.of(name));
            }
            Ok(metadata) => listing.add(&path, name, &metadata),
            Err(error) => listing.problems.push(Fault::from(error).of(name)),
        }
    }
    Ok(listing)
}

impl Listing {
    fn add(&mut self, on_disk: &Path, path: String, metadata: &Metadata) {
        if metadata.is_symlink() {
            self.problems.push(Fault::Link.of(path));
        } else if metadata.is_file() {
            let address = Address::OnDisk(on_disk.to_owned());
            self.entries.push(Entry { path, size: metadata.len(), stamp: stamp(metadata), address });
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

impl Entry {
    /// Copies a file of the folder `from` to the same place in the folder `to`.
    pub(crate) fn copy(&self, from: &Path, to: &Path, meter: &Meter) -> Result<(), Fault> {
        let Address::OnDisk(path) = &self.address else { return Err(Fault::Outside) };
        let copy = to.join(path.strip_prefix(from).map_err(|_| Fault::Outside)?);
        std::fs::create_dir_all(copy.parent().unwrap_or(to))?;
        Ok(meter.copy(path, &copy)?)
    }
}

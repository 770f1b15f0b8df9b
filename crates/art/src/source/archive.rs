//! Reads a pack that is a zip. It is never unpacked onto the disk.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::result::ZipError;
use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use taoyuan_files::decode_name;

use super::{Address, Entry, Listing, is_litter};
use crate::{Fault, limits};

pub(crate) struct Archive(ZipArchive<BufReader<File>>);

impl From<ZipError> for Fault {
    fn from(error: ZipError) -> Self {
        Self::broken(error)
    }
}

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Self, Fault> {
        match path.metadata()? {
            metadata if !metadata.is_file() => Err(Fault::NotAPack),
            metadata if metadata.len() == 0 => Err(Fault::Empty),
            metadata if metadata.len() > limits::UNPACKED_BYTES => Err(Fault::TooMuchUnpacked),
            _ => Ok(Self(ZipArchive::new(BufReader::new(File::open(path)?))?)),
        }
    }

    pub(super) fn list(&self) -> Result<Listing, Fault> {
        if self.0.len() > limits::ENTRIES {
            return Err(Fault::TooManyEntries);
        }
        let (mut listing, mut unpacked) = (Listing::default(), 0u64);
        for index in 0..self.0.len() {
            let file = self.0.by_index_data(index)?;
            unpacked = unpacked.saturating_add(file.size());
            let name = decode_name(file.name_raw()).replace('\\', "/");
            let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
            let fault = match () {
                () if unpacked > limits::UNPACKED_BYTES => return Err(Fault::TooMuchUnpacked),
                () if file.encrypted() => return Err(Fault::Password),
                () if name.starts_with('/') || name.get(1..3) == Some(":/") || parts.contains(&"..") => {
                    Fault::Outside
                }
                () if name.ends_with('/') || parts.iter().any(|part| is_litter(part)) => continue,
                () if !SUPPORTED_COMPRESSION_METHODS.contains(&file.compression()) => {
                    return Err(Fault::Compression(method_name(file.compression())));
                }
                () if file.is_symlink() => Fault::Link,
                () if parts.len() > limits::DEPTH + 1 => Fault::TooDeep,
                () => {
                    let (stamp, address) = (file.crc32().into(), Address::InZip(index));
                    listing.entries.push(Entry { path: parts.join("/"), size: file.size(), stamp, address });
                    continue;
                }
            };
            listing.problems.push(fault.of(name));
        }
        Ok(listing)
    }

    pub(super) fn read(&mut self, index: usize, limit: u64) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        self.0.by_index(index)?.take(limit).read_to_end(&mut bytes).map_err(Fault::broken)?;
        Ok(bytes)
    }
}

/// As the programs that make zips spell it.
fn method_name(method: CompressionMethod) -> String {
    let names = [
        (CompressionMethod::BZIP2, "bzip2"),
        (CompressionMethod::LZMA, "LZMA"),
        (CompressionMethod::XZ, "XZ"),
        (CompressionMethod::ZSTD, "Zstandard"),
        (CompressionMethod::PPMD, "PPMd"),
    ];
    names.iter().find(|(known, _)| *known == method).map_or(method.to_string(), |(_, name)| name.to_string())
}

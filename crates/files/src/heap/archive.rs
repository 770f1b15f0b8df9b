//! Lists a zip.

use std::fs::File;
use std::io::BufReader;

use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::{Address, Heap, HeapError, Listing, Member, is_litter};
use crate::decode_name;

pub(super) fn list(zip: &ZipArchive<BufReader<File>>) -> Result<Listing, HeapError> {
    if zip.len() > Heap::MOST_ENTRIES {
        return Err(HeapError::TooManyEntries);
    }
    let (mut listing, mut unpacked) = (Listing::default(), 0u64);
    for index in 0..zip.len() {
        let file = zip.by_index_data(index)?;
        unpacked = unpacked.saturating_add(file.size());
        let name = decode_name(file.name_raw()).replace('\\', "/");
        let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let why = match () {
            () if unpacked > Heap::MOST_BYTES => return Err(HeapError::TooMuchUnpacked),
            () if file.encrypted() => return Err(HeapError::Password),
            () if name.starts_with('/') || name.get(1..3) == Some(":/") || parts.contains(&"..") => {
                HeapError::Outside
            }
            () if name.ends_with('/') || parts.iter().any(|part| is_litter(part)) => continue,
            () if !SUPPORTED_COMPRESSION_METHODS.contains(&file.compression()) => {
                return Err(HeapError::Compression(method_name(file.compression())));
            }
            () if file.is_symlink() => HeapError::Link,
            () if parts.len() > Heap::DEEPEST + 1 => HeapError::TooDeep,
            () => {
                let (stamp, address) = (file.crc32().into(), Address::InZip(index));
                listing.members.push(Member { path: parts.join("/"), size: file.size(), stamp, address });
                continue;
            }
        };
        listing.refused.push((name, why));
    }
    Ok(listing)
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

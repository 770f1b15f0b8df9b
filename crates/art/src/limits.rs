//! How much a pack may hold. `docs/art-packs.md` states these.

use std::time::Duration;

use taoyuan_files::Heap;

pub(crate) const MIB: u64 = 1 << 20;
pub(crate) const GIB: u64 = 1 << 30;

pub(crate) const FILE_BYTES: u64 = 64 * MIB;
pub(crate) const MANIFEST_BYTES: u64 = MIB;
/// Of a whole zip, or of a folder that is to be copied.
pub(crate) const UNPACKED_BYTES: u64 = Heap::MOST_BYTES;
pub(crate) const ENTRIES: usize = Heap::MOST_ENTRIES;
pub(crate) const DEPTH: usize = Heap::DEEPEST;
pub(crate) const MEGAPIXELS: u64 = 64;
pub(crate) const SVG_ELEMENTS: usize = 50_000;
pub(crate) const SOUND_MINUTES: u64 = 20;
pub(crate) const DECODING: Duration = Duration::from_secs(30);
/// Of a picture's longer side, in pixels.
pub(crate) const LEAST_BACKGROUND: u32 = 200;
pub(crate) const LEAST_FOREIGN_FACE: u32 = 50;

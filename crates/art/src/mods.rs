//! A mod's folder: its text, and its pictures as they are sent to guests.

use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use serde::{Deserialize, Serialize};
use taoyuan_files::{ReadError, decode_text};
use taoyuan_sanguosha::modding::{MANIFEST, MAX_BYTES, ModFault, ModSource, Why};

use crate::asset::Origin;
use crate::media::Format;
use crate::source::{Entry, Source, is_litter, name_of};
use crate::{ArtPack, ArtPackId, Asset, Crop, Easel, Fault, Key, Style};

const MAX_MODS: usize = 128;
const MAX_SCRIPTS: usize = 256;
/// The longer side of a picture that is sent, in pixels.
const SENT_SIDE: u32 = 480;
const SENT_QUALITY: u8 = 82;

/// The mods in a folder of them, by name.
pub fn mod_folders(folder: &Path) -> Vec<PathBuf> {
    let found = folder.read_dir().into_iter().flatten().flatten().map(|found| found.path());
    let mut paths: Vec<PathBuf> = found.filter(|path| path.is_dir() && !is_litter(&name_of(path))).collect();
    paths.sort();
    paths.truncate(MAX_MODS);
    paths
}

/// Whether a file has this ending, even if Notepad has put its own after it.
fn is_named(entry: &Entry, ending: &str) -> bool {
    let path = entry.path.to_lowercase();
    path.strip_suffix(".txt").unwrap_or(&path).ends_with(ending)
}

/// Gives the mod's id, which is its folder's name in small letters, whether or not it can be read.
pub fn read_mod(folder: &Path) -> (String, Result<ModSource, ModFault>) {
    let named = if folder.file_name().is_some() {
        folder.to_owned()
    } else {
        folder.canonicalize().unwrap_or_default()
    };
    let id = name_of(&named).trim().to_lowercase();
    (id.clone(), read_texts(folder, id))
}

fn read_texts(folder: &Path, id: String) -> Result<ModSource, ModFault> {
    let other = |file: &str, why: &str| Why::Other(why.into()).in_file(file, None);
    let unreadable = |file: &str, fault| match fault {
        Fault::Io(why) => other(file, &why),
        Fault::TooManyBytes { .. } => {
            Why::OutOfBounds { what: "KiB".into(), least: 1, most: MAX_BYTES as i64 >> 10 }
                .in_file(file, None)
        }
        fault => other(file, &fault.describe(&taoyuan_words::Text::new(taoyuan_words::Language::English))),
    };
    let source = Source::Folder(folder.to_owned());
    let listing = source.list().map_err(|fault| unreadable(MANIFEST, fault))?;
    let mut reader = source.open().map_err(|fault| unreadable(MANIFEST, fault))?;
    let mut allowance = MAX_BYTES as u64 * 2;
    let mut read = |entry: &Entry| {
        let bytes = reader.read(entry, allowance).map_err(|fault| unreadable(&entry.path, fault))?;
        allowance -= bytes.len() as u64;
        decode_text(&bytes).ok_or_else(|| other(&entry.path, &ReadError::Encoding.to_string()))
    };
    // Unpacking a zip often puts one folder inside another.
    let manifests = listing.entries.iter().filter(|it| crate::manifest::is_called(&it.path, MANIFEST));
    let manifest = manifests.min_by_key(|entry| entry.path.len());
    let manifest = read(manifest.ok_or_else(|| other(MANIFEST, "the folder has no such file"))?)?;
    let scripts: Vec<&Entry> = listing.entries.iter().filter(|entry| is_named(entry, ".rhai")).collect();
    if scripts.len() > MAX_SCRIPTS {
        return Err(Why::OutOfBounds { what: "*.rhai".into(), least: 0, most: MAX_SCRIPTS as i64 }
            .in_file(MANIFEST, None));
    }
    let scripts =
        scripts.into_iter().map(|entry| Ok((entry.path.clone(), read(entry)?))).collect::<Result<_, _>>()?;
    Ok(ModSource { id, manifest, scripts })
}

/// A general's or a card's picture, made small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentPicture {
    of_general: bool,
    id: String,
    style: Style,
    crop: [f32; 3],
    bytes: Vec<u8>,
}

impl SentPicture {
    pub fn size(&self) -> usize {
        self.id.len() + self.bytes.len()
    }

    fn of(asset: &Asset) -> Option<Self> {
        let (Key::General(id) | Key::Card(id)) = asset.key() else { return None };
        let (pixmap, _) = Easel::default().whole(asset, SENT_SIDE).ok()?;
        let bytes = if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
            let (pixels, mut bytes) =
                (RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())?, Vec::new());
            JpegEncoder::new_with_quality(&mut bytes, SENT_QUALITY)
                .encode_image(&DynamicImage::from(pixels).into_rgb8())
                .ok()?;
            bytes
        } else {
            pixmap.encode_png().ok()?
        };
        let (of_general, Crop { x, y, zoom }) = (matches!(asset.key(), Key::General(_)), asset.crop());
        Some(Self { of_general, id: id.clone(), style: asset.style(), crop: [x, y, zoom], bytes })
    }
}

impl ArtPack {
    /// The first picture for each general and card, for as long as they fit in this many bytes.
    pub fn to_send(&self, mut allowance: usize) -> Vec<SentPicture> {
        let takes = self.assets().chunk_by(|one, other| one.key() == other.key());
        let fits = |picture: &SentPicture| {
            allowance.checked_sub(picture.size()).map(|left| allowance = left).is_some()
        };
        takes.filter_map(|takes| takes.iter().find_map(SentPicture::of)).take_while(fits).collect()
    }

    /// What a host has sent for one of its mods. Nothing is decoded yet.
    pub fn sent(id: &str, pictures: Vec<SentPicture>) -> Self {
        let pack = ArtPackId::Mod(id.to_owned());
        let asset = |SentPicture { of_general, id, style, crop: [x, y, zoom], bytes }| {
            let key = if of_general { Key::General(id) } else { Key::Card(id) };
            let crop = Some(Crop { x, y, zoom }).filter(|crop| crop.is_valid());
            matches!(Format::of(&bytes), Some(Format::Raster(_)))
                .then(|| Asset::new(key, pack.clone(), Origin::Sent(bytes), style, crop))
        };
        Self::of_assets(pack.clone(), pictures.into_iter().filter_map(asset).collect())
    }
}

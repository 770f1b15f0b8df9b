//! Makes files and packs, and says what came of them.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use image::{ImageFormat, Rgb, RgbImage};
use taoyuan_art::{ArtPack, Asset, Easel, Fault, Key};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub(crate) const RED: [u8; 3] = [255, 0, 0];
pub(crate) const GREEN: [u8; 3] = [0, 255, 0];
pub(crate) const BLUE: [u8; 3] = [0, 0, 255];

pub(crate) fn encode(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(crate) fn png(colour: [u8; 3]) -> Vec<u8> {
    encode(&RgbImage::from_pixel(8, 8, Rgb(colour)), ImageFormat::Png)
}

pub(crate) fn png_of(width: u32, height: u32) -> Vec<u8> {
    encode(&RgbImage::from_pixel(width, height, Rgb(RED)), ImageFormat::Png)
}

/// Three squares side by side: red, green and blue.
pub(crate) fn tricolour(side: u32) -> RgbImage {
    RgbImage::from_fn(3 * side, side, |x, _| Rgb([RED, GREEN, BLUE][(x / side) as usize]))
}

pub(crate) fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>"#).into()
}

pub(crate) fn wav(sample_rate: u32, samples: usize) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    (0..samples).for_each(|index| writer.write_sample(index as i16).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

pub(crate) fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    path
}

/// The folder must outlive the pack, which reads it on demand.
pub(crate) fn pack_of(files: &[(&str, Vec<u8>)]) -> (TempDir, ArtPack) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| _ = write(folder.path(), name, bytes));
    let pack = ArtPack::open(folder.path());
    (folder, pack)
}

/// A pack of good pictures and sounds with these names.
pub(crate) fn pack_named(names: &[&str]) -> (TempDir, ArtPack) {
    let is_sound = |name: &str| [".mp3", ".ogg", ".wav"].iter().any(|ending| name.ends_with(ending));
    let picture = png_of(200, 8);
    let files: Vec<_> = names
        .iter()
        .map(|&name| (name, if is_sound(name) { wav(8000, 80) } else { picture.clone() }))
        .collect();
    pack_of(&files)
}

pub(crate) fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn open_zip(bytes: &[u8]) -> (TempDir, ArtPack) {
    let folder = tempfile::tempdir().unwrap();
    let pack = ArtPack::open(&write(folder.path(), "图包 一.ZIP", bytes));
    (folder, pack)
}

/// The best file for each key.
pub(crate) fn matched(pack: &ArtPack) -> BTreeMap<String, &str> {
    pack.assets().iter().rev().map(|asset| (asset.key().to_string(), asset.file())).collect()
}

pub(crate) fn keys(pack: &ArtPack) -> Vec<String> {
    matched(pack).into_keys().collect()
}

pub(crate) fn faults(pack: &ArtPack) -> Vec<(String, Fault)> {
    pack.assets().iter().for_each(|asset| _ = asset.check());
    pack.problems().map(|problem| (problem.file, problem.fault)).collect()
}

pub(crate) fn slash() -> Key {
    Key::Card("slash".to_owned())
}

/// The colours at points of a 60 by 60 window, each channel rounded to off or on.
pub(crate) fn colours<const N: usize>(asset: &Asset, points: [(u32, u32); N]) -> [[u8; 3]; N] {
    let pixmap = Easel::default().paint(asset, [60, 60]).unwrap();
    points.map(|(x, y)| {
        let pixel = pixmap.pixel(x, y).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()].map(|channel| if channel > 127 { 255 } else { 0 })
    })
}

pub(crate) fn middle(asset: &Asset) -> [u8; 3] {
    colours(asset, [(30, 30)])[0]
}

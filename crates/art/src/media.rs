//! Tells a file's format by its first bytes.

use std::path::Path;

use image::ImageFormat;

use crate::Medium;

/// Enough to get past an SVG's opening comments.
pub(crate) const HEAD_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Raster(ImageFormat),
    Svg,
    Sound,
    Font,
    Zip,
    OtherArchive,
}

impl Format {
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        Some(match infer::get(bytes).map(|it| it.extension()) {
            Some("png") => Self::Raster(ImageFormat::Png),
            Some("jpg") => Self::Raster(ImageFormat::Jpeg),
            Some("webp") => Self::Raster(ImageFormat::WebP),
            Some("wav" | "ogg" | "opus" | "mp3") => Self::Sound,
            Some("ttf" | "otf") => Self::Font,
            Some("zip") => Self::Zip,
            Some("rar" | "7z") => Self::OtherArchive,
            // The library knows no font collections, and only three of MP3's six frame headers.
            _ if bytes.starts_with(b"ttcf") => Self::Font,
            _ if matches!(bytes, [0xff, 0xe2 | 0xe3 | 0xfa, ..]) => Self::Sound,
            _ if is_svg(bytes) => Self::Svg,
            _ => return None,
        })
    }

    pub(crate) fn medium(self) -> Option<Medium> {
        match self {
            Self::Raster(_) | Self::Svg => Some(Medium::Picture),
            Self::Sound => Some(Medium::Sound),
            Self::Font => Some(Medium::Font),
            Self::Zip | Self::OtherArchive => None,
        }
    }
}

/// Leaving out all but printable ASCII reads past a BOM, and through UTF-16.
fn is_svg(bytes: &[u8]) -> bool {
    let head = bytes.iter().take(HEAD_BYTES as usize).filter(|byte| byte.is_ascii_graphic());
    let head: String = head.map(|&byte| char::from(byte.to_ascii_lowercase())).collect();
    head.starts_with('<') && head.contains("<svg") && !head.contains("<html")
}

impl Medium {
    /// Whether a file is meant as a sound, by its ending alone.
    pub fn is_sound(file: &Path) -> bool {
        file.extension().and_then(|ending| intended(ending.to_str()?)) == Some(Self::Sound)
    }
}

/// What a file with this extension is meant to be, for when its content does not say.
pub(crate) fn intended(extension: &str) -> Option<Medium> {
    match extension.to_ascii_lowercase().as_str() {
        "png" | "jpg" | "jpeg" | "jfif" | "webp" | "svg" => Some(Medium::Picture),
        "gif" | "bmp" | "tif" | "tiff" | "heic" | "avif" => Some(Medium::Picture),
        "ogg" | "oga" | "mp3" | "wav" | "m4a" | "aac" | "flac" | "opus" | "wma" => Some(Medium::Sound),
        "ttf" | "otf" | "ttc" | "woff" | "woff2" => Some(Medium::Font),
        _ => None,
    }
}

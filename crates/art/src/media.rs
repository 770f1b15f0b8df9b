//! Tells a file's format by its first bytes.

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
        let riff = |kind: &[u8]| bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(kind);
        let begins = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
        // An MP3 frame begins with eleven set bits. So does UTF-16's BOM, but it is not of layer III.
        let mp3_frame = matches!(bytes, [0xff, second, ..] if second & 0xe6 == 0xe2);
        Some(match () {
            () if begins(&[b"\x89PNG"]) => Self::Raster(ImageFormat::Png),
            () if begins(&[b"\xff\xd8\xff"]) => Self::Raster(ImageFormat::Jpeg),
            () if riff(b"WEBP") => Self::Raster(ImageFormat::WebP),
            () if riff(b"WAVE") || begins(&[b"OggS", b"ID3"]) || mp3_frame => Self::Sound,
            () if begins(&[b"\0\x01\0\0", b"OTTO", b"ttcf"]) => Self::Font,
            () if begins(&[b"PK"]) => Self::Zip,
            () if begins(&[b"Rar!", b"7z\xbc\xaf"]) => Self::OtherArchive,
            () if is_svg(bytes) => Self::Svg,
            () => return None,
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

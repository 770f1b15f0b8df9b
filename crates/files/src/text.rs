//! Text files as people save them: with or without a BOM, in UTF-8, UTF-16 or GBK.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use taoyuan_game::Flaw;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is not text in UTF-8, UTF-16 or GBK; save it again as UTF-8")]
    Encoding,
}

impl ReadError {
    /// So that it can be told in the player's language.
    pub fn flaw(&self) -> Flaw {
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::NotFound => Flaw::NotFound,
            Self::Io(error) => Flaw::Unreadable { why: error.to_string() },
            Self::TooLarge(limit) => Flaw::TooLarge { mebibytes: limit.to_string() },
            Self::Encoding => Flaw::Encoding,
        }
    }
}

/// Reads a file of at most 1 MiB. Every line of the result ends in `\n`.
pub fn read_text_file(path: &Path) -> Result<String, ReadError> {
    read_text_within(path, 1)
}

/// As [`read_text_file`], with a limit of this many MiB.
pub fn read_text_within(path: &Path, mebibytes: u64) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(ReadError::TooLarge(mebibytes));
    }
    decode_text(&bytes).ok_or(ReadError::Encoding)
}

/// The text in these bytes, with every line ending in `\n`.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    // No library guesses UTF-16 that lacks its mark. Our files begin with an ASCII character, which there has a zero byte.
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => guess(bytes),
    };
    let (text, _, is_damaged) = encoding.decode(bytes);
    (!is_damaged).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A file's name that came as bytes, as in a zip that Chinese Windows has made.
pub fn decode_name(bytes: &[u8]) -> String {
    guess(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::GB18030;

    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "(hand: [\"杀 ♠7\"])\n";
        let windows = text.replace('\n', "\r\n");
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let forms = [
            [b"\xef\xbb\xbf", windows.as_bytes()].concat(),
            [&b"\xff\xfe"[..], &little].concat(),
            [&b"\xfe\xff"[..], &big].concat(),
            little,
            big,
            GB18030.encode(&windows).0.into_owned(),
        ];
        for bytes in forms {
            assert_eq!(decode_text(&bytes).as_deref(), Some(text), "{bytes:x?}");
        }
        assert_eq!(decode_text(b"\xef\xbb\xbf\xff\xff"), None);
    }

    #[test]
    fn names_in_pinyin_stay_as_they_are_and_names_in_gbk_are_read() {
        for name in ["lǚbù", "Lǚ Bù.png", "曹操.png"] {
            assert_eq!(decode_name(name.as_bytes()), name);
        }
        for name in ["闪.png", "武将/曹操.png", "貂蟬.jpg", "荀彧"] {
            assert_eq!(decode_name(&GB18030.encode(name).0), name);
        }
    }
}

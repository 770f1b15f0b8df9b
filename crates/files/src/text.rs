//! Text files as people save them: with or without a BOM, in UTF-8, UTF-16 or GBK.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is not text in UTF-8, UTF-16 or GBK; save it again as UTF-8")]
    Encoding,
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
    let read = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // Our files begin with an ASCII character, which in UTF-16 has a zero byte.
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => read(encoding, &bytes[mark..]),
        (None, [_, 0, ..]) => read(UTF_16LE, bytes),
        (None, [0, _, ..]) => read(UTF_16BE, bytes),
        (None, _) => read(UTF_8, bytes).or_else(|| read(GB18030, bytes)),
    }?;
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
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
        assert_eq!(decode_text(b"\x89PNG\xff\xff"), None);
    }
}

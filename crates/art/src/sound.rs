//! Makes sure that a sound plays, before it gets near the audio thread.

use std::io::Cursor;
use std::sync::Arc;

use rodio::Source;

use crate::contained::contained;
use crate::media::{Format, HEAD_BYTES};
use crate::{Fault, Medium, limits};

/// Gives the bytes back if they decode from end to end.
pub(crate) fn check(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    if Format::of(&bytes) != Some(Format::Sound) {
        return Err(Fault::Unknown(Medium::Sound));
    }
    contained(limits::DECODING, move || {
        let shared: Arc<[u8]> = bytes.as_slice().into();
        let decoder =
            rodio::Decoder::builder().with_byte_len(bytes.len() as u64).with_data(Cursor::new(shared));
        let decoder = decoder
            .build()
            .map_err(|error| other_codec(&bytes).map_or(Fault::broken(error), Fault::Codec))?;
        let rate = u64::from(decoder.sample_rate().get()) * u64::from(decoder.channels().get());
        let most = (rate * 60 * limits::SOUND_MINUTES) as usize;
        match decoder.take(most + 1).count() {
            0 => Err(Fault::CutShort),
            count if count > most => Err(Fault::TooLong),
            _ => Ok(bytes),
        }
    })
}

/// What an OGG or a WAV holds, if that is something that cannot be played.
fn other_codec(bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES as usize)];
    let find = |mark: &[u8]| head.windows(mark.len()).position(|it| it == mark);
    if head.starts_with(b"OggS") {
        let marks = [("OpusHead", "Opus"), ("\x7fFLAC", "FLAC"), ("Speex   ", "Speex")];
        return marks
            .iter()
            .find(|(mark, _)| find(mark.as_bytes()).is_some())
            .map(|(_, name)| name.to_string());
    }
    let tag = head.get(find(b"fmt ").filter(|_| head.starts_with(b"RIFF"))? + 8..)?.first_chunk()?;
    Some(match u16::from_le_bytes(*tag) {
        // PCM, ADPCM, floats, A-law, μ-law, IMA ADPCM, and the tag that defers to a longer one.
        1 | 2 | 3 | 6 | 7 | 0x11 | 0xfffe => return None,
        0x20 => "Yamaha ADPCM".to_owned(),
        0x31 => "GSM".to_owned(),
        0x55 => "MP3 (WAV)".to_owned(),
        tag => format!("WAV {tag:#06x}"),
    })
}

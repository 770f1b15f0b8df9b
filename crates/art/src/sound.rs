//! Makes sure that a sound plays, before it gets near the audio thread.

use std::io::Cursor;
use std::sync::Arc;

use rodio::Source;

use crate::contained::contained;
use crate::media::Format;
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
        let decoder = decoder.build().map_err(Fault::broken)?;
        let rate = u64::from(decoder.sample_rate().get()) * u64::from(decoder.channels().get());
        let most = (rate * 60 * limits::SOUND_MINUTES) as usize;
        match decoder.take(most + 1).count() {
            0 => Err(Fault::CutShort),
            count if count > most => Err(Fault::TooLong),
            _ => Ok(bytes),
        }
    })
}

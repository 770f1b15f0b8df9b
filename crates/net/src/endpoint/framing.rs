//! Messages on a stream, each after its length.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::{Reader, Writer};

pub(crate) enum FrameError {
    Ended,
    Malformed,
}

/// Refuses an oversized message by its length, before reading any of it.
pub(crate) async fn read(stream: &mut Reader, limit: usize) -> Result<Vec<u8>, FrameError> {
    let mut length = [0; 4];
    stream.read_exact(&mut length).await.map_err(|_| FrameError::Ended)?;
    let length = usize::try_from(u32::from_be_bytes(length))
        .ok()
        .filter(|&length| length <= limit)
        .ok_or(FrameError::Malformed)?;
    let mut message = vec![0; length];
    stream.read_exact(&mut message).await.map_err(|_| FrameError::Ended)?;
    Ok(message)
}

/// One too long for its length to be written gets a length that no reader takes.
pub(crate) fn frame(message: &[u8]) -> Vec<u8> {
    [&u32::try_from(message.len()).unwrap_or(u32::MAX).to_be_bytes(), message].concat()
}

pub(crate) async fn write(stream: &mut Writer, message: &[u8]) -> Result<(), FrameError> {
    stream.write_all(&frame(message)).await.map_err(|_| FrameError::Ended)
}

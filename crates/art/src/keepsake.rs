//! A player's picture or sound, made fit to be kept in a pack or a mod.

use std::path::Path;

use taoyuan_files::name_of;

use crate::source::read_file;
use crate::{Fault, Problem, limits, picture, sound};

/// It is known to decode.
pub struct Keepsake {
    pub bytes: Vec<u8>,
    /// What its file's name should end in, after the dot.
    pub ending: &'static str,
}

impl Keepsake {
    /// Upright, no larger than any screen shows it, and without a camera's notes.
    pub fn picture(file: &Path) -> Result<Self, Problem> {
        Self::read(file, limits::FILE_BYTES, picture::tidy)
    }

    /// As it is, if it has no more than so many bytes.
    pub fn sound(file: &Path, limit: u64) -> Result<Self, Problem> {
        Self::read(file, limit, |bytes| {
            let ending = infer::get(&bytes).map_or("mp3", |it| it.extension());
            Ok((sound::check(bytes)?, ending))
        })
    }

    fn read(
        file: &Path,
        limit: u64,
        prepare: impl FnOnce(Vec<u8>) -> Result<(Vec<u8>, &'static str), Fault>,
    ) -> Result<Self, Problem> {
        let prepared = read_file(file, limit + 1).and_then(|bytes| match bytes.len() as u64 {
            0 => Err(Fault::Empty),
            length if length > limit => Err(Fault::TooManyBytes { limit }),
            _ => prepare(bytes),
        });
        prepared.map(|(bytes, ending)| Self { bytes, ending }).map_err(|fault| fault.of(name_of(file)))
    }
}

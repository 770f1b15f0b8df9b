//! The files of a pack that replace nothing.

use std::sync::OnceLock;

use taoyuan_words::{Text, tr};

use crate::fault::printable;
use crate::naming::FileName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    UnknownName,
    TooSmall([u32; 2]),
    /// It came with another program, and this game has no place for it.
    Foreign,
}

#[derive(Clone, Debug)]
pub struct Unmatched {
    pub file: String,
    cause: Cause,
    /// The search is slow, and a screen asks every frame.
    suggestion: OnceLock<Option<String>>,
}

impl PartialEq for Unmatched {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

impl Eq for Unmatched {}

impl Unmatched {
    pub(crate) fn new(file: String, cause: Cause) -> Self {
        Self { file, cause, suggestion: OnceLock::new() }
    }

    /// Whether somebody meant it to be used, and so would want to hear of it.
    pub fn is_slip(&self) -> bool {
        self.cause != Cause::Foreign
    }

    /// A known name that is close to the file's.
    pub fn suggestion(&self) -> Option<String> {
        let search =
            || (self.cause == Cause::UnknownName).then(|| FileName::parse(&self.file).suggestion())?;
        self.suggestion.get_or_init(search).clone()
    }

    pub fn describe(&self, text: &Text) -> String {
        let file = printable(&self.file);
        match (self.cause, self.suggestion()) {
            (Cause::TooSmall([width, height]), _) => {
                tr!(text, "pack-too-small", file = file, width = width, height = height)
            }
            (_, Some(name)) => tr!(text, "pack-did-you-mean", file = file, name = name),
            (_, None) => tr!(text, "pack-unmatched", file = file),
        }
    }
}

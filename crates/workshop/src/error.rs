//! Why the workshop has not done something. Nothing has then been changed.

use std::io;
use std::path::{Path, PathBuf};

use taoyuan_art::Problem;
use taoyuan_files::FileError;
use taoyuan_sanguosha::modding::ModFault;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

#[derive(Debug)]
pub enum Error {
    /// The mod has this fault, or would have.
    Mod(Box<ModFault>),
    Media(Box<Problem>),
    File(PathBuf, io::Error),
    /// What was to be changed has since been changed or removed by hand. With its id.
    Overtaken(String),
    /// A file of this name is not written in a way that can be edited.
    Unreadable(String),
    NotAMod,
    Newer,
    TooLarge {
        mebibytes: u64,
    },
    /// More than so many things have come at once.
    TooMany(usize),
    /// Bots could not finish a game with it.
    Unplayable,
}

impl Error {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        |why| Self::File(path.to_owned(), why)
    }

    pub(crate) fn first_of(faults: Vec<ModFault>) -> Self {
        faults.into_iter().next().map_or(Self::NotAMod, Self::from)
    }

    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Mod(fault) => text.mod_fault(fault),
            Self::Media(problem) => problem.describe(text),
            Self::File(path, why) => {
                tr!(text, "workshop-error-file", path = path.display().to_string(), why = why.to_string())
            }
            Self::Overtaken(id) => tr!(text, "workshop-error-overtaken", id = id.as_str()),
            Self::Unreadable(file) => tr!(text, "workshop-error-unreadable", file = file.as_str()),
            Self::NotAMod => tr!(text, "workshop-error-not-a-mod"),
            Self::Newer => tr!(text, "workshop-error-newer"),
            Self::TooLarge { mebibytes } => {
                tr!(text, "workshop-error-too-large", limit = mebibytes.to_string())
            }
            Self::TooMany(most) => tr!(text, "workshop-error-too-many", limit = most.to_string()),
            Self::Unplayable => tr!(text, "workshop-error-unplayable"),
        }
    }
}

impl From<ModFault> for Error {
    fn from(fault: ModFault) -> Self {
        Self::Mod(Box::new(fault))
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Media(Box::new(problem))
    }
}

impl From<FileError> for Error {
    fn from(FileError { path, why }: FileError) -> Self {
        Self::File(path, why)
    }
}

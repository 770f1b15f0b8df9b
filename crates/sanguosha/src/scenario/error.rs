//! Why a scenario cannot be read, or does not hold, and on which line.

use std::fmt;

use taoyuan_game::{Misreading, Seat, Turn, find_in_ron, plain_punctuation};

use crate::loading::ContentError;
use crate::terms::{Misfit, ModFault};

pub(super) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScenarioError {
    #[error(transparent)]
    Syntax(#[from] Misreading),
    #[error("it is in format {0}, and this version of Taoyuan reads format {FORMAT}")]
    Format(u32),
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("in the position: {0}")]
    Position(Misplaced),
    #[error("it has no steps, so it checks nothing")]
    Empty,
    #[error(transparent)]
    Failed(Box<Failure>),
}

/// Why a position cannot be laid out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{why}", seat.map(|seat| format!("{seat}: ")).unwrap_or_default())]
pub struct Misplaced {
    pub seat: Option<Seat>,
    pub why: Misfit,
}

impl From<Misfit> for Misplaced {
    fn from(why: Misfit) -> Self {
        Self { seat: None, why }
    }
}

/// A step that did not go as the scenario says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}step {number}: {step}\n  expected: {expected}\n  happened: {happened}\n{state}", if case.is_empty() { String::new() } else { format!("case {case:?}, ") })]
pub struct Failure {
    pub case: String,
    /// Counted from 1, through the shared steps and then the case's own.
    pub number: usize,
    pub step: String,
    pub expected: Misfit,
    pub happened: Happened,
    pub state: String,
    /// The way to the step in the file.
    pub(super) way: Vec<Turn<'static>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happened {
    /// These, one after another.
    Instead(Vec<Misfit>),
    ScriptFailed(Box<ModFault>),
}

impl fmt::Display for Happened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Instead(all) => f.write_str(&Vec::from_iter(all.iter().map(Misfit::to_string)).join("; ")),
            Self::ScriptFailed(fault) => fault.fmt(f),
        }
    }
}

impl ScenarioError {
    /// The line to mend, in the file that had this error.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        let text = &plain_punctuation(text);
        let line = |start: &[Turn], word: Option<&str>| {
            let first = |word: Option<&str>| {
                find_in_ron(text, |way, each| way.starts_with(start) && word.is_none_or(|it| it == each))
            };
            first(word).or_else(|| first(None)).map(|(line, _)| line)
        };
        match self {
            Self::Syntax(misreading) => Some(misreading.line),
            Self::Format(_) => line(&[Turn::Field("format")], None),
            Self::Content(_) => line(&[Turn::Field("packs")], None),
            Self::Empty => None,
            Self::Failed(failure) => line(&failure.way, None),
            Self::Position(Misplaced { seat, why }) => {
                let seat = seat.iter().flat_map(|seat| [Turn::Field("seats"), Turn::Item(seat.index())]);
                let way = Vec::from_iter([Turn::Field("position")].into_iter().chain(seat));
                let name = why.message().arguments().find(|&(each, _)| each == "name").map(|(_, name)| name);
                line(&way, name.as_deref())
            }
        }
    }
}

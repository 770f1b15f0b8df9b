//! Why a scenario cannot be read, or does not hold, and on which line.

use std::fmt;
use std::sync::Arc;

use taoyuan_game::{Misreading, Seat, SeatSet, Turn, find_in_ron, plain_punctuation};

use super::reading::Reading;
use crate::loading::ContentError;
use crate::skill::Content;
use crate::terms::{Face, Misfit, ModFault, Prompt};
use crate::view::View;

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
pub struct Failure {
    pub case: String,
    /// Counted from 1, through the shared steps and then the case's own.
    pub number: usize,
    pub step: String,
    pub expected: Expected,
    pub happened: Happened,
    pub table: FailedTable,
    /// The rules' whole state with their stack, for programmers.
    pub state: String,
    /// The way to the step in the file.
    pub(super) way: Vec<Turn<'static>>,
}

/// The table as a step that failed left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedTable {
    pub content: Arc<Content>,
    /// With everything face up.
    pub view: View,
    /// From the top down.
    pub deck: Vec<Face>,
    /// Who has yet to answer, and what the first of them is asked.
    pub waiting: Option<(SeatSet, Prompt)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    That(Misfit),
    Reading(Reading),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happened {
    Reading(Reading),
    /// These, one after another.
    Instead(Vec<Misfit>),
    ScriptFailed(Box<ModFault>),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { case, number, step, state, .. } = self;
        let reading = |it: &Reading| format!("{} {}", it.what, it.value.spelled(&self.table.content));
        let expected = match &self.expected {
            Expected::That(it) => it.to_string(),
            Expected::Reading(it) => reading(it),
        };
        let happened = match &self.happened {
            Happened::Reading(it) => reading(it),
            Happened::Instead(all) => Vec::from_iter(all.iter().map(Misfit::to_string)).join("; "),
            Happened::ScriptFailed(fault) => fault.to_string(),
        };
        if !case.is_empty() {
            write!(f, "case {case:?}, ")?;
        }
        write!(f, "step {number}: {step}\n  expected: {expected}\n  happened: {happened}\n{state}")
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

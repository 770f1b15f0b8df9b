//! Why a scenario cannot be read, or does not hold.

use crate::loading::ContentError;

pub(super) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScenarioError {
    #[error("line {line}, column {column}: {message}")]
    Syntax { line: usize, column: usize, message: String },
    #[error("it is in format {0}, and this version of Taoyuan reads format {FORMAT}")]
    Format(u32),
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("in the position: {0}")]
    Position(String),
    #[error("it has no steps, so it checks nothing")]
    Empty,
    #[error(transparent)]
    Failed(Box<Failure>),
}

/// A step that did not go as the scenario says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}step {number}: {step}\n  expected: {expected}\n  happened: {happened}\n{state}", if case.is_empty() { String::new() } else { format!("case {case:?}, ") })]
pub struct Failure {
    pub case: String,
    /// Counted from 1, through the shared steps and then the case's own.
    pub number: usize,
    pub step: String,
    pub expected: String,
    pub happened: String,
    pub state: String,
}

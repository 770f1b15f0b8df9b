//! What can be wrong with how a file is written.

use super::nearest;

/// Of a word that a message quotes, in characters.
const LONGEST: usize = 60;

crate::messages! {
    /// Why a file cannot be read.
    pub enum Flaw {
        NotFound = "flaw-not-found",
        Unreadable { why } = "flaw-unreadable",
        TooLarge { mebibytes } = "flaw-too-large",
        Encoding = "flaw-encoding",
        Empty = "flaw-empty",
        TooDeep { limit } = "flaw-too-deep",
        Lacks { sign, after } = "flaw-lacks",
        Unclosed { opening, closing } = "flaw-unclosed",
        Surplus { sign } = "flaw-surplus",
        Quote = "flaw-quote",
        SingleQuotes = "flaw-single-quotes",
        Escape = "flaw-escape",
        Control { code } = "flaw-control",
        Instead { written, meant } = "flaw-instead",
        Unexpected { found } = "flaw-unexpected",
        NoValue { field } = "flaw-no-value",
        Misspelt { noun, name, meant } = "flaw-misspelt",
        NotAmong { noun, name, known } = "flaw-not-among",
        Missing { field } = "flaw-missing",
        MissingFrom { id, field } = "flaw-missing-from",
        Twice { field } = "flaw-twice",
        WantsText { field, found } = "flaw-wants-text",
        WantsWord { field, found } = "flaw-wants-word",
        WantsNumber { field, found } = "flaw-wants-number",
        WantsFlag { field } = "flaw-wants-flag",
        WantsForm { field, form } = "flaw-wants-form",
        OutOfRange { field, found } = "flaw-out-of-range",
        Count { field } = "flaw-count",
        WrongValue { field, found } = "flaw-wrong-value",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}, column {column}: {flaw}")]
pub struct Misreading {
    pub line: usize,
    pub column: usize,
    pub flaw: Flaw,
}

impl Flaw {
    /// As much of a file's word as a message shows.
    pub fn quoted(word: &str) -> String {
        word.chars().take(LONGEST).collect()
    }

    pub(super) fn unknown(noun: &str, name: &str, known: &[&str]) -> Self {
        let (noun, name) = (noun.to_owned(), Self::quoted(name));
        match nearest(&name, known) {
            Some(&meant) => Self::Misspelt { noun, name, meant: meant.to_owned() },
            None => Self::NotAmong { noun, name, known: known.join(", ") },
        }
    }

    /// A bracket that is never closed.
    pub fn unclosed(opening: &str) -> Self {
        Self::Unclosed { opening: opening.to_owned(), closing: Self::closing(opening).to_owned() }
    }

    pub fn closing(opening: &str) -> &'static str {
        match opening {
            "(" => ")",
            "[" | "?[" => "]",
            "/*" => "*/",
            _ => "}",
        }
    }
}

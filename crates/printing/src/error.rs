//! Why something could not be printed.

use taoyuan_words::{Text, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintError {
    /// None at all, or none with the Chinese that the card has.
    NoFont,
    /// The text of the general or card of this name does not fit at any size that can be read.
    TooMuchText(String),
    Nothing,
    Failed(String),
}

impl PrintError {
    pub(crate) fn failed(why: impl ToString) -> Self {
        Self::Failed(why.to_string())
    }

    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::NoFont => tr!(text, "print-no-font"),
            Self::TooMuchText(name) => tr!(text, "print-too-much-text", name = name.as_str()),
            Self::Nothing => tr!(text, "print-nothing"),
            Self::Failed(why) => tr!(text, "print-failed", why = why.as_str()),
        }
    }
}

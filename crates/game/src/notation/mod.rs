//! The RON files that people write by hand. A parser's error becomes a [`Flaw`], on the line that must be mended.

mod flaw;
mod grammar;
mod meaning;
mod outline;
mod punctuation;
mod spelling;
mod tokens;

pub use flaw::{Flaw, Misreading};
pub use outline::{Turn, find_in_ron};
pub use punctuation::plain_punctuation;
pub use spelling::nearest;

/// `text` is what the parser was given.
pub fn misreading(text: &str, options: &ron::Options, error: ron::error::SpannedError) -> Misreading {
    let (at, flaw) = match error.code {
        ron::Error::ExceededRecursionLimit => {
            let limit = options.recursion_limit.unwrap_or_default().to_string();
            (offset(text, error.span.end), Flaw::TooDeep { limit })
        }
        // After a lost bracket or quote, whatever the parser has to say is beside the point.
        code => grammar::check(text)
            .err()
            .unwrap_or_else(|| meaning::explain(text, offset(text, error.span.end), code)),
    };
    let before = text.get(..at).unwrap_or(text);
    let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
    Misreading { line: line_at(text, at), column, flaw }
}

/// Reads a file in which Chinese punctuation may stand for the English kind.
pub fn read_ron<T: serde::de::DeserializeOwned>(text: &str, options: &ron::Options) -> Result<T, Misreading> {
    let text = &plain_punctuation(text);
    options.from_str(text).map_err(|error| misreading(text, options, error))
}

fn offset(text: &str, position: ron::error::Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    start + text[start..].chars().take(position.col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests;

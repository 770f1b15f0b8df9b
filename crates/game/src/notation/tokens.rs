//! RON as words, strings and signs, whether or not it is well formed.

use super::punctuation::verbatim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Opening,
    Closing,
    Comma,
    Colon,
    /// A name or a number.
    Word,
    Text,
    /// A string or a comment that has no end.
    Endless,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// In bytes.
    pub(super) at: usize,
}

impl Token<'_> {
    pub(super) fn end(self) -> usize {
        self.at + self.text.len()
    }
}

/// Comments and attributes are left out.
pub(super) fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = source[at..].trim_start();
            let start = source.len() - rest.len();
            let (kind, length) = first_of(rest)?;
            at = start + length;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &rest[..length], at: start });
            }
        }
    })
}

/// The kind and length of what `text` begins with. A comment has no kind.
fn first_of(text: &str) -> Option<(Option<Kind>, usize)> {
    let is_of_word = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
    let first = text.chars().next()?;
    let (kind, length) = match first {
        '(' | '[' | '{' => (Kind::Opening, 1),
        ')' | ']' | '}' => (Kind::Closing, 1),
        ',' => (Kind::Comma, 1),
        ':' => (Kind::Colon, 1),
        '"' => string(text),
        '/' => match verbatim(text) {
            Some(length) if text.starts_with("/*") && !text[..length].ends_with("*/") => {
                (Kind::Endless, length)
            }
            Some(length) => return Some((None, length)),
            None => (Kind::Other, 1),
        },
        '#' if text.starts_with("#![") => {
            return Some((None, text.find(']').map_or(text.len(), |at| at + 1)));
        }
        'r' if text.starts_with("r\"") => (Kind::Text, verbatim(text)?),
        'r' if text.starts_with("r#") => {
            let length = 1 + verbatim(&text[1..])?;
            let name = text[length..].find(|c| !is_of_word(c)).unwrap_or(text.len() - length);
            if text[..length].contains('"') { (Kind::Text, length) } else { (Kind::Word, length + name) }
        }
        _ if is_of_word(first) => (Kind::Word, text.find(|c| !is_of_word(c)).unwrap_or(text.len())),
        _ => (Kind::Other, first.len_utf8()),
    };
    Some((Some(kind), length))
}

fn string(text: &str) -> (Kind, usize) {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '"' => return (Kind::Text, at + 1),
            _ => {}
        }
    }
    (Kind::Endless, text.len())
}

//! Where things are in a RON file.

use super::line_at;
use super::tokens::{Kind, Token, tokens};

/// One step of the way to a value, for each bracket that it is within.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<'a> {
    Field(&'a str),
    /// Counted from 0.
    Item(usize),
}

/// Shows `visit` each token and the way to it, until that gives something. A bracket is outside itself.
pub(super) fn walk<'a, T>(
    text: &'a str,
    mut visit: impl FnMut(&[Turn<'a>], Token<'a>) -> Option<T>,
) -> Option<T> {
    let (mut way, mut tokens) = (Vec::new(), tokens(text).peekable());
    while let Some(token) = tokens.next() {
        let is_field = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
        match (token.kind, way.last_mut()) {
            (Kind::Closing, _) => _ = way.pop(),
            (Kind::Comma, Some(Turn::Item(index))) => *index += 1,
            (Kind::Word | Kind::Text, Some(turn)) if is_field => {
                *turn = Turn::Field(token.text.trim_matches('"'))
            }
            _ => {}
        }
        if let Some(found) = visit(&way, token) {
            return Some(found);
        }
        way.extend((token.kind == Kind::Opening).then_some(Turn::Item(0)));
    }
    None
}

/// The line of the first word, string or opening bracket that is wanted, and the way to it. `wanted` is told the
/// way, and a string without its quotes.
pub fn find_in_ron<'a>(
    text: &'a str,
    mut wanted: impl FnMut(&[Turn<'a>], &'a str) -> bool,
) -> Option<(usize, Vec<Turn<'a>>)> {
    walk(text, |way, token| {
        let is_value = matches!(token.kind, Kind::Word | Kind::Text | Kind::Opening);
        (is_value && wanted(way, token.text.trim_matches('"')))
            .then(|| (line_at(text, token.at), way.to_vec()))
    })
}

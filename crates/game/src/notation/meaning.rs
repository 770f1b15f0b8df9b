//! Explains why well-formed RON is not what its file should hold.

use ron::Error;

use super::Flaw;
use super::outline::{Turn, walk};
use super::tokens::{Kind, Token};

/// The parser's place.
struct Place<'a> {
    token: Token<'a>,
    /// The innermost.
    field: &'a str,
    /// The brackets that it is within, or closes, each with any `id` that it has had.
    within: Vec<(Token<'a>, Option<&'a str>)>,
}

/// The last token that begins before this offset.
fn place_before(text: &str, offset: usize) -> Option<Place<'_>> {
    let (mut within, mut last) = (Vec::new(), None::<(Token, &str)>);
    walk(text, |way, token| {
        if token.at >= offset {
            return Some(());
        }
        match last.map(|(last, _)| (last.kind, last)) {
            Some((Kind::Opening, opening)) => within.push((opening, None)),
            Some((Kind::Closing, _)) => _ = within.pop(),
            _ => {}
        }
        if let (Some(Turn::Field("id")), Kind::Text, Some((_, id))) =
            (way.last(), token.kind, within.last_mut())
        {
            *id = Some(token.text.trim_matches('"'));
        }
        let field =
            way.iter().rev().find_map(|turn| if let &Turn::Field(it) = turn { Some(it) } else { None });
        last = Some((token, field.unwrap_or("(…)")));
        None
    });
    last.map(|(token, field)| Place { token, field, within })
}

/// The offset of the token that the parser was about to read.
fn next_token(text: &str, offset: usize) -> usize {
    walk(text, |_, token| (token.end() > offset).then_some(token.at)).unwrap_or(offset)
}

/// The parser stopped at `offset`. The result has the offset of what is wrong.
pub(super) fn explain(text: &str, offset: usize, error: Error) -> (usize, Flaw) {
    let has_read_it = matches!(
        error,
        Error::NoSuchEnumVariant { .. }
            | Error::NoSuchStructField { .. }
            | Error::DuplicateStructField { .. }
            | Error::ExpectedDifferentStructName { .. }
            | Error::InvalidValueForType { .. }
            | Error::ExpectedDifferentLength { .. }
            | Error::IntegerOutOfBounds
            | Error::Message(_)
    );
    let end = if has_read_it { offset } else { next_token(text, offset) + 1 };
    let Some(Place { token, field, within }) = place_before(text, end) else { return (0, Flaw::Empty) };
    let (field, found) = (Flaw::quoted(field), Flaw::quoted(token.text.trim_matches('"')));
    let form = |form: &str| Flaw::WantsForm { field: field.clone(), form: form.to_owned() };
    let is_numeric = token.text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let flaw = match error {
        Error::NoSuchEnumVariant { expected, found, .. } => Flaw::unknown("value", &found, expected),
        Error::NoSuchStructField { expected, found, .. } => Flaw::unknown("field", &found, expected),
        Error::DuplicateStructField { field, .. } => Flaw::Twice { field: field.to_owned() },
        Error::MissingStructField { field, .. } => {
            let (opening, id) = within.last().copied().unwrap_or((token, None));
            let field = field.to_owned();
            let named = id.map(|id| Flaw::MissingFrom { id: Flaw::quoted(id), field: field.clone() });
            return (opening.at, named.unwrap_or(Flaw::Missing { field }));
        }
        Error::ExpectedNamedStructLike("Wording")
        | Error::ExpectedDifferentStructName { expected: "Wording", .. } => form("(zh: \"…\", en: \"…\")"),
        Error::ExpectedNamedStructLike(name) | Error::ExpectedDifferentStructName { expected: name, .. }
            if within.is_empty() =>
        {
            Flaw::Instead { written: found, meant: format!("{name}(…)") }
        }
        Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedStructLike => form("(…)"),
        Error::ExpectedArray => form("[…]"),
        Error::ExpectedMap => form("{\"…\": …}"),
        Error::ExpectedString if token.kind == Kind::Word => Flaw::WantsText { field, found },
        Error::ExpectedString => form("\"…\""),
        Error::ExpectedIdentifier if token.kind == Kind::Text => Flaw::WantsWord { field, found },
        Error::ExpectedBoolean => Flaw::WantsFlag { field },
        Error::InvalidEscape(_) => Flaw::Escape,
        Error::ExpectedDifferentLength { .. } => Flaw::Count { field },
        Error::IntegerOutOfBounds | Error::InvalidValueForType { .. } | Error::Message(_) if is_numeric => {
            Flaw::OutOfRange { field, found }
        }
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            Flaw::WantsNumber { field, found: Flaw::quoted(token.text) }
        }
        // It has read the digits that the word begins with.
        _ if is_numeric && token.at < offset => Flaw::WantsNumber { field, found },
        _ if matches!(token.kind, Kind::Word | Kind::Text) => Flaw::WrongValue { field, found },
        _ => Flaw::Unexpected { found },
    };
    (token.at, flaw)
}

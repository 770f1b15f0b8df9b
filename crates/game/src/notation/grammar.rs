//! Finds the bracket, quote or comma that keeps a text from being RON at all.

use super::Flaw;
use super::tokens::{Kind, Token, tokens};

/// No file may be nested so deeply, and what lies beyond is not looked at.
const DEEPEST: usize = 256;

/// An error is at an offset in bytes.
pub(super) fn check(text: &str) -> Result<(), (usize, Flaw)> {
    let (mut open, mut last, mut field) = (Vec::<Token>::new(), None::<Token>, "");
    // The first bracket whose partner is indented otherwise. If one is lost, it is likely this one's.
    let mut suspect = None;
    let mut begins_item = false;
    for token in tokens(text) {
        if token.kind != Kind::Closing && open.is_empty() && last.is_some_and(|it| it.kind == Kind::Closing) {
            let surplus = last.filter(|_| surplus_of_closings(text) > 0).unwrap_or(token);
            return Err((surplus.at, Flaw::Surplus { sign: Flaw::quoted(surplus.text) }));
        }
        check_alone(token, last)?;
        last.map_or(Ok(()), |last| check_pair(last, token, begins_item && !open.is_empty(), field))?;
        match token.kind {
            Kind::Opening if open.len() == DEEPEST => return Ok(()),
            Kind::Opening => open.push(token),
            Kind::Colon => field = last.map_or("", |it| it.text),
            Kind::Closing => match open.pop() {
                Some(opening) if Flaw::closing(opening.text) == token.text => {
                    let begins_line = last.is_some_and(|it| text[it.end()..token.at].contains('\n'));
                    if suspect.is_none() && begins_line && indent(text, opening.at) != indent(text, token.at)
                    {
                        suspect = Some(opening);
                    }
                }
                Some(opening) if surplus_of_closings(text) <= 0 => {
                    return Err(unclosed(suspect.unwrap_or(opening)));
                }
                _ => return Err((token.at, Flaw::Surplus { sign: token.text.to_owned() })),
            },
            _ => {}
        }
        begins_item = last.is_some_and(|it| it.kind == Kind::Comma || it.text == "(");
        last = Some(token);
    }
    match (last, open.pop()) {
        (None, _) => Err((0, Flaw::Empty)),
        (_, Some(opening)) => Err(unclosed(suspect.unwrap_or(opening))),
        _ => Ok(()),
    }
}

fn unclosed(opening: Token) -> (usize, Flaw) {
    (opening.at, Flaw::unclosed(opening.text))
}

fn surplus_of_closings(text: &str) -> isize {
    tokens(text).map(|it| isize::from(it.kind == Kind::Closing) - isize::from(it.kind == Kind::Opening)).sum()
}

/// Of the line that this offset is on.
fn indent(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |at| at + 1)..];
    &line[..line.len() - line.trim_start().len()]
}

fn check_alone(token: Token, last: Option<Token>) -> Result<(), (usize, Flaw)> {
    let instead = |meant: &str| Flaw::Instead { written: token.text.to_owned(), meant: meant.to_owned() };
    // A string that lacks its end runs on to the start of the next, whose words then stand bare.
    if let Some(string) = last.filter(|it| it.kind == Kind::Text && it.end() == token.at)
        && matches!(token.kind, Kind::Word | Kind::Other | Kind::Endless)
        && token.text != ";"
    {
        return Err((string.at, Flaw::Quote));
    }
    let flaw = match (token.kind, token.text) {
        (Kind::Endless, comment) if comment.starts_with("/*") => Flaw::unclosed("/*"),
        (Kind::Endless, _) => Flaw::Quote,
        (Kind::Text, _) if last.is_some_and(|it| it.kind == Kind::Word && it.end() == token.at) => {
            Flaw::Quote
        }
        (Kind::Other, "=") => instead(":"),
        (Kind::Other, ";") => instead(","),
        (Kind::Other, "#") => instead("//"),
        (Kind::Other, "'" | "‘" | "’") => Flaw::SingleQuotes,
        (Kind::Other, sign) => match sign.chars().find(|c| c.is_control()) {
            Some(control) => Flaw::Control { code: format!("U+{:04X}", u32::from(control)) },
            None => Flaw::Unexpected { found: sign.to_owned() },
        },
        _ => return Ok(()),
    };
    Err((token.at, flaw))
}

/// `begins_item` is said of `last`, and `field` is the latest that was named.
fn check_pair(last: Token, next: Token, begins_item: bool, field: &str) -> Result<(), (usize, Flaw)> {
    let lacks =
        |sign: &str| Err((last.end(), Flaw::Lacks { sign: sign.to_owned(), after: Flaw::quoted(last.text) }));
    let is_name = last.kind == Kind::Word && last.text.starts_with(char::is_alphabetic);
    let is_field = begins_item && last.text.starts_with(|c: char| c.is_ascii_lowercase());
    match (last.kind, next.kind) {
        (Kind::Word, Kind::Word | Kind::Text | Kind::Opening) if is_field => lacks(":"),
        (Kind::Word, Kind::Opening) if is_name && next.text == "(" => Ok(()),
        (Kind::Word | Kind::Text | Kind::Closing, Kind::Word | Kind::Text | Kind::Opening) => lacks(","),
        (Kind::Colon, Kind::Comma | Kind::Closing) => {
            Err((last.at, Flaw::NoValue { field: Flaw::quoted(field) }))
        }
        (Kind::Opening | Kind::Comma, Kind::Comma)
        | (Kind::Opening | Kind::Comma | Kind::Colon, Kind::Colon) => {
            Err((next.at, Flaw::Surplus { sign: next.text.to_owned() }))
        }
        _ => Ok(()),
    }
}

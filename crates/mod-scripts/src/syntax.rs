//! Says what is wrong with a script that Rhai cannot parse, and on which line.

use std::collections::BTreeSet;

use rhai::{LexError, ParseError, ParseErrorType as Error, Position, Token};
use taoyuan_game::Flaw;
use taoyuan_sanguosha::modding::{Noun, Slip, Why};

use crate::parsing::{Fault, Tokens};
use crate::sandbox::{MAX_FUNCTIONS, OWNER};

/// The words of other languages, each row with Rhai's.
const FOREIGN: &[(&[&str], &str)] = &[
    (&["and"], "&&"),
    (&["or"], "||"),
    (&["not"], "!"),
    (&["then"], "{ … }"),
    (&["elif", "elseif"], "else if"),
    (&["nil", "null", "None", "undefined"], "()"),
    (&["True"], "true"),
    (&["False"], "false"),
    (&["var", "local", "int"], "let"),
    (&["function", "func", "def"], "fn"),
    (&["self", "this", "player"], OWNER),
    (&["==="], "=="),
    (&["!==", "<>", "~"], "!="),
    (&["++"], "+= 1"),
    (&["--"], "-= 1"),
    (&["#"], "//"),
];

/// The script up to where the parser stopped.
struct Stop<'a> {
    /// The tokens before the one that it could not take.
    before: &'a Tokens,
    token: &'a Token,
    at: Position,
    /// Of that token's line.
    line: &'a str,
}

pub(crate) fn explain(ParseError(error, at): ParseError, text: &str, tokens: &Tokens) -> Fault {
    let index = tokens.iter().position(|&(_, each)| each >= at).unwrap_or(tokens.len());
    let is_fraction = |three: &Tokens| {
        matches!(three, [(Token::IntegerConstant(_), _), (Token::Period, _), (Token::IntegerConstant(_), _)])
    };
    if let Some(fraction) = tokens.windows(3).find(|three| is_fraction(three)) {
        return (fraction[0].1.line(), Slip::Fraction.into());
    }
    let stop = Stop {
        before: &tokens[..index],
        token: tokens.get(index).map_or(&Token::EOF, |(token, _)| token),
        at,
        line: at.line().and_then(|line| text.lines().nth(line - 1)).unwrap_or(""),
    };
    stop.lacking(&error).unwrap_or_else(|| (at.line(), stop.cause(*error)))
}

fn spelt(token: &Token) -> String {
    Flaw::quoted(&match token {
        Token::StringConstant(text) | Token::InterpolatedString(text) => format!("\"{text}\""),
        Token::LexError(error)
            if let LexError::ImproperSymbol(sign, _) | LexError::UnexpectedInput(sign) = &**error =>
        {
            sign.clone()
        }
        token => token.to_string(),
    })
}

fn instead(written: &str) -> Option<Flaw> {
    let &(_, meant) = FOREIGN.iter().find(|(words, _)| words.contains(&written))?;
    Some(Flaw::Instead { written: written.to_owned(), meant: meant.to_owned() })
}

impl Stop<'_> {
    /// The brackets that are open, the innermost last.
    fn open(&self) -> Vec<&(Token, Position)> {
        let mut open = Vec::new();
        for each in self.before {
            match each.0 {
                Token::LeftBrace
                | Token::MapStart
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket => open.push(each),
                Token::RightBrace | Token::RightParen | Token::RightBracket => _ = open.pop(),
                _ => {}
            }
        }
        open
    }

    /// The parser notices that a sign is missing only at the next word, which may be lines further on.
    fn lacking(&self, error: &Error) -> Option<Fault> {
        if instead(&spelt(self.token)).is_some() || matches!(self.token, Token::LexError(_)) {
            return None;
        }
        let (last, last_at) = self.before.last()?;
        let lacks = |sign: &str| {
            Some((last_at.line(), Flaw::Lacks { sign: sign.to_owned(), after: spelt(last) }.into()))
        };
        let open = self.open().pop().map(|(opening, at)| (spelt(opening), at.line()));
        let closing = open.as_ref().map(|(opening, _)| Flaw::closing(opening));
        let is_closing = matches!(self.token, Token::RightBrace | Token::RightParen | Token::RightBracket);
        match (error, self.token) {
            (Error::BadInput(_), _) if !is_closing => None,
            (Error::WrongFnDefinition, _) | (_, Token::EOF) => {
                open.map(|(opening, line)| (line, Flaw::unclosed(&opening).into()))
            }
            (Error::MissingToken(..), Token::SemiColon | Token::LeftBrace | Token::RightBrace)
                if matches!(closing, Some(")" | "]")) =>
            {
                lacks(closing?)
            }
            (Error::MissingToken(..) | Error::BadInput(_), _)
                if is_closing && closing != Some(&spelt(self.token)) =>
            {
                Some((self.at.line(), Flaw::Surplus { sign: spelt(self.token) }.into()))
            }
            (Error::MissingToken(sign, _), _) => lacks(sign),
            (Error::FnMissingParams(_), _) => lacks("()"),
            (Error::FnMissingBody(_), _) => lacks("{"),
            _ => None,
        }
    }

    fn cause(&self, error: Error) -> Why {
        let found = spelt(self.token);
        match error {
            Error::VariableUndefined(name) => self.undefined(name),
            Error::BadInput(LexError::ImproperSymbol(sign, _)) if sign == "=" => {
                Flaw::Instead { written: sign, meant: "==".to_owned() }.into()
            }
            Error::VariableExpected | Error::FnMissingName | Error::Reserved(_) | Error::PropertyExpected
                if self.token.is_standard_keyword() =>
            {
                Slip::Reserved { name: found }.into()
            }
            _ if let Some(flaw) = instead(&found) => flaw.into(),
            Error::BadInput(LexError::UnterminatedString) => Flaw::Quote.into(),
            Error::BadInput(LexError::MalformedChar(_)) => Flaw::SingleQuotes.into(),
            Error::BadInput(LexError::MalformedEscapeSequence(_)) => Flaw::Escape.into(),
            Error::BadInput(LexError::MalformedNumber(_)) => Slip::Fraction.into(),
            _ if !found.is_ascii() && matches!(self.token, Token::LexError(_)) => self.bare_text(),
            _ if matches!(self.token, Token::Reserved(_)) => Slip::Reserved { name: found }.into(),
            Error::TooManyFunctions => {
                Slip::Functions { limit: format!("{},000", MAX_FUNCTIONS / 1_000) }.into()
            }
            Error::LiteralTooLarge(..) => Why::Memory,
            Error::FnDuplicatedDefinition(name, _)
            | Error::FnDuplicatedParam(_, name)
            | Error::DuplicatedProperty(name)
            | Error::DuplicatedVariable(name) => Flaw::Twice { field: name }.into(),
            Error::AssignmentToConstant(_) | Error::AssignmentToInvalidLHS(_) => Slip::NotAssignable.into(),
            Error::LoopBreak => Slip::OutsideLoop.into(),
            Error::MismatchedType(wanted, _) if wanted.contains("boolean") => Slip::NotFlag.into(),
            Error::MismatchedType(..) => Slip::WrongType.into(),
            _ if matches!(self.token, Token::EOF | Token::LexError(_)) => {
                Flaw::Unexpected { found: Flaw::quoted(self.line.trim()) }.into()
            }
            _ => Flaw::Unexpected { found }.into(),
        }
    }

    /// The line from the token on.
    fn rest(&self) -> &str {
        let start = self.line.char_indices().nth(self.at.position().unwrap_or(1).saturating_sub(1));
        start.map_or("", |(start, _)| &self.line[start..])
    }

    fn bare_text(&self) -> Why {
        let word = self.rest().split(|c: char| c.is_ascii()).next().unwrap_or_default();
        Slip::BareText { found: Flaw::quoted(word) }.into()
    }

    fn undefined(&self, name: String) -> Why {
        let after = self.rest().strip_prefix(&name).unwrap_or_default().trim_start();
        let function = self.before.rsplit(|(token, _)| *token == Token::Fn).next().unwrap_or_default();
        // Its parameters and variables: every name in it but its own, and those of fields and of calls.
        let variables =
            function.windows(3).filter_map(|three| match [&three[0].0, &three[1].0, &three[2].0] {
                [Token::Period | Token::Elvis, _, _]
                | [_, _, Token::LeftParen | Token::Unit | Token::Colon] => None,
                [_, Token::Identifier(name), _] => Some(name.as_str()),
                _ => None,
            });
        let variables = BTreeSet::from_iter(variables.chain([OWNER]));
        if variables.contains(&*name) && function.iter().any(|(token, _)| *token == Token::Pipe) {
            Why::Capture(name.into())
        } else if after.starts_with('=') && !after.starts_with("==") {
            match taoyuan_game::nearest(&name, &variables).filter(|_| name.len() > 3) {
                Some(meant) if **meant != name => Why::unknown(Noun::Variable, &name, [meant]),
                _ => Slip::NoLet { name }.into(),
            }
        } else if let Some(flaw) = instead(&name) {
            flaw.into()
        } else {
            Why::unknown(Noun::Variable, &name, variables.into_iter().filter(|&it| it != name))
        }
    }
}

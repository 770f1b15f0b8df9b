//! Rhai's errors as a mod's faults.

use rhai::{EvalAltResult, ParseError, ParseErrorType};
use taoyuan_sanguosha::modding::{FIELDS, Noun, WORDS, Why};

use crate::sandbox::OWNER;

/// The innermost function, the line in it and the cause.
pub(crate) fn at_run_time(error: EvalAltResult) -> (Option<String>, Option<usize>, Why) {
    let line = error.position().line();
    let why = match error {
        EvalAltResult::ErrorInFunctionCall(function, _, inner, _) => {
            let (within, inner_line, why) = at_run_time(*inner);
            return match inner_line {
                Some(_) => (within.or(Some(function)), inner_line, why),
                None => (None, line, why),
            };
        }
        EvalAltResult::ErrorRuntime(thrown, _) | EvalAltResult::ErrorTerminated(thrown, _) => {
            thrown.try_cast_result::<Why>().unwrap_or_else(|thrown| Why::Other(thrown.to_string().into()))
        }
        EvalAltResult::ErrorDataTooLarge(..) | EvalAltResult::ErrorTooManyVariables(_) => Why::Memory,
        EvalAltResult::ErrorStackOverflow(_) => Why::Depth,
        EvalAltResult::ErrorPropertyNotFound(name, _) => {
            Why::unknown(Noun::Field, &name, properties().filter(|&it| it != name))
        }
        mut error => Why::Other(error.clear_position().to_string().into()),
    };
    (None, line, why)
}

/// Those of seats and cards, and the fields of the game's records.
pub(crate) fn properties() -> impl Iterator<Item = &'static str> {
    WORDS.iter().filter(|word| word.is_property()).map(|word| word.name).chain(FIELDS.iter().copied())
}

pub(crate) fn in_syntax(ParseError(error, position): ParseError, text: &str) -> (Option<usize>, Why) {
    let (line, written) =
        (position.line(), position.line().and_then(|line| text.lines().nth(line - 1)).unwrap_or(""));
    let is_captured = |name: &str| {
        let words = text.split(|c: char| c != '_' && !c.is_ascii_alphanumeric());
        written.replace("||", "").contains('|') && words.filter(|&word| word == name).count() > 1
    };
    let why = match *error {
        ParseErrorType::VariableUndefined(name) if is_captured(&name) => Why::Capture(name.into()),
        ParseErrorType::VariableUndefined(name) => {
            let words = text.split(|c: char| c != '_' && !c.is_ascii_alphanumeric());
            Why::unknown(
                Noun::Variable,
                &name,
                words.filter(|&word| word.len() > 1 && word != name).chain([OWNER]),
            )
        }
        ParseErrorType::ExprTooDeep => Why::Depth,
        error => Why::Other(error.to_string().into()),
    };
    (line, why)
}

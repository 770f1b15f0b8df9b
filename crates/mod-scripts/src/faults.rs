//! Rhai's errors in play as a mod's faults.

use rhai::EvalAltResult;
use taoyuan_sanguosha::modding::{FIELDS, Noun, Slip, WORDS, Why, read_only};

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
        error => slip(error),
    };
    (None, line, why)
}

/// Those of seats and cards, and the fields of the game's records.
pub(crate) fn properties() -> impl Iterator<Item = &'static str> {
    WORDS.iter().filter(|word| word.is_property()).map(|word| word.name).chain(FIELDS.iter().copied())
}

/// Rhai's other errors. It tells some of their causes only in words.
fn slip(error: EvalAltResult) -> Why {
    let slip = match error {
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            let (name, types) = signature.split_once(" (").unwrap_or((&signature, ""));
            let name = name.to_owned();
            if types.contains("()") { Slip::OfNothing { name } } else { Slip::Operands { name } }
        }
        EvalAltResult::ErrorDotExpr(words, _) => {
            let name = words.split('\'').nth(1).unwrap_or_default().to_owned();
            match words.contains("type '()'") {
                true => Slip::OfNothing { name: format!(".{name}") },
                false if words.contains("setter") => return read_only(&name),
                false => Slip::NoProperty { name },
            }
        }
        EvalAltResult::ErrorArithmetic(..) => Slip::Arithmetic,
        EvalAltResult::ErrorArrayBounds(length, index, _) => {
            Slip::NoItem { index: index.to_string(), length: length.to_string() }
        }
        EvalAltResult::ErrorIndexingType(..) | EvalAltResult::ErrorFor(_) => Slip::NotList,
        EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => Slip::NotFlag,
        EvalAltResult::ErrorAssignmentToConstant(..)
        | EvalAltResult::ErrorNonPureMethodCallOnConstant(..) => Slip::NotAssignable,
        _ => Slip::WrongType,
    };
    slip.into()
}

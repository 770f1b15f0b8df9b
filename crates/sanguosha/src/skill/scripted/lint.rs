//! Finds the ids that a script has misspelt, without running it.

use super::arguments::Argument;
use super::words::history;
use crate::mods::{Datum, Program};
use crate::skill::content::Content;
use crate::terms::{ModFault, Why};

/// A parameter's name says what it takes.
fn check(argument: Argument) -> Result<(), Why> {
    match argument.name {
        "skill" | "skills" => argument.skill().map(drop),
        "name" | "played" => argument.kind().map(drop),
        "mark" => argument.mark().map(drop),
        "pile" => argument.pile().map(drop),
        "options" => argument.option().map(drop),
        "zones" => argument.zones().map(drop),
        "phase" => argument.phase().map(drop),
        "slot" => argument.slot().map(drop),
        "nature" => argument.nature().map(drop),
        "what" => history::sorts(argument).map(drop),
        "until" => argument.until().map(drop),
        _ => Ok(()),
    }
}

pub(crate) fn misspelt(program: &dyn Program, content: &Content) -> Vec<ModFault> {
    let mut faults = Vec::new();
    for call in program.calls() {
        for (name, literal) in call.word.parameters.iter().zip(&call.literals) {
            let Some(value) = literal.clone().map(Datum::from) else { continue };
            faults.extend(
                check(Argument { content, name, value: &value })
                    .err()
                    .map(|why| why.in_file(&call.file, call.line)),
            );
        }
    }
    faults.dedup_by_key(|fault| fault.to_string());
    faults
}

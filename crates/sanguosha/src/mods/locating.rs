//! Finds the line of a manifest that a fault is on.

use taoyuan_game::{Turn, find_in_ron, plain_punctuation};

use super::source::{MANIFEST, ModSource};
use crate::terms::{ModFault, Noun, Why};

/// Something that a manifest defines: its sort and its id.
pub(crate) type Thing<'a> = (Noun, &'a str);

/// The list that things of this sort are in.
fn list_of(what: Noun) -> &'static str {
    match what {
        Noun::General => "generals",
        Noun::Card => "cards",
        Noun::Mark => "marks",
        Noun::Pile => "piles",
        Noun::Option => "options",
        _ => "skills",
    }
}

/// The line of the last definition, since a second one is the fault, and the way to it.
fn definition<'a>(text: &'a str, (what, id): Thing) -> Option<(usize, Vec<Turn<'a>>)> {
    let mut last = None;
    find_in_ron(text, |way, word| {
        if word == id
            && matches!(way, [.., Turn::Field(list), _, Turn::Field("id")] if *list == list_of(what))
        {
            last = Some(way.to_vec());
        }
        false
    });
    let last = last?;
    find_in_ron(text, |way, _| way == last).map(|(line, way)| (line, way[..way.len() - 1].to_vec()))
}

/// Puts a fault on the line that defines this thing.
pub(crate) fn locate(source: &ModSource, thing: Thing, why: Why) -> ModFault {
    why.in_file(MANIFEST, definition(&plain_punctuation(&source.manifest), thing).map(|(line, _)| line))
}

/// Puts a fault on the line of this thing that has this string or field, or else on its first. With no thing,
/// the line is one of the manifest's own, such as its `deck`.
pub(crate) fn locate_within(source: &ModSource, thing: Option<Thing>, word: &str, why: Why) -> ModFault {
    let text = &plain_punctuation(&source.manifest);
    let (first, start) = thing.and_then(|thing| definition(text, thing)).unzip();
    let found = find_in_ron(text, |way, each| {
        let is_within = match (&start, way) {
            (Some(start), _) => way.starts_with(start),
            (None, [Turn::Field("generals" | "skills" | "cards"), ..]) => false,
            (None, _) => true,
        };
        each == word && is_within && !matches!(way.last(), Some(Turn::Field("id" | "zh" | "en")))
    });
    why.in_file(MANIFEST, found.map(|(line, _)| line).or(first))
}

//! All that a script can say. Queries read the game; verbs change it, and are those of the built-in skills.

mod asking;
mod cards;
mod characters;
pub(super) mod history;
mod memory;
mod occasion;
mod queries;
mod sides;
mod using;

use std::sync::LazyLock;

use super::arguments::Arguments;
use super::hook::Break;
use super::secrecy::{Readers, Sees};
use crate::mods::{Datum, Word};
use crate::skill::Cx;
use crate::skill::cx::Flow;
use crate::skill::query::Query;
use crate::terms::{Cause, Why};

pub(super) struct Look<'a> {
    pub(super) q: Query<'a>,
    pub(super) sees: Sees,
    pub(super) cause: Cause,
}

impl Look<'_> {
    fn readers(&self) -> Readers<'_> {
        Readers::of(&self.q, self.sees)
    }
}

type Reading = fn(&Look, &Arguments) -> Result<Datum, Why>;
type Verb = fn(&mut Cx, &Arguments) -> Result<Datum, Break>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning {
    Query(Reading),
    Verb(Verb),
}

/// Each word's usage and meaning, and whether its name is reserved. A new word goes among the later ones, which are not.
static MEANINGS: LazyLock<Vec<(&str, Meaning, bool)>> = LazyLock::new(|| {
    let group = |queries: &[(&'static str, Reading)], verbs: &[(&'static str, Verb)], reserved| {
        let queries = queries.iter().map(|&(usage, query)| (usage, Meaning::Query(query), reserved));
        Vec::from_iter(
            queries.chain(verbs.iter().map(|&(usage, verb)| (usage, Meaning::Verb(verb), reserved))),
        )
    };
    let verbs = [asking::VERBS, cards::VERBS, characters::VERBS, occasion::VERBS].concat();
    let later_queries =
        [queries::LATER, history::QUERIES, memory::QUERIES, using::QUERIES, sides::QUERIES].concat();
    let later_verbs = [
        asking::LATER,
        cards::LATER,
        characters::LATER,
        occasion::LATER,
        memory::VERBS,
        using::VERBS,
        sides::VERBS,
    ]
    .concat();
    [group(queries::QUERIES, &verbs, true), group(&later_queries, &later_verbs, false)].concat()
});

pub static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let word = |(place, &(usage, meaning, reserved))| {
        Word::new(usage, place, matches!(meaning, Meaning::Query(_)), reserved)
    };
    MEANINGS.iter().enumerate().map(word).collect()
});

pub(super) fn meaning(word: &Word) -> Meaning {
    MEANINGS[word.place].1
}

/// What a verb of the engine gave, as a script's verb gives it.
fn done<T: Into<Datum>>(result: Flow<T>) -> Result<Datum, Break> {
    Ok(result?.into())
}

//! All that a script can say. Queries read the game; verbs change it, and are those of the built-in skills.

mod asking;
mod cards;
mod characters;
mod occasion;
mod queries;

use std::sync::LazyLock;

use super::arguments::Arguments;
use super::hook::{Break, Sees};
use super::{Datum, Why};
use crate::Cause;
use crate::skill::Cx;
use crate::state::Query;

pub(super) struct Look<'a> {
    pub(super) q: Query<'a>,
    pub(super) sees: Sees,
    pub(super) cause: Cause,
}

type Reading = fn(&Look, &Arguments) -> Result<Datum, Why>;
type Verb = fn(&mut Cx, &Arguments) -> Result<Datum, Break>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning {
    Query(Reading),
    Verb(Verb),
}

#[derive(Debug)]
pub struct Word {
    pub name: &'static str,
    /// Such as `draw(seat, count)`. A parameter that may be left out ends in `?`.
    pub usage: &'static str,
    pub parameters: Vec<&'static str>,
    pub required: usize,
    pub(super) meaning: Meaning,
}

pub static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let queries = queries::QUERIES.iter().map(|&(usage, query)| Word::new(usage, Meaning::Query(query)));
    let verbs = [asking::VERBS, cards::VERBS, characters::VERBS, occasion::VERBS].concat();
    queries.chain(verbs.into_iter().map(|(usage, verb)| Word::new(usage, Meaning::Verb(verb)))).collect()
});

impl Word {
    fn new(usage: &'static str, meaning: Meaning) -> Self {
        let (name, list) = usage.trim_end_matches(')').split_once('(').unwrap_or((usage, ""));
        let written = list.split(", ").filter(|parameter| !parameter.is_empty());
        let required = written.clone().filter(|parameter| !parameter.ends_with('?')).count();
        Self {
            name,
            usage,
            parameters: written.map(|it| it.trim_end_matches('?')).collect(),
            required,
            meaning,
        }
    }

    /// Whether it can be written as a property, as in `me.hp` and `card.suit`.
    pub fn is_property(&self) -> bool {
        matches!((self.meaning, &self.parameters[..]), (Meaning::Query(_), ["seat" | "card"]))
    }
}

/// What a verb of the engine gave, as a script's verb gives it.
fn done<T: Into<Datum>>(result: crate::skill::Flow<T>) -> Result<Datum, Break> {
    Ok(result?.into())
}

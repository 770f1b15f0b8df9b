//! The line between the rules and a script's interpreter.

use std::sync::Arc;

use taoyuan_game::Seat;

use super::datum::Datum;
use super::review::Guide;
use super::source::ModSource;
use crate::terms::{ModFault, Why};

pub type Compile = fn(&ModSource) -> Result<Arc<dyn Program>, Vec<ModFault>>;

/// A mod's scripts. They keep nothing from one call to the next, so a game that uses them is still a value.
pub trait Program: Send + Sync {
    /// Gives the function as many of the arguments as it takes.
    fn call(&self, function: &str, arguments: Vec<Datum>, host: &mut dyn Host) -> Result<Datum, ModFault>;

    fn functions(&self) -> Box<dyn Iterator<Item = &str> + '_>;

    fn has(&self, function: &str) -> bool;

    /// Lays the blame on a function as a whole.
    fn blame(&self, function: &str, why: Why) -> ModFault;

    /// Whether this function, or one that it calls, has this word in it.
    fn may_say(&self, function: &str, word: &str) -> bool;

    /// Every place where a script says one of the game's words.
    fn calls(&self) -> &[Call];

    /// The slips that can be seen without running it.
    fn review(&self, guide: &dyn Guide) -> Vec<ModFault>;
}

/// The game, as a running script reaches it.
pub trait Host {
    fn owner(&self) -> Seat;

    /// Whether what it answers once is kept for a rerun, rather than worked out again.
    fn is_journalled(&self) -> bool;

    /// After an error, the script must end.
    fn say(&mut self, word: &'static Word, arguments: &[Datum]) -> Result<Datum, Stop>;
}

#[derive(Debug)]
pub enum Stop {
    /// The script has done nothing wrong. The host knows what comes next.
    Suspended,
    Failed(Why),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub word: &'static Word,
    /// Those that are written out as strings.
    pub literals: Vec<Option<String>>,
    pub file: String,
    pub line: Option<usize>,
}

/// A query or a verb.
#[derive(Debug)]
pub struct Word {
    pub name: &'static str,
    /// Such as `draw(seat, count)`. A parameter that may be left out ends in `?`.
    pub usage: &'static str,
    pub parameters: Vec<&'static str>,
    pub required: usize,
    /// No function of a script may have its name. Only the words that API 1 began with are reserved,
    /// so that a new one breaks no mod.
    pub reserved: bool,
    is_query: bool,
    /// Among all the words.
    pub(crate) place: usize,
}

impl Word {
    pub(crate) fn new(usage: &'static str, place: usize, is_query: bool, reserved: bool) -> Self {
        let (name, list) = usage.trim_end_matches(')').split_once('(').unwrap_or((usage, ""));
        let written = list.split(", ").filter(|parameter| !parameter.is_empty());
        let required = written.clone().filter(|parameter| !parameter.ends_with('?')).count();
        let parameters = written.map(|it| it.trim_end_matches('?')).collect();
        Self { name, usage, parameters, required, reserved, is_query, place }
    }

    /// Whether it can be written as a property, as in `me.hp` and `card.suit`.
    pub fn is_property(&self) -> bool {
        self.is_query && matches!(self.parameters[..], ["seat" | "card"])
    }
}

//! The line between the rules and a script's interpreter.

use std::sync::Arc;

use taoyuan_game::Seat;

use super::{Datum, ModFault, ModSource, Why, Word};

pub type Compile = fn(&ModSource) -> Result<Arc<dyn Program>, Vec<ModFault>>;

/// A mod's scripts. They keep nothing from one call to the next, so a game that uses them is still a value.
pub trait Program: Send + Sync {
    /// Gives the function as many of the arguments as it takes.
    fn call(&self, function: &str, arguments: Vec<Datum>, host: &mut dyn Host) -> Result<Datum, ModFault>;

    fn functions(&self) -> Box<dyn Iterator<Item = &str> + '_>;

    /// Lays the blame on a function as a whole.
    fn blame(&self, function: &str, why: Why) -> ModFault;

    /// Every place where a script says one of the game's words.
    fn calls(&self) -> &[Call];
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

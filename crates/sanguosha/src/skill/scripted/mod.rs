//! Skills and cards whose code is a mod's script.

mod advising;
mod arguments;
mod assembling;
mod hook;
mod lint;
mod making;
mod modifiers;
mod occasions;
mod secrecy;
mod selecting;
mod timings;
mod words;

pub(crate) use assembling::{effect, skill};
pub(crate) use lint::Linter;
pub use lint::read_only;
pub use occasions::FIELDS;
pub use timings::timing_names;
pub use words::WORDS;

//! The messages of the Fluent files under `assets/i18n`, in either language. It knows no game.

mod catalog;
mod language;
mod width;

pub use catalog::{Arg, Text};
pub use language::Language;
pub use width::half_width;

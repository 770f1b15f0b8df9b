//! Making mods without code. `docs/workshop.md` is the manual.
//!
//! A [`Project`] is an ordinary mod's folder. Its [`Contents`] are changed in memory, and saving writes only what
//! differs into the files as they then are. A [`Recipe`] is a skill made of parts from lists.

mod caretaker;
mod contents;
mod document;
mod error;
mod media;
mod parcel;
mod project;
mod recipe;
mod sharing;
mod stamp;
pub mod stock;
mod strength;

pub use caretaker::{Caretaker, Mishap};
pub use contents::{Bilingual, Card, Contents, General, Skill};
pub use error::Error;
pub use parcel::{Parcel, Sorter};
pub use project::Project;
pub use recipe::{CardRecipe, Choice, Control, Input, Line, Recipe, Sheet};
pub use sharing::Arrival;
pub use strength::{Series, Strength};

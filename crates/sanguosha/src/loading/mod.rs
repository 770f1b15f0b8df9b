//! Builds a content: reads the packs and the mods, and joins their ids to the code that they name.

mod mods;
mod namesakes;
mod packs;

pub use packs::ContentError;

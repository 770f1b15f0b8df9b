//! Finds and reads art and sound packs, and the files of mods.
//!
//! A [`ArtPack`] is a folder or a zip whose files have been matched to [`Key`]s by their names. A [`Shelf`]
//! stacks packs on the default one, and an [`Easel`] turns their pictures into pixels. Everything here
//! waits for the disk, so the window calls it from other threads.

mod asset;
mod built_in;
mod contained;
mod crop;
mod editing;
mod fault;
mod fonts;
mod installing;
mod keepsake;
mod key;
mod lettering;
mod library;
mod limits;
mod manifest;
mod media;
mod mods;
mod namesakes;
mod naming;
mod pack;
mod picture;
mod sending;
mod shelf;
mod sound;
mod source;
mod stacking;
mod starter;
mod synth;
mod unmatched;
mod watch;

pub use asset::Asset;
pub use crop::{Crop, Fit, Placement};
pub use editing::{Edit, Editor};
pub use fault::{Fault, Problem};
pub use fonts::OwnFonts;
pub use installing::Installing;
pub use keepsake::Keepsake;
pub use key::{Cue, Effect, Key, Medium, Part, Tune};
pub use lettering::{Anchor, BRUSH, Lettering, is_chinese, suit_outline};
pub use library::{ArtPackId, Library};
pub use manifest::{Adjustment, Style};
pub use mods::{mod_folders, read_mod};
pub use naming::ModNames;
pub use pack::ArtPack;
pub use picture::{Easel, Fonts};
pub use sending::SentPicture;
pub use shelf::{Shelf, Skin};
pub use stacking::{ArtPackChoice, Stacking};
pub use starter::write_starter;
pub use unmatched::Unmatched;
pub use watch::Watch;

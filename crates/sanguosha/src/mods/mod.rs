//! Mods as data: generals, skills and cards that are added at run time. `docs/mods.md` is their manual.
//!
//! A mod's manifest is all that a guest or the viewer of a record reads. Its scripts are run by a [`Program`],
//! which this crate does not supply: it offers the [`Word`]s that a script can say, through a [`Host`].

mod datum;
mod edition;
mod locating;
pub(crate) mod manifest;
mod program;
mod purposes;
mod review;
mod source;
mod topics;

pub use datum::{Datum, Handle};
pub use edition::Mod;
pub(crate) use locating::{Thing, locate, locate_within};
pub(crate) use manifest::Manifest;
pub use program::{Call, Compile, Host, Program, Stop, Word};
pub(crate) use purposes::PURPOSES;
pub use review::{Entry, Guide, MOST_FAULTS, Owned, Places, Shape, Vocabulary};
pub use source::{API, MANIFEST, MAX_BYTES, ModSource};
pub(crate) use topics::topic_called;

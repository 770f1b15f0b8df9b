//! All that a program needs to read mods and to run their scripts.

pub use crate::mods::{
    API, Call, Compile, Datum, Handle, Host, MANIFEST, MAX_BYTES, Mod, ModSource, Program, Stop, Word,
};
pub use crate::skill::scripted::{FIELDS, WORDS, timing_names};
pub use crate::terms::{ModFault, Noun, Remark, Why, Wording, nearest};

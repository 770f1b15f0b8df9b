//! All that a program needs to read mods and to run their scripts.

pub use crate::mods::{
    API, Call, Compile, Datum, Entry, Guide, Handle, Host, MANIFEST, MAX_BYTES, MOST_FAULTS, Mod, ModSource,
    Owned, Places, Program, Shape, Stop, Vocabulary, Word,
};
pub use crate::skill::scripted::{FIELDS, WORDS, read_only, timing_names};
pub use crate::terms::{ModFault, Noun, Remark, Slip, Why, Wording};

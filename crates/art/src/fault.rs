//! What can be wrong with a pack's file.

use std::io;

use taoyuan_game::Flaw;
use taoyuan_text::MistakeWords;
use taoyuan_words::{Text, tr};

use crate::{Crop, Medium, limits};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    Io(String),
    Empty,
    /// Its content is in none of the formats for this medium.
    Unknown(Medium),
    /// A sound is in this encoding, which cannot be played.
    Codec(String),
    /// A zip is compressed by this method, which cannot be read.
    Compression(String),
    Broken(String),
    CutShort,
    TooManyBytes {
        limit: u64,
    },
    TooManyPixels {
        width: u32,
        height: u32,
    },
    TooManyEntries,
    TooMuchUnpacked,
    TooDeep,
    TooLong,
    TooSlow,
    TooIntricate,
    Entities,
    /// An SVG names another file.
    Reference(String),
    Link,
    Outside,
    Password,
    NotAPack,
    NothingMatched,
    Encoding,
    Syntax(Flaw),
    Newer {
        format: u32,
    },
    BadCrop,
    NoSuchPicture(String),
    NotEmpty,
    AtLine(usize, Box<Fault>),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl Fault {
    pub(crate) fn broken(why: impl ToString) -> Self {
        Self::Broken(why.to_string())
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self::AtLine(line, Box::new(self))
    }

    pub(crate) fn of(self, file: impl Into<String>) -> Problem {
        Problem { file: file.into(), fault: self }
    }

    pub fn line(&self) -> Option<usize> {
        if let Self::AtLine(line, _) = self { Some(*line) } else { None }
    }

    pub fn describe(&self, text: &Text) -> String {
        let limited = |key, limit: u64| tr!(text, key, limit = limit.to_string());
        let quoting = |key, quoted: &str| {
            let quoted = printable(quoted);
            tr!(text, key, why = &*quoted, target = &*quoted, name = &*quoted)
        };
        match self {
            Self::Io(why) => quoting("fault-io", why),
            Self::Empty => tr!(text, "fault-empty"),
            Self::Unknown(Medium::Picture) => tr!(text, "fault-unknown-picture"),
            Self::Unknown(Medium::Sound) => tr!(text, "fault-unknown-sound"),
            Self::Unknown(Medium::Font) => tr!(text, "fault-unknown-font"),
            Self::Codec(name) => quoting("fault-codec", name),
            Self::Compression(name) => quoting("fault-compression", name),
            Self::Broken(why) => quoting("fault-broken", why),
            Self::CutShort => tr!(text, "fault-cut-short"),
            Self::TooManyBytes { limit } => limited("fault-too-many-bytes", limit / limits::MIB),
            Self::TooManyPixels { width, height } => tr!(
                text,
                "fault-too-many-pixels",
                width = *width,
                height = *height,
                limit = limits::MEGAPIXELS.to_string()
            ),
            Self::TooManyEntries => limited("fault-too-many-entries", limits::ENTRIES as u64),
            Self::TooMuchUnpacked => limited("fault-too-much-unpacked", limits::UNPACKED_BYTES / limits::GIB),
            Self::TooDeep => limited("fault-too-deep", limits::DEPTH as u64),
            Self::TooLong => limited("fault-too-long", limits::SOUND_MINUTES),
            Self::TooSlow => limited("fault-too-slow", limits::DECODING.as_secs()),
            Self::TooIntricate => limited("fault-too-intricate", limits::SVG_ELEMENTS as u64),
            Self::Entities => tr!(text, "fault-entities"),
            Self::Reference(target) => quoting("fault-reference", target),
            Self::Link => tr!(text, "fault-link"),
            Self::Outside => tr!(text, "fault-outside"),
            Self::Password => tr!(text, "fault-password"),
            Self::NotAPack => tr!(text, "fault-not-a-pack"),
            Self::NothingMatched => tr!(text, "fault-nothing-matched"),
            Self::Encoding => tr!(text, "fault-encoding"),
            Self::Syntax(flaw) => text.message(&flaw.message()),
            Self::Newer { format } => tr!(text, "fault-newer", format = *format),
            Self::BadCrop => limited("fault-bad-crop", Crop::MAX_ZOOM as u64),
            Self::NoSuchPicture(name) => quoting("fault-no-such-picture", name),
            Self::NotEmpty => tr!(text, "fault-not-empty"),
            Self::AtLine(line, fault) => tr!(text, "fault-line", line = *line, why = fault.describe(text)),
        }
    }
}

/// A fault, and the file that has it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// Its path within the pack, or the pack's own name.
    pub file: String,
    pub fault: Fault,
}

impl Problem {
    pub fn describe(&self, text: &Text) -> String {
        tr!(text, "fault-at", file = printable(&self.file), why = self.fault.describe(text))
    }
}

/// A pack's own words, kept to a line that cannot drive a terminal.
pub(crate) fn printable(words: &str) -> String {
    const LONGEST: usize = 300;
    words.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

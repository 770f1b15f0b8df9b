//! What can be wrong with a mod.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use taoyuan_game::{Flaw, Message, nearest};

use super::Slip;

/// The longest text that a fault quotes, in characters.
const LONGEST: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[error("{file}{}: {why}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ModFault {
    /// Within the mod's folder.
    pub file: Remark,
    pub line: Option<usize>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
pub enum Why {
    #[error("there is no {} called \"{name}\"{}", what.id(), nearest.as_ref().map(|it| format!("; did you mean \"{it}\"?")).unwrap_or_default())]
    Unknown { what: Noun, name: Remark, nearest: Option<Remark> },
    #[error("\"{name}\" is none of: {known}")]
    NotAmong { name: Remark, known: Remark },
    #[error("the {} {id:?} is defined by {with} too", what.id())]
    Clash { what: Noun, id: String, with: String },
    #[error("it is written for API {0}")]
    Api(u32),
    #[error("\"{0}\" is not an id")]
    BadId(Remark),
    #[error("{what} must be from {least} to {most}")]
    OutOfBounds { what: Remark, least: i64, most: i64 },
    #[error("it is written {0}")]
    Usage(Remark),
    #[error("{what} cannot be {found}")]
    WrongValue { what: Remark, found: Remark },
    #[error("{0} changes the game, which only a `run` function may do")]
    NotHere(Remark),
    #[error("it reads a card that not everybody has seen")]
    Hidden,
    #[error("a function written in place cannot see the variable {0} outside it")]
    Capture(Remark),
    #[error("only functions belong at the top of a script")]
    Stray,
    #[error("it ran for too long")]
    Operations,
    #[error("it used too much memory")]
    Memory,
    #[error("its calls are nested too deeply")]
    Depth,
    #[error("it fired again and again without end")]
    Endless,
    /// A script's own words, or a packed [`Message`]. Records and the network carry a `Why`, and so a new [`Slip`]
    /// changes neither.
    #[error("{}", .0.message().map_or(.0.to_string(), |it| it.to_string()))]
    Other(Remark),
    #[error("{0} cannot change this sort of event, or not at this timing")]
    WrongEvent(Remark),
}

macro_rules! nouns {
    ($($name:ident $id:literal),*) => {
        /// A sort of thing that a mod can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Noun { $($name),* }

        impl Noun {
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}

nouns!(
    General "general", Skill "skill", Card "card", Effect "effect", Mark "mark", Pile "pile", Option "option",
    Timing "timing", Verb "verb", Function "function", Variable "variable", Field "field", Value "value", Pack "pack"
);

impl Noun {
    /// What the keys of such things' names begin with in the translations.
    pub(crate) fn group(self) -> &'static str {
        if self == Self::Option { "choice" } else { self.id() }
    }
}

/// Text from a file or a library, made fit to show. All remarks are equal, since a library's wording may change
/// while a record must still verify.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Remark(String);

impl<T: AsRef<str>> From<T> for Remark {
    fn from(text: T) -> Self {
        Self(text.as_ref().chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect())
    }
}

impl Remark {
    pub fn message(&self) -> Option<Message> {
        Message::unpacked(&self.0)
    }
}

impl From<Remark> for String {
    fn from(remark: Remark) -> Self {
        remark.0
    }
}

impl PartialEq for Remark {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Remark {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Message> for Why {
    fn from(message: Message) -> Self {
        Self::Other(Remark(message.packed()))
    }
}

impl From<Slip> for Why {
    fn from(slip: Slip) -> Self {
        slip.message().into()
    }
}

impl From<Flaw> for Why {
    fn from(flaw: Flaw) -> Self {
        flaw.message().into()
    }
}

impl Why {
    pub fn unknown<S: AsRef<str>>(what: Noun, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        match (nearest(name, &known), what) {
            (None, Noun::Value) => Self::NotAmong {
                name: name.into(),
                known: Vec::from_iter(known.iter().map(AsRef::as_ref)).join(", ").into(),
            },
            (nearest, _) => Self::Unknown { what, name: name.into(), nearest: nearest.map(Remark::from) },
        }
    }

    pub fn in_file(self, file: &str, line: Option<usize>) -> ModFault {
        ModFault { file: file.into(), line, why: self }
    }

    /// Says which word it was that was given a wrong value.
    pub(crate) fn in_call_to(mut self, word: &str) -> Self {
        if let Self::WrongValue { what, .. } | Self::OutOfBounds { what, .. } = &mut self {
            *what = format!("{word}: {what}").into();
        }
        self
    }

    pub(crate) fn unless_within(what: &str, value: i64, least: i64, most: i64) -> Result<(), Self> {
        if (least..=most).contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfBounds { what: what.into(), least, most })
        }
    }
}

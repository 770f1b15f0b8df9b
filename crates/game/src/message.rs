//! What is wrong with a file, as data that can be put into either language.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

/// An error is displayed in the same words that an English player reads.
const ENGLISH: &str = include_str!("../../../assets/i18n/en/mistakes.ftl");
/// Of an argument, in characters.
const LONGEST: usize = 400;

/// The key of a sentence in `mistakes.ftl`, with its arguments. One whose name begins with `noun` is the id of a
/// `noun-` message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Message(Cow<'static, str>, Vec<(Cow<'static, str>, String)>);

impl Message {
    pub fn new(key: &'static str, arguments: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self(key.into(), arguments.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    pub fn key(&self) -> &str {
        &self.0
    }

    /// They are a file's own words, so they are cut short, and kept from driving a terminal.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, String)> {
        let fit =
            |value: &str| value.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
        self.1.iter().map(move |(name, value)| (&**name, fit(value)))
    }

    /// As text, for where only text is stored or sent.
    pub fn packed(&self) -> String {
        ron::to_string(self).unwrap_or_default()
    }

    /// `None` for any other text, and for a message that this version lacks.
    pub fn unpacked(text: &str) -> Option<Self> {
        ron::from_str(text).ok().filter(|message: &Self| message.english().is_some())
    }

    fn english(&self) -> Option<&'static str> {
        ENGLISH.lines().find_map(|line| line.strip_prefix(self.key())?.strip_prefix(" = "))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.english().unwrap_or(self.key()).split("{ $");
        f.write_str(pieces.next().unwrap_or_default())?;
        pieces.filter_map(|piece| piece.split_once(" }")).try_for_each(|(wanted, rest)| {
            let value = self.arguments().find(|&(name, _)| name == wanted).map(|(_, value)| value);
            write!(f, "{}{rest}", value.unwrap_or_default())
        })
    }
}

/// Declares an error whose variants are [`Message`]s. Each has its key, and a field for each argument.
#[macro_export]
macro_rules! messages {
    (
        $(#[$doc:meta])*
        pub enum $name:ident { $($(#[$each:meta])* $variant:ident $({ $($field:ident),* })? = $key:literal,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$each])* $variant $({ $($field: String),* })?,)* }

        impl $name {
            /// Each key with the names of its arguments.
            pub const KEYS: &[(&str, &[&str])] = &[$(($key, &[$($(stringify!($field)),*)?])),*];

            pub fn message(&self) -> $crate::Message {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        $crate::Message::new($key, [$($((stringify!($field), $field.clone())),*)?])
                    })*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.message(), f)
            }
        }

        impl std::error::Error for $name {}
    };
}

//! The values that pass between the rules and a script.

use std::borrow::Cow;
use std::fmt;

use taoyuan_game::Seat;

use crate::state::Card;

/// A physical card. It tells nothing of its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub(crate) Card);

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(Cow<'static, str>),
    Seat(Seat),
    Card(Handle),
    List(Vec<Datum>),
    Record(Vec<(Cow<'static, str>, Datum)>),
    /// One of the script's own, by its name.
    Function(String),
}

impl Datum {
    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn record(fields: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        Self::Record(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    pub(crate) fn field(&self, name: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|(each, _)| each == name).map(|(_, value)| value)
    }
}

macro_rules! data {
    ($($type:ty: $make:expr),* $(,)?) => {$(
        impl From<$type> for Datum {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

data! {
    (): |()| Self::Nothing,
    bool: Self::Flag,
    u8: |number| Self::Number(i64::from(number)),
    u16: |number| Self::Number(i64::from(number)),
    i16: |number| Self::Number(i64::from(number)),
    usize: |number| Self::Number(i64::try_from(number).unwrap_or(i64::MAX)),
    &'static str: |text| Self::Text(Cow::Borrowed(text)),
    String: |text| Self::Text(Cow::Owned(text)),
    Seat: Self::Seat,
    Card: |card| Self::Card(Handle(card)),
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

/// As a script would write it, more or less.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("()"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Seat(seat) => write!(f, "{seat}"),
            Self::Card(_) => f.write_str("<card>"),
            Self::List(items) => f.write_str(if items.is_empty() { "[]" } else { "[…]" }),
            Self::Record(_) => f.write_str("#{…}"),
            Self::Function(_) => f.write_str("|…|"),
        }
    }
}

//! The values that a check compares, for a failure to name in any language.

use std::collections::BTreeSet;

use taoyuan_game::{Seat, SeatSet};

use crate::skill::Content;
use crate::terms::{Face, Gender, GeneralId, Kingdom, Nature, Phase, Role, SkillId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the file's own words, such as `hp`.
    pub what: String,
    pub value: Checked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    Flag(bool),
    Seen(bool),
    Number(i64),
    Seat(Seat),
    Role(Role),
    Kingdom(Kingdom),
    Gender(Gender),
    Phase(Phase),
    General(GeneralId),
    Hidden(GeneralId),
    Skill(SkillId),
    Card(Face),
    /// As the file has it.
    Written(String),
    Hit {
        to: Seat,
        from: Option<Seat>,
        amount: i16,
        nature: Nature,
    },
    /// An empty one stands for nothing.
    List(Vec<Checked>),
}

impl Checked {
    /// In English, with ids for names.
    pub(super) fn spelled(&self, content: &Content) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Seen(seen) => if *seen { "seen" } else { "not seen" }.to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Seat(seat) => seat.to_string(),
            Self::Role(role) => role.id().to_owned(),
            Self::Kingdom(kingdom) => kingdom.id().to_owned(),
            Self::Gender(gender) => gender.id().to_owned(),
            Self::Phase(phase) => phase.id().to_owned(),
            Self::General(general) => content.general(*general).id.clone(),
            Self::Hidden(general) => format!("[{}]", content.general(*general).id),
            Self::Skill(skill) => content.skill(*skill).id.clone(),
            Self::Card(face) => content.describe(*face),
            Self::Written(words) => words.clone(),
            Self::Hit { to, from, amount, nature } => {
                format!("{amount} {nature:?} to {to} from {}", Self::from(*from).spelled(content))
            }
            Self::List(all) if all.is_empty() => "none".to_owned(),
            Self::List(all) => Vec::from_iter(all.iter().map(|it| it.spelled(content))).join(", "),
        }
    }

    fn list(all: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(all.into_iter().map(Into::into).collect())
    }
}

macro_rules! conversions {
    ($($variant:ident($from:ty)),*) => {$(
        impl From<$from> for Checked {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    Flag(bool), Number(u8), Number(u16), Number(i16), Seat(Seat), Role(Role), Kingdom(Kingdom), Gender(Gender),
    Phase(Phase), General(GeneralId), Skill(SkillId), Card(Face), Written(String)
}

impl From<usize> for Checked {
    fn from(number: usize) -> Self {
        i64::try_from(number).map_or_else(|_| Self::Written(number.to_string()), Self::Number)
    }
}

impl From<SeatSet> for Checked {
    fn from(seats: SeatSet) -> Self {
        Self::list(seats.iter())
    }
}

impl<T: Into<Self>> From<Option<T>> for Checked {
    fn from(value: Option<T>) -> Self {
        Self::list(value)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Checked {
    fn from(all: Vec<T>) -> Self {
        Self::list(all)
    }
}

impl<T: Into<Self>> From<BTreeSet<T>> for Checked {
    fn from(all: BTreeSet<T>) -> Self {
        Self::list(all)
    }
}

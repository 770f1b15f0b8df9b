//! Indices into a [`Content`]. They are sent as numbers, and stored as names.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Content, naming};

macro_rules! index {
    ($(#[$doc:meta])* $visibility:vis $name:ident $(, $what:literal, $id:expr, $find:expr)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u16);

        impl $name {
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as u16)
            }

            /// Its place in the content's list, for tables that run alongside.
            #[inline]
            $visibility fn index(self) -> usize {
                usize::from(self.0)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $(if serializer.is_human_readable() {
                    return naming::write(serializer, *self, $id);
                })?
                self.0.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $(if deserializer.is_human_readable() {
                    return naming::read(deserializer, $what, $find);
                })?
                u16::deserialize(deserializer).map(Self)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}#{}", stringify!($name), self.0)
            }
        }
    };
}

index!(
    /// One printed card, such as the ♠7 Slash.
    pub CardId
);
index!(
    /// A card's name, such as Slash.
    pub CardKind, "card", |content, kind| &content.kind(kind).id, Content::find_kind
);
index!(pub GeneralId, "general", |content, general| &content.general(general).id, Content::find_general);
index!(pub SkillId, "skill", |content, skill| &content.skill(skill).id, Content::find_skill);
index!(pub MarkId, "mark", Content::mark_id, Content::find_mark);
index!(pub PileId, "pile", Content::pile_id, Content::find_pile);
index!(
    /// One of the alternatives that a skill lets a player choose between.
    pub OptionId, "option", |content, option| &content.option(option).id, Content::find_option
);
index!(
    /// What a card does. Kinds with one effect stand in for each other: any of them is "a Slash".
    pub(crate) EffectId
);

//! Indices into a catalogue. They are sent as numbers, and stored as names.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use taoyuan_game::Switch;

use super::fault::Noun;
use super::naming;

macro_rules! index {
    ($(#[$doc:meta])* $visibility:vis $name:ident $(, $what:ident)?) => {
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
                    return naming::write(serializer, Noun::$what, self.index());
                })?
                self.0.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $(if deserializer.is_human_readable() {
                    return naming::read(deserializer, Noun::$what).map(Self::at);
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
    pub CardKind, Card
);
index!(pub GeneralId, General);
index!(pub SkillId, Skill);
index!(pub MarkId, Mark);
index!(pub PileId, Pile);
index!(
    /// One of the alternatives that a skill lets a player choose between.
    pub OptionId, Option
);
index!(
    /// What a card does. Kinds with one effect stand in for each other: any of them is "a Slash".
    pub(crate) EffectId
);

/// A hidden general's skill is armed by a switch of its own.
impl From<SkillId> for Switch {
    fn from(skill: SkillId) -> Self {
        Self(skill.0)
    }
}

macro_rules! effects {
    ($($id:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order {
            $($id,)*
        }

        impl EffectId {
            $(pub(crate) const $id: Self = Self::at(Order::$id as usize);)*
        }

        pub(crate) const BUILT_IN_EFFECTS: usize = [$(Order::$id),*].len();
    };
}

effects! {
    SLASH,
    JINK,
    PEACH,
    DISMANTLE,
    SNATCH,
    EX_NIHILO,
    DUEL,
    COLLATERAL,
    BARBARIAN_INVASION,
    ARROW_BARRAGE,
    PEACH_GARDEN,
    HARVEST,
    NULLIFY,
    INDULGENCE,
    LIGHTNING,
    EQUIP,
    WINE,
    FIRE_ATTACK,
    IRON_CHAIN,
    SUPPLY_SHORTAGE,
    BEFRIEND_AFAR,
    AWAIT_AT_EASE,
    KNOW_BOTH,
}

//! Indices into a [`Content`](super::Content).

use serde::{Deserialize, Serialize};

macro_rules! index {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    pub CardKind
);
index!(pub GeneralId);
index!(pub SkillId);
index!(pub MarkId);
index!(pub PileId);
index!(
    /// One of the alternatives that a skill lets a player choose between.
    pub OptionId
);
index!(
    /// What a card does. Kinds with one effect stand in for each other: any of them is "a Slash".
    pub(crate) EffectId
);

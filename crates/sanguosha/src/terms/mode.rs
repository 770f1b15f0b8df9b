//! Modes, their roles, and the sides that those win with. Each mode names its own in `modes/*/names.ron`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use taoyuan_game::SeatSet;

macro_rules! names {
    ($($mode:ident $mode_id:literal { $($side:ident $side_id:literal [$($role:ident $role_id:literal $seal:ident),*])* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Mode {
            $($mode,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Role {
            $($($($role,)*)*)*
        }

        /// Those who win together.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Side {
            $($($side,)*)*
        }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$mode),*];

            pub fn id(self) -> &'static str {
                [$($mode_id),*][self as usize]
            }

            /// The first seat's comes first.
            pub fn sides(self) -> &'static [Side] {
                match self { $(Self::$mode => &[$(Side::$side),*],)* }
            }
        }

        impl Role {
            pub const ALL: &[Self] = &[$($($(Self::$role,)*)*)*];

            pub fn id(self) -> &'static str {
                [$($($($role_id,)*)*)*][self as usize]
            }

            pub fn side(self) -> Side {
                match self { $($($(Self::$role => Side::$side,)*)*)* }
            }

            pub fn seal(self) -> Seal {
                [$($($(Seal::$seal,)*)*)*][self as usize]
            }
        }

        impl Side {
            pub fn id(self) -> &'static str {
                [$($($side_id,)*)*][self as usize]
            }

            pub fn mode(self) -> Mode {
                match self { $($(Self::$side => Mode::$mode,)*)* }
            }
        }
    };
}

// `build.rs` gathers the names.
include!(concat!(env!("OUT_DIR"), "/mode_names.rs"));
with_listing!(names);

/// The colour of a role's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    Red,
    Gold,
    Green,
    Blue,
    Grey,
    Purple,
}

/// Whose side a seat is on. The mode gives it, and may change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allegiance {
    /// With all others who have the same.
    Member(Side),
    /// Under that name, but with nobody, as a renegade is.
    Alone(Side),
}

impl Allegiance {
    pub fn side(self) -> Side {
        let (Self::Member(side) | Self::Alone(side)) = self;
        side
    }

    /// Of two different seats.
    pub fn is_allied_with(self, other: Self) -> bool {
        self == other && matches!(self, Self::Member(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a drawn game.
    pub side: Option<Side>,
    pub winners: SeatSet,
}

impl Outcome {
    pub(crate) const DRAW: Self = Self { side: None, winners: SeatSet::EMPTY };
}

impl Default for Mode {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Side {
    /// Among its mode's sides, from 0.
    pub fn place(self) -> usize {
        self as usize - self.mode().sides()[0] as usize
    }
}

fn parse<T: Copy>(what: &str, all: &[T], id_of: fn(T) -> &'static str, id: &str) -> Result<T, String> {
    let found = all.iter().copied().find(|&each| id_of(each).eq_ignore_ascii_case(id));
    found.ok_or_else(|| {
        format!("the {what} are {}", Vec::from_iter(all.iter().copied().map(id_of)).join(", "))
    })
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        parse("modes", Self::ALL, Self::id, id)
    }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        parse("roles", Self::ALL, Self::id, id)
    }
}

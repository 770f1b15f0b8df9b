//! Generals' skills, one file for each general. The generals themselves are data.

mod standard;

use crate::skill::Skill;

/// What a general's file needs.
mod prelude {
    pub(super) use taoyuan_table::Seat;

    pub(super) use crate::asking::{Draft, Selection};
    pub(super) use crate::content::EffectId;
    pub(super) use crate::flow::{Aim, Damage, Judgement, Played};
    pub(super) use crate::skill::*;
    pub(super) use crate::state::{Query, Until, Zones};
    pub(super) use crate::{Category, Colour, Gender, Kingdom, Phase, Purpose, Reason, Suit, Test, Zone};
}

pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    standard::ALL.iter().flat_map(|general| general())
}

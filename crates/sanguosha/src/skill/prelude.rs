//! What the file of a general, a card or a mode needs to write skills.

pub(crate) use taoyuan_game::{Seat, SeatSet};

pub(crate) use super::*;
pub(crate) use crate::asking::{Among, Draft, Selection};
pub(crate) use crate::content::EffectId;
pub(crate) use crate::flow::{Aim, Aimed, Claim, Damage, Flag, Judgement, Need, Played, Target};
pub(crate) use crate::state::{Card, Cards, Moves, Query, Until, Zones};
pub(crate) use crate::{
    Category, Colour, Face, Gender, Hint, Kingdom, MoveReason, Nature, Phase, Purpose, Reason, Slot, Suit,
    Test, Topic, Zone,
};

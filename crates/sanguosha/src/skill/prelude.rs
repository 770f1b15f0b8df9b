//! What the file of a general, a card or a mode needs to write skills.

pub(crate) use taoyuan_game::{Seat, SeatSet};

pub(crate) use super::*;
pub(crate) use crate::flow::{
    Aim, Aimed, Among, Claim, Damage, Draft, Flag, Judgement, Need, Played, Selection, Target,
};
pub(crate) use crate::state::{Card, Cards, Moves, Until, Zones};
pub(crate) use crate::terms::Change::*;
pub(crate) use crate::terms::{
    Category, Clause, Colour, EffectId, Face, Gender, Kingdom, MoveReason, Nature, Phase, Purpose, Reason,
    Slot, Suit, Test, Topic, Way, Whom, Zone,
};

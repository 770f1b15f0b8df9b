//! What the file of a general, a card or a mode needs to write skills.

pub(crate) use taoyuan_game::{Seat, SeatSet};

pub(crate) use super::*;
pub(crate) use crate::flow::{
    Aim, Aimed, Among, Claim, Damage, Draft, Flag, Judgement, Need, Played, Recovery, Selection, Target,
};
pub(crate) use crate::state::{Card, Cards, Deed, Move, Moves, Note, Span, Until, Zones};
pub(crate) use crate::terms::Change::*;
pub(crate) use crate::terms::{
    CardType, Category, Clause, Colour, EffectId, Face, Gender, GeneralSlot, Kingdom, Manner, MoveReason,
    Nature, Phase, Purpose, Reason, Slot, Suit, Test, Topic, Way, Whom, Zone,
};

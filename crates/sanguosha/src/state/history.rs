//! What has happened in the present turn.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::Card;
use crate::content::EffectId;
use crate::{Phase, Zone};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Who used or played what, and in which phase.
    pub(crate) presented: SmallVec<[(Seat, EffectId, Option<Phase>); 8]>,
    /// The free uses of cards that are limited by the turn.
    pub(crate) used_freely: SmallVec<[EffectId; 8]>,
    pub(crate) killers: SeatSet,
    /// What has been discarded in the present discard phase, and from where.
    pub(crate) discarded: Vec<(Card, Zone)>,
}

//! Continuous effects, which apply whenever a value is read.

use taoyuan_game::Seat;

use super::query::Query;
use crate::flow::Played;
use crate::state::Sorts;
use crate::terms::{EffectId, Face, Zone};

type CardRule<T> = Box<dyn Fn(&Query, &Played) -> T + Send + Sync>;
type DistanceRule = Box<dyn Fn(&Query, Seat) -> i16 + Send + Sync>;
type FaceRule = Box<dyn Fn(&Query, Zone, Face) -> Face + Send + Sync>;
type UserRule = Box<dyn Fn(&Query, Seat, &Played) -> bool + Send + Sync>;

pub(crate) enum Modifier {
    /// Added to the owner's distance to this character.
    DistanceToOthers(DistanceRule),
    /// Added to this character's distance to the owner.
    DistanceFromOthers(DistanceRule),
    HandLimit(Box<dyn Fn(&Query) -> i16 + Send + Sync>),
    /// Added to the number of such cards that the owner may use in a play phase.
    ExtraUses(CardRule<u16>),
    ExtraTargets(CardRule<usize>),
    /// Added to the distance at which the owner can use such cards.
    ExtraReach(CardRule<u8>),
    /// The owner cannot be the target of such cards.
    Untargetable(CardRule<bool>),
    /// This character, who may be anyone, cannot use such cards.
    Forbids(UserRule),
    /// What a card in this zone counts as for the owner.
    Face(FaceRule),
    /// The owner's armour does nothing.
    Unarmored,
    /// Those of the owner's general's skills that are not locked do nothing.
    Silenced,
}

impl Modifier {
    pub(super) fn sort(&self) -> Sorts {
        match self {
            Self::DistanceToOthers(_) => Sorts::DISTANCE_TO,
            Self::DistanceFromOthers(_) => Sorts::DISTANCE_FROM,
            Self::HandLimit(_) | Self::ExtraUses(_) => Sorts::LIMITS,
            Self::ExtraTargets(_) | Self::ExtraReach(_) => Sorts::AIM,
            Self::Untargetable(_) => Sorts::UNTARGETABLE,
            Self::Forbids(_) => Sorts::FORBIDS,
            Self::Face(_) => Sorts::FACE,
            Self::Unarmored => Sorts::UNARMORED,
            Self::Silenced => Sorts::SILENCED,
        }
    }

    pub(crate) fn nearer_to_others() -> Self {
        Self::DistanceToOthers(Box::new(|_, _| -1))
    }

    pub(crate) fn further_from_others() -> Self {
        Self::DistanceFromOthers(Box::new(|_, _| 1))
    }

    pub(crate) fn any_number_of(effect: EffectId) -> Self {
        Self::ExtraUses(Box::new(move |_, card| if card.effect == effect { u16::MAX } else { 0 }))
    }

    /// The owner uses such cards at any distance.
    pub(crate) fn any_distance(such: fn(&Played) -> bool) -> Self {
        Self::ExtraReach(Box::new(move |_, card| if such(card) { u8::MAX } else { 0 }))
    }
}

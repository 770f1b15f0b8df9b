//! Continuous effects, which apply whenever a value is read.

use taoyuan_game::Seat;

use super::Condition;
use super::query::Query;
use crate::flow::Played;
use crate::state::{Card, Sorts};
use crate::terms::{EffectId, Face, Zone};

type CardRule<T> = Box<dyn Fn(&Query, &Played) -> T + Send + Sync>;
type FaceRule = Box<dyn Fn(&Query, Zone, Face) -> Face + Send + Sync>;
type UserRule = Box<dyn Fn(&Query, Seat, &Played) -> bool + Send + Sync>;

type SeatRule<T> = Box<dyn Fn(&Query, Seat) -> T + Send + Sync>;
type Amount = Box<dyn Fn(&Query) -> i16 + Send + Sync>;
type HeldRule = Box<dyn Fn(&Query, Card) -> bool + Send + Sync>;
type AimRule = Box<dyn Fn(&Query, Seat, Seat, &Played) -> bool + Send + Sync>;
type PairRule = Box<dyn Fn(&Query, Seat, Seat) -> bool + Send + Sync>;
type BanRule = Box<dyn Fn(&Query, Handling, &Played) -> bool + Send + Sync>;

/// More than any distance.
const FAR: i16 = 10_000;

/// What a ban can keep a card from being.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handling {
    Used,
    Played,
    Discarded,
}

pub(crate) enum Modifier {
    /// The owner's distance to others is 1 less.
    NearerToOthers,
    /// Others' distance to the owner is 1 more.
    FurtherFromOthers,
    /// Added to the owner's distance to this character.
    DistanceToOthers(SeatRule<i16>),
    /// Added to this character's distance to the owner.
    DistanceFromOthers(SeatRule<i16>),
    /// Added to the owner's attack range.
    Range(Amount),
    /// Added to the attack range of this character, who may be anyone.
    RangeOf(SeatRule<u8>),
    /// The first character, who may be anyone, has the second in range, however far.
    InRange(PairRule),
    HandLimit(Amount),
    /// What the owner's hand limit starts from, in place of their HP.
    HandBase(Amount),
    /// The discard phase neither counts nor takes this hand card.
    Uncounted(HeldRule),
    /// Added to the number of such cards that the owner may use in a play phase.
    ExtraUses(CardRule<i16>),
    /// Such a card on this character alone needs no room under that number.
    UnlimitedOn(UserRule),
    ExtraTargets(CardRule<usize>),
    /// Added to the distance at which the owner can use such cards.
    ExtraReach(CardRule<u8>),
    /// The owner cannot be the target of such cards.
    Untargetable(CardRule<bool>),
    /// This character, who may be anyone, cannot use such cards.
    Forbids(UserRule),
    /// The first character, who may be anyone, cannot make the second a target of such cards.
    Restrains(AimRule),
    /// The owner cannot do this with such cards.
    Bans(BanRule),
    /// Others cannot discard this card of the owner's.
    Guards(HeldRule),
    /// What a card in this zone counts as for the owner.
    Face(FaceRule),
    /// The owner's armour does nothing.
    Unarmored,
    /// The armour of this character, who may be anyone, does nothing.
    Disarms(SeatRule<bool>),
    /// This character, who may be anyone, cannot reveal a general.
    Veils(SeatRule<bool>),
    /// The owner's general's skills do nothing, unless they are locked or awakenings.
    Silenced,
    /// The owner has the skill of this id while the condition, which is about their HP, lasts.
    Grants(String, Condition),
}

impl Modifier {
    pub(super) fn sort(&self) -> Sorts {
        match self {
            Self::NearerToOthers | Self::DistanceToOthers(_) => Sorts::DISTANCE_TO,
            Self::FurtherFromOthers | Self::DistanceFromOthers(_) => Sorts::DISTANCE_FROM,
            Self::HandLimit(_) | Self::HandBase(_) | Self::ExtraUses(_) => Sorts::LIMITS,
            Self::Uncounted(_) => Sorts::UNCOUNTED,
            Self::UnlimitedOn(_) => Sorts::EXEMPTS,
            Self::Range(_) => Sorts::RANGE,
            Self::Bans(_) | Self::Guards(_) => Sorts::BANS,
            Self::Grants(..) => Sorts::GRANTS,
            Self::ExtraTargets(_) | Self::ExtraReach(_) => Sorts::AIM,
            Self::Untargetable(_) => Sorts::UNTARGETABLE,
            Self::Forbids(_)
            | Self::Restrains(_)
            | Self::InRange(_)
            | Self::Disarms(_)
            | Self::RangeOf(_)
            | Self::Veils(_) => Sorts::OVERSEES,
            Self::Face(_) => Sorts::FACE,
            Self::Unarmored => Sorts::UNARMORED,
            Self::Silenced => Sorts::SILENCED,
        }
    }

    pub(crate) fn any_number_of(effect: EffectId) -> Self {
        Self::ExtraUses(Box::new(move |_, card| if card.effect == effect { i16::MAX } else { 0 }))
    }

    /// Added to the owner's Slash limit.
    pub(crate) fn more_slashes(more: impl Fn(&Query) -> i16 + Send + Sync + 'static) -> Self {
        Self::ExtraUses(Box::new(move |q, card| if card.is(EffectId::SLASH) { more(q) } else { 0 }))
    }

    /// The owner's distance is 1 to those whom the effect of this id names.
    pub(crate) fn next_to_named(effect: &'static str) -> Self {
        Self::DistanceToOthers(Box::new(move |q, seat| if q.named(effect).contains(seat) { -FAR } else { 0 }))
    }

    /// The owner cannot use such cards.
    pub(crate) fn cannot_use(such: fn(&Played) -> bool) -> Self {
        Self::Bans(Box::new(move |_, handling, card| handling == Handling::Used && such(card)))
    }

    /// A ban on hand cards, which holds if any physical card is in the hand.
    pub(crate) fn ban_on_hand(
        handlings: &'static [Handling],
        such: impl Fn(&Played) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::Bans(Box::new(move |q, handling, card| {
            let is_held = card.cards.iter().any(|&each| q.zone_of(each) == Zone::Hand(q.owner));
            is_held && handlings.contains(&handling) && such(card)
        }))
    }

    /// The owner's hand cards of this effect are plain Slashes while the condition holds.
    pub(crate) fn turns_to_slashes(effect: EffectId, when: fn(&Query) -> bool) -> Self {
        Self::Face(Box::new(move |q, zone, face| {
            let turns = matches!(zone, Zone::Hand(_)) && q.effect_of(face) == effect && when(q);
            if turns { Face { kind: q.plain_kind(EffectId::SLASH), ..face } } else { face }
        }))
    }

    /// The owner uses such cards at any distance.
    pub(crate) fn any_distance(such: fn(&Played) -> bool) -> Self {
        Self::ExtraReach(Box::new(move |_, card| if such(card) { u8::MAX } else { 0 }))
    }
}

//! What happens in a game, and the one function that decides who may know it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet, Viewer};

use super::card::{Face, Faces, Nature, Slot, Suit, Test};
use super::character::{Gender, GeneralSlot, Kingdom, Life, Phase, Shape};
use super::fault::ModFault;
use super::ids::{CardKind, GeneralId, MarkId, OptionId, PileId, SkillId};
use super::mode::{Outcome, Role};
use super::readings::Readings;

pub(crate) type Seats = SmallVec<[Seat; 16]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Zone {
    Deck,
    Discard,
    /// 处理区: holds cards while their event resolves.
    Processing,
    Hand(Seat),
    Equipment(Seat),
    Judgement(Seat),
    Pile(Seat, PileId),
}

impl Zone {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Deck | Self::Discard | Self::Processing => None,
            Self::Hand(seat) | Self::Equipment(seat) | Self::Judgement(seat) | Self::Pile(seat, _) => {
                Some(seat)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MoveReason {
    Deal,
    Draw,
    Use,
    Play,
    /// 弃置: only what a rule or a text calls discarding.
    Discard,
    /// Turned up as a judgement card.
    Judge,
    /// Turned up for any other reason.
    Reveal,
    Pindian,
    Take,
    Give,
    /// Put into an equipment zone, a judgement zone or a pile.
    Place,
    /// Pushed out of its equipment slot.
    Replace,
    /// A delayed trick coming up for its judgement.
    Resolve,
    /// Put away once its event is over, or its owner dead.
    Clear,
    Arrange,
    Reshuffle,
    /// 重铸: put away to draw another.
    Recast,
}

/// How cards lie where they arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Placing {
    Top,
    Bottom,
    /// In a judgement zone or coming up from one, under this name.
    As(CardKind),
    /// In this slot of an equipment zone.
    In(Slot),
    /// In a pile that only its owner sees.
    FaceDown,
}

/// The card or skill behind something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    Card(CardKind),
    Skill(SkillId),
}

impl Cause {
    pub fn skill(self) -> Option<SkillId> {
        if let Self::Skill(skill) = self { Some(skill) } else { None }
    }
}

/// Cards that went the same way together.
#[derive(Clone, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
pub struct Moved {
    pub from: Zone,
    pub to: Zone,
    pub placing: Placing,
    pub reason: MoveReason,
    /// Who brought it about.
    pub by: Option<Seat>,
    pub count: usize,
    /// Empty for a viewer who did not see them.
    pub cards: Faces,
    pub seen_by: SeatSet,
}

#[derive(Clone, Debug, PartialEq, Hash, Eq, Serialize, Deserialize)]
// With a tag of its own, telling one from another takes one load.
#[repr(u8)]
pub enum Event {
    GeneralShown {
        seat: Seat,
        general: GeneralId,
        kingdom: Kingdom,
        gender: Gender,
        hp: i16,
    },
    RoundBegan {
        round: u16,
    },
    TurnBegan {
        seat: Seat,
    },
    TurnEnded {
        seat: Seat,
    },
    /// `None` between phases.
    PhaseChanged {
        phase: Option<Phase>,
    },
    PhaseSkipped {
        seat: Seat,
        phase: Phase,
    },
    Moved(Moved),
    /// `victim` is whom the target is told to attack.
    Used {
        seat: Seat,
        kind: CardKind,
        cards: Faces,
        targets: Seats,
        victim: Option<Seat>,
    },
    Played {
        seat: Seat,
        kind: CardKind,
        cards: Faces,
    },
    Redirected {
        kind: CardKind,
        from: Seat,
        to: Seat,
    },
    /// A Jink or a Nullify stopped the card. It has no target if it was itself a Nullify.
    Offset {
        kind: CardKind,
        target: Option<Seat>,
    },
    Ineffective {
        kind: CardKind,
        target: Seat,
    },
    Invoked {
        seat: Seat,
        skill: SkillId,
        targets: Seats,
    },
    SuitNamed {
        seat: Seat,
        suit: Suit,
    },
    Judged {
        seat: Seat,
        cause: Cause,
        card: Face,
        test: Test,
    },
    PindianSettled {
        seats: [Seat; 2],
        cards: [Face; 2],
        winner: Option<Seat>,
    },
    Damaged {
        source: Option<Seat>,
        victim: Seat,
        amount: i16,
        nature: Nature,
        hp: i16,
    },
    HpLost {
        seat: Seat,
        amount: i16,
        hp: i16,
    },
    Recovered {
        seat: Seat,
        amount: i16,
        hp: i16,
    },
    MaxHpChanged {
        seat: Seat,
        max_hp: i16,
        hp: i16,
    },
    /// A character began dying, was saved, or died. The role is shown in [`Event::Died`].
    LifeChanged {
        seat: Seat,
        life: Life,
    },
    Died {
        seat: Seat,
        role: Role,
        killer: Option<Seat>,
    },
    TurnedOver {
        seat: Seat,
        face_down: bool,
    },
    ChainChanged {
        seat: Seat,
        chained: bool,
    },
    SkillChanged {
        seat: Seat,
        skill: SkillId,
        held: bool,
    },
    LimitedSpent {
        seat: Seat,
        skill: SkillId,
    },
    EffectChanged {
        seat: Seat,
        effect: SkillId,
        held: bool,
    },
    MarkChanged {
        seat: Seat,
        mark: MarkId,
        count: u16,
    },
    ReadingsChanged {
        seat: Seat,
        readings: Readings,
    },
    /// The cards in a hand or an equipment zone that count as something other than their print.
    FacesChanged {
        zone: Zone,
        faces: Faces,
        seen_by: SeatSet,
    },
    Ended {
        outcome: Outcome,
        roles: Vec<Role>,
    },
    /// A continuous skill has made a difference, such as keeping its owner from being a target.
    Applied {
        seat: Seat,
        skill: SkillId,
    },
    /// Cards of `seat`'s hand, which stay there. Empty for a viewer who did not see them.
    Shown {
        seat: Seat,
        cards: Faces,
        seen_by: SeatSet,
    },
    /// A card has been put down unseen, and is claimed to be of this kind.
    Declared {
        seat: Seat,
        kind: CardKind,
        targets: Seats,
    },
    Challenged {
        seat: Seat,
        challenges: bool,
    },
    /// The card that was claimed to be of this kind does not count.
    Voided {
        seat: Seat,
        kind: CardKind,
    },
    /// The card being used has become one of this kind.
    Altered {
        seat: Seat,
        kind: CardKind,
    },
    /// A skill could not come by the card that it was tried for.
    Unsupplied {
        seat: Seat,
        skill: SkillId,
    },
    OptionChosen {
        seat: Seat,
        option: OptionId,
    },
    IdentityChanged {
        seat: Seat,
        kingdom: Kingdom,
        gender: Gender,
    },
    /// Only the seat is told which general.
    AvatarGained {
        seat: Seat,
        general: Option<GeneralId>,
    },
    /// With `None`, the seat has lost all its avatars.
    ShapeChanged {
        seat: Seat,
        shape: Option<Shape>,
    },
    /// A mod's script has failed, so its skill or card does nothing from here on.
    SwitchedOff {
        cause: Cause,
        fault: Box<ModFault>,
    },
    /// A new edition of this mod has taken effect.
    Reloaded {
        id: String,
    },
    /// `seat`'s card has one more target, who is told to attack `victim`.
    TargetAdded {
        seat: Seat,
        kind: CardKind,
        target: Seat,
        victim: Option<Seat>,
    },
    TargetRemoved {
        kind: CardKind,
        target: Seat,
    },
    /// `seat` has taken the place of the card's user.
    UserReplaced {
        seat: Seat,
        kind: CardKind,
        targets: Seats,
    },
    /// The seat has chosen its main and its deputy, which only it is told.
    Paired {
        seat: Seat,
        generals: Option<[GeneralId; 2]>,
        hp: i16,
    },
    /// 明置, or unless it was `chosen`, the showing of a general at a death or at the end. `gender` is the seat's from now on.
    GeneralRevealed {
        seat: Seat,
        slot: GeneralSlot,
        general: GeneralId,
        gender: Option<Gender>,
        chosen: bool,
    },
    /// 暗置, of a general that had been revealed.
    GeneralHidden {
        seat: Seat,
        slot: GeneralSlot,
        gender: Option<Gender>,
    },
    /// `by` has looked at a hidden general. Only those two are told which it is.
    GeneralSeen {
        seat: Seat,
        slot: GeneralSlot,
        by: Seat,
        general: Option<GeneralId>,
    },
    /// The general in this slot has no skills from now on.
    GeneralStripped {
        seat: Seat,
        slot: GeneralSlot,
    },
    SideTaken {
        seat: Seat,
        role: Role,
        kingdom: Option<Kingdom>,
    },
    /// A rule of the mode holds for everyone from now on.
    RuleBegan {
        rule: SkillId,
    },
    /// The seat has taken the general at this place of the draft. Unless it lay `open`, only the seat is told which.
    Drafted {
        seat: Seat,
        place: u8,
        open: bool,
        general: Option<GeneralId>,
    },
    /// The generals who are yet to enter for the seat, the next one first. Empty for a viewer who does not see them.
    LinedUp {
        seat: Seat,
        count: u8,
        generals: Vec<GeneralId>,
        seen_by: SeatSet,
    },
    /// 登场: the seat's next general is a new character, whom [`Event::GeneralShown`] then names.
    Entered {
        seat: Seat,
    },
}

impl Event {
    /// Whether this only restates what follows from the state. Such events are left out
    /// when nobody keeps a view.
    pub fn is_derived(&self) -> bool {
        matches!(self, Self::ReadingsChanged { .. } | Self::FacesChanged { .. })
    }

    /// It names every event, so that a new one does not compile until it says who may see it.
    #[inline]
    pub(crate) fn share(&self, viewer: Viewer) -> Option<Cow<'_, Self>> {
        match self {
            Self::Moved(moved) if !viewer.is_among(moved.seen_by) => {
                Some(Cow::Owned(Self::Moved(Moved { cards: Faces::new(), ..*moved })))
            }
            Self::FacesChanged { seen_by, .. } if !viewer.is_among(*seen_by) => None,
            &Self::Shown { seat, seen_by, .. } if !viewer.is_among(seen_by) => {
                Some(Cow::Owned(Self::Shown { seat, cards: Faces::new(), seen_by }))
            }
            &Self::AvatarGained { seat, .. } if !viewer.is_among(SeatSet::only(seat)) => {
                Some(Cow::Owned(Self::AvatarGained { seat, general: None }))
            }
            &Self::Paired { seat, hp, .. } if !viewer.is_among(SeatSet::only(seat)) => {
                Some(Cow::Owned(Self::Paired { seat, generals: None, hp }))
            }
            &Self::GeneralSeen { seat, slot, by, .. } if !viewer.is_among(SeatSet::only(seat).with(by)) => {
                Some(Cow::Owned(Self::GeneralSeen { seat, slot, by, general: None }))
            }
            &Self::Drafted { seat, place, open: false, .. } if !viewer.is_among(SeatSet::only(seat)) => {
                Some(Cow::Owned(Self::Drafted { seat, place, open: false, general: None }))
            }
            &Self::LinedUp { seat, count, seen_by, .. } if !viewer.is_among(seen_by) => {
                Some(Cow::Owned(Self::LinedUp { seat, count, generals: Vec::new(), seen_by }))
            }
            Self::GeneralShown { .. }
            | Self::RoundBegan { .. }
            | Self::TurnBegan { .. }
            | Self::TurnEnded { .. }
            | Self::PhaseChanged { .. }
            | Self::PhaseSkipped { .. }
            | Self::Moved(_)
            | Self::Used { .. }
            | Self::Played { .. }
            | Self::Redirected { .. }
            | Self::Offset { .. }
            | Self::Ineffective { .. }
            | Self::Invoked { .. }
            | Self::SuitNamed { .. }
            | Self::Judged { .. }
            | Self::PindianSettled { .. }
            | Self::Damaged { .. }
            | Self::HpLost { .. }
            | Self::Recovered { .. }
            | Self::MaxHpChanged { .. }
            | Self::LifeChanged { .. }
            | Self::Died { .. }
            | Self::TurnedOver { .. }
            | Self::ChainChanged { .. }
            | Self::SkillChanged { .. }
            | Self::LimitedSpent { .. }
            | Self::EffectChanged { .. }
            | Self::MarkChanged { .. }
            | Self::ReadingsChanged { .. }
            | Self::FacesChanged { .. }
            | Self::Ended { .. }
            | Self::Applied { .. }
            | Self::Shown { .. }
            | Self::Declared { .. }
            | Self::Challenged { .. }
            | Self::Voided { .. }
            | Self::Altered { .. }
            | Self::Unsupplied { .. }
            | Self::OptionChosen { .. }
            | Self::IdentityChanged { .. }
            | Self::AvatarGained { .. }
            | Self::ShapeChanged { .. }
            | Self::SwitchedOff { .. }
            | Self::Reloaded { .. }
            | Self::TargetAdded { .. }
            | Self::TargetRemoved { .. }
            | Self::UserReplaced { .. }
            | Self::Paired { .. }
            | Self::GeneralRevealed { .. }
            | Self::GeneralHidden { .. }
            | Self::GeneralSeen { .. }
            | Self::GeneralStripped { .. }
            | Self::SideTaken { .. }
            | Self::RuleBegan { .. }
            | Self::Drafted { .. }
            | Self::LinedUp { .. }
            | Self::Entered { .. } => Some(Cow::Borrowed(self)),
        }
    }
}

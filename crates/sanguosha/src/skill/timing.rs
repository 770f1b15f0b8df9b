//! The moments (时机) at which skills can fire, grouped by the event that they belong to.
//!
//! Each timing has a subject: the character whose event it is. A trigger fires for its
//! owner's events only, unless it asks for anyone's.

use taoyuan_game::Seat;

use super::Journalled;
use crate::flow::{Aim, Damage, Judgement, Played, Recovery};
use crate::state::{Moves, Timing};
use crate::terms::Phase;

/// A timing, with the type of what its triggers are told.
pub(crate) trait When: Copy {
    type Occasion: Journalled;

    fn timing(self) -> Timing;
}

/// The subject is the character whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnPhase {
    /// The last chance to skip it.
    Before(Phase),
    Start(Phase),
    End(Phase),
    /// The number of cards to draw is being settled.
    DrawCount,
}

impl When for OnPhase {
    type Occasion = Seat;

    fn timing(self) -> Timing {
        Timing(match self {
            Self::Before(phase) => phase as u8,
            Self::Start(phase) => 6 + phase as u8,
            Self::End(phase) => 12 + phase as u8,
            Self::DrawCount => 18,
        })
    }
}

/// Declares groups of timings and numbers them on from `$first`.
macro_rules! timings {
    ($first:expr;) => {
        const _: () = assert!($first <= u128::BITS as u8);
    };
    ($first:expr; $(#[$doc:meta])* $name:ident($occasion:ty) { $($(#[$each:meta])* $variant:ident,)* } $($rest:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($(#[$each])* $variant,)*
        }

        impl When for $name {
            type Occasion = $occasion;

            fn timing(self) -> Timing {
                Timing($first + self as u8)
            }
        }

        timings!($first + [$($name::$variant),*].len() as u8; $($rest)*);
    };
}

timings! {
    19;

    /// The subject is the character whose turn it is, or at the game's start each in turn.
    OnTurn(Seat) {
        /// The generals have been shown, and no card has been dealt.
        BeforeDeal,
        GameStart,
        Start,
        End,
        After,
    }

    /// The subject is the user.
    OnUse(Played) {
        Declared,
        TargetsChosen,
        Used,
        Finished,
        /// 打出, which is not a use.
        Played,
    }

    /// One target of a card. The subject is the user or the target, as the name says.
    OnTarget(Aim) {
        Targeting,
        BecomingTarget,
        Targeted,
        BecameTarget,
        /// The target's last chance to make the card ineffective.
        Validity,
        /// The user's card has been offset.
        Offset,
        /// The card is taking effect on the target.
        TakingEffect,
    }

    /// The subject is the source for `Dealing` and `Dealt`, and otherwise the victim.
    OnDamage(Damage) {
        Begins,
        Dealing,
        Receiving,
        BeforeHpDrops,
        Dealt,
        Received,
        Done,
    }

    OnRecovery(Recovery) {
        Before,
        After,
    }

    OnHp(Seat) {
        BeforeLosing,
        Lost,
        Changed,
        BeforeMaxChanges,
        MaxChanged,
    }

    /// The subject is the dying or dead character, but for `Rescue` the one whose chance it is.
    OnDeath(Seat) {
        /// HP has fallen to 0 or less, and dying can still be prevented.
        Brink,
        EnteredDying,
        Rescue,
        RescueEnds,
        AfterDying,
        BeforeRoleShown,
        Died,
        AfterDeath,
    }

    OnJudgement(Judgement) {
        Begins,
        BeforeResult,
        AfterResult,
    }

    /// Everyone who loses or gains a card is a subject.
    OnMove(Moves) {
        Before,
        After,
    }

    OnFlag(Seat) {
        BeforeTurningOver,
        TurnedOver,
        BeforeChainChanges,
        ChainChanged,
    }

    /// Both sides are subjects. The occasion is the one who started it.
    OnPindian(Seat) {
        Revealed,
        Settled,
    }

    /// The subject has revealed a general, or both at once.
    OnReveal(Seat) {
        After,
    }

    /// A delayed trick is coming to the subject without being used, and can still be turned away.
    OnArrival(Aim) {
        Before,
    }
}

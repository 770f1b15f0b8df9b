//! The parts that say what is paid and what is done.

use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::{Nature, Phase, Suit};

use super::terms::{Amount, Card, Cards, Condition, Skill, Suits, Who, Zones};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Cost {
    #[default]
    Free,
    Discard(Payment),
    /// To the chosen character.
    Give(Payment),
    LoseHp(u8),
    LoseMaxHp(u8),
    TurnOver,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Payment(pub(super) Count, pub(super) Zones, pub(super) Cards);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Count {
    Exactly(u8),
    Any,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Effect {
    Draw(Who, Amount),
    FillHand(Who, Amount),
    Recover(Who, Amount),
    RecoverTo(Who, Amount),
    Damage(Who, Amount, Nature),
    LoseHp(Who, Amount),
    Discard(Who, Amount, Zones),
    Take(Who, Zones),
    Strip(Who, Zones),
    Use(Card, Who),
    TurnOver(Who),
    Chain(Who),
    GainMaxHp(Who, u8),
    LoseMaxHp(Who, u8),
    Lend(Who, Skill),
    Teach(Who, Skill),
    ExtraTurn(Who),
    Scry(Amount),
    Share(Amount),
    /// The card that the event is about.
    TakeCard,
    More(Amount),
    Less(Amount),
    Prevent,
    Responses(u8),
    Void,
    Retrial(Zones, Cards),
    SkipThis,
    Skip(Phase),
    ExtraPhase(Phase),
    /// Lets the trigger fire afresh.
    Again,
    Try(Trial, Branches),
}

/// Something that goes one of two ways.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Trial {
    Judge {
        who: Who,
        passes: Suits,
        #[serde(default)]
        keep: bool,
    },
    Pindian(Who),
    Demand(Who, u8, Zones),
    Check(Condition),
    /// Whether they play this card when asked.
    Request(Who, Card),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Branches {
    pub(super) then: Vec<Effect>,
    pub(super) otherwise: Vec<Effect>,
}

/// What holds for as long as the skill is had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Standing {
    Nearer(Amount),
    Farther(Amount),
    Range(Amount),
    HigherLimit(Amount),
    LowerLimit(Amount),
    MoreSlashes(Amount),
    AnySlashes,
    MoreTargets(Cards, Amount),
    AnyDistance(Cards),
    Untargetable(Cards),
    SuitAs(Suit, Suit),
    Has(Skill),
}

impl Cost {
    pub(super) fn cards(&self) -> Option<&Payment> {
        if let Self::Discard(payment) | Self::Give(payment) = self { Some(payment) } else { None }
    }

    /// A cost that takes no cards is an effect that comes first.
    pub(super) fn as_effect(&self) -> Option<Effect> {
        match *self {
            Self::Free | Self::Discard(_) | Self::Give(_) => None,
            Self::LoseHp(points) => Some(Effect::LoseHp(Who::Me, Amount::Exactly(points))),
            Self::LoseMaxHp(points) => Some(Effect::LoseMaxHp(Who::Me, points)),
            Self::TurnOver => Some(Effect::TurnOver(Who::Me)),
        }
    }
}

impl Effect {
    /// The character whom it is done to, if it names one.
    pub(super) fn who(&self) -> Option<Who> {
        use Effect::*;
        match *self {
            Draw(who, _) | FillHand(who, _) | Recover(who, _) | RecoverTo(who, _) | LoseHp(who, _) => {
                Some(who)
            }
            Damage(who, ..) | Discard(who, ..) | Take(who, _) | Strip(who, _) | Use(_, who) => Some(who),
            TurnOver(who) | Chain(who) | GainMaxHp(who, _) | LoseMaxHp(who, _) | ExtraTurn(who) => Some(who),
            Lend(who, _) | Teach(who, _) => Some(who),
            Try(Trial::Judge { who, .. } | Trial::Pindian(who) | Trial::Demand(who, ..), _) => Some(who),
            Try(Trial::Request(who, _), _) => Some(who),
            Scry(_) | Share(_) | TakeCard | More(_) | Less(_) | Prevent | Responses(_) | Void => None,
            Retrial(..) | SkipThis | Skip(_) | ExtraPhase(_) | Again | Try(Trial::Check(_), _) => None,
        }
    }
}

//! The parts that say when, who, which and how many.

use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::{Kingdom, Nature, Phase, Suit};

/// [`Timing::word`] gives the game's name for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Timing {
    Received,
    Dealt,
    Receiving,
    Dealing,
    Start(Phase),
    End(Phase),
    Before(Phase),
    DrawCount,
    TurnStart,
    TurnEnd,
    Used,
    Played,
    Targeted,
    BecameTarget,
    TakingEffect,
    Offset,
    LostCards(Zones),
    LostLastCard,
    Recovered,
    HpLost,
    Dying,
    Died,
    BeforeResult,
    AfterResult,
    TurnedOver,
    GameStart,
}

/// Whose events a trigger fires for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Whose {
    #[default]
    Mine,
    Others,
    Anyones,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Who {
    Me,
    Chosen,
    EachChosen,
    /// Whose event it is.
    That,
    Source,
    Victim,
    User,
    Aimed,
    Current,
    Others,
    Everyone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Amount {
    Exactly(u8),
    Of(Who, Measure),
    Damage,
    Paid,
    Living,
    Kingdoms,
    CardsUsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Measure {
    LostHp,
    Hp,
    MaxHp,
    Hand,
    Equipment,
    HandLimit,
    Range,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Condition {
    Is(Who, State),
    IsNot(Who, State),
    Compare(Amount, Relation, Amount),
    Card(Cards),
    NotCard(Cards),
    Nature(Nature),
    Direct,
    During(Phase),
    /// By the owner, in this turn's play phase.
    Unused(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum State {
    Wounded,
    Holding,
    Equipped,
    Armored,
    TakingTurn,
    InRange,
    Male,
    Female,
    Kingdom(Kingdom),
    Lord,
    FaceDown,
    Chained,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Relation {
    Above,
    AtLeast,
    Equal,
    AtMost,
    Below,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Zones {
    Hand,
    Owned,
    Equipment,
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cards(pub(super) Suits, pub(super) Sort);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Suits {
    Any,
    Red,
    Black,
    Only(Suit),
    But(Suit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Sort {
    Any,
    Basic,
    Trick,
    InstantTrick,
    Equipment,
    Named(Card),
    Either(Card, Card),
}

/// A built-in card's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Card(pub(super) String);

/// A built-in skill's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Skill(pub(super) String);

impl Who {
    pub(super) fn is_several(self) -> bool {
        matches!(self, Self::EachChosen | Self::Others | Self::Everyone)
    }

    pub(super) fn is_chosen(self) -> bool {
        matches!(self, Self::Chosen | Self::EachChosen)
    }
}

impl Amount {
    pub(super) const ONE: Self = Self::Exactly(1);
}

impl Cards {
    pub(super) const ANY: Self = Self(Suits::Any, Sort::Any);

    pub(super) fn slashes() -> Self {
        Self(Suits::Any, Sort::Named(Card::slash()))
    }
}

impl Card {
    pub(super) fn slash() -> Self {
        Self("slash".to_owned())
    }
}

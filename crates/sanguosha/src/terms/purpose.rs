//! What a card, skill or prompt does, as data, so that a bot can play one that it has never met.
//!
//! A [`Purpose`] is up to three [`Clause`]s, each saying what befalls whom and in what way, and a cost.
//! "Take 1 damage to have the target draw two" is `target(Draws).amount(2).and(user(Hurt))`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whom {
    /// Whoever takes it up.
    #[default]
    User,
    Target,
    /// The second of two targets.
    Second,
    /// Whoever is asking for it.
    Asker,
    Others,
    Everyone,
    /// Somebody who is not settled yet.
    Anyone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    #[default]
    Unknown,
    /// In some way that none of the others names.
    Helped,
    Harmed,
    /// Gains cards, from anywhere.
    Draws,
    LosesCards,
    /// Takes damage, or loses HP.
    Hurt,
    Healed,
    /// Loses maximum HP.
    Withered,
    /// Loses part of a turn.
    Hindered,
    TurnedOver,
    Chained,
    /// A threat is kept off them.
    Shielded,
    /// Their defences count for less.
    Exposed,
    /// Their attacks are stronger, or with no limit to the amount, as many as they like.
    Empowered,
    Equipped,
}

/// How a change comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Surely,
    UnlessJink,
    UnlessSlash,
    /// To whichever side first runs out of Slashes.
    InDuel,
    /// If the user wins one.
    ByPindian,
    ByJudgement,
    /// If the user can match a suit.
    BySuit,
    /// If a claim is believed.
    ByBluff,
    /// In place of what was about to happen.
    Instead,
    /// Of cards that are lost: the user gets them.
    ToUser,
    /// Whether and how much is for the user to choose.
    AsChosen,
    /// Only if it is not taken up.
    Otherwise,
    /// Surely, but as a by-product, which says nothing of whose side anybody is on.
    InPassing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Clause {
    pub whom: Whom,
    pub change: Change,
    pub amount: u8,
    pub way: Way,
}

impl Default for Clause {
    fn default() -> Self {
        Self::NONE
    }
}

impl Clause {
    /// As an amount: all that there is, or without limit.
    pub const ALL: u8 = u8::MAX;
    const NONE: Self = Self { whom: Whom::User, change: Change::Unknown, amount: 1, way: Way::Surely };
}

/// A purpose's first clause without its amount, to match on.
pub type Gist = (Whom, Change, Way);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purpose {
    /// The chief one first. Those that are not used come last, and are [`Change::Unknown`].
    clauses: [Clause; Self::MOST_CLAUSES],
    /// The cards picked are a cost: whoever picks them loses them.
    pub costs_cards: bool,
    /// What else taking it up gives away, such as a phase, counted in cards.
    pub price: u8,
}

/// How an act bears on those that it is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Neutral,
    Helps,
    Harms,
}

impl Change {
    /// 1 if it is welcome, -1 if it is not, and 0 if that depends.
    pub fn sign(self) -> i32 {
        match self {
            Self::Helped | Self::Draws | Self::Healed | Self::Shielded | Self::Empowered | Self::Equipped => {
                1
            }
            Self::Harmed
            | Self::LosesCards
            | Self::Hurt
            | Self::Withered
            | Self::Hindered
            | Self::Exposed => -1,
            Self::Unknown | Self::TurnedOver | Self::Chained => 0,
        }
    }
}

impl Purpose {
    pub(crate) const MOST_CLAUSES: usize = 3;
    pub(crate) const UNKNOWN: Self = Self::of(Whom::User, Change::Unknown);

    pub const fn of(whom: Whom, change: Change) -> Self {
        let first = Clause { whom, change, ..Clause::NONE };
        Self { clauses: [first, Clause::NONE, Clause::NONE], costs_cards: false, price: 0 }
    }

    pub const fn user(change: Change) -> Self {
        Self::of(Whom::User, change)
    }

    pub const fn target(change: Change) -> Self {
        Self::of(Whom::Target, change)
    }

    /// Any clauses after the third are left out.
    pub fn of_clauses(clauses: impl IntoIterator<Item = Clause>) -> Self {
        let mut purpose = Self::UNKNOWN;
        purpose.clauses.iter_mut().zip(clauses).for_each(|(place, clause)| *place = clause);
        purpose
    }

    /// Of the first clause.
    pub const fn by(mut self, way: Way) -> Self {
        self.clauses[0].way = way;
        self
    }

    /// Of the first clause.
    pub const fn amount(mut self, amount: u8) -> Self {
        self.clauses[0].amount = amount;
        self
    }

    /// The same, for an amount that has been counted.
    pub(crate) fn times(self, amount: usize) -> Self {
        self.amount(amount.try_into().unwrap_or(Clause::ALL))
    }

    /// This if the condition holds, and else nothing.
    pub(crate) fn provided(self, condition: bool) -> Self {
        if condition { self } else { Self::UNKNOWN }
    }

    /// With the other's first clause as a further one.
    pub const fn and(mut self, other: Self) -> Self {
        let place = if matches!(self.clauses[1].change, Change::Unknown) { 1 } else { 2 };
        self.clauses[place] = other.clauses[0];
        self
    }

    pub(crate) const fn costing_cards(self) -> Self {
        Self { costs_cards: true, ..self }
    }

    pub(crate) fn priced(self, price: usize) -> Self {
        Self { price: price.try_into().unwrap_or(u8::MAX), ..self }
    }

    #[inline]
    pub fn chief(&self) -> Clause {
        self.clauses[0]
    }

    /// All the clauses but the first.
    #[inline]
    pub fn further(&self) -> impl Iterator<Item = Clause> + use<> {
        [self.clauses[1], self.clauses[2]].into_iter().take_while(|clause| clause.change != Change::Unknown)
    }

    #[inline]
    pub fn gist(&self) -> Gist {
        let Clause { whom, change, way, .. } = self.chief();
        (whom, change, way)
    }

    /// Whether any clause says so.
    pub fn has(&self, whom: Whom, change: Change) -> bool {
        self.clauses.iter().any(|clause| (clause.whom, clause.change) == (whom, change))
    }

    /// What it is to a target to be spared this.
    pub(crate) fn undone(self) -> Self {
        match self.chief() {
            Clause { change: Change::Hurt, way, .. } => Self::target(Change::Shielded).by(way),
            Clause { change, .. } => Self::target(change).by(Way::Otherwise),
        }
    }

    /// What befalls the second target, where that differs from what befalls the first.
    pub fn for_second_target(&self) -> Option<Self> {
        let clause = self.further().find(|clause| clause.whom == Whom::Second)?;
        Some(Self::of_clauses([Clause { whom: Whom::Target, ..clause }]))
    }

    #[inline]
    pub fn intent(&self) -> Intent {
        let aimed = self.clauses.iter().filter(|clause| !matches!(clause.whom, Whom::User | Whom::Anyone));
        let sign = |clause: &Clause| match clause.way {
            Way::Otherwise => -clause.change.sign(),
            Way::InPassing => 0,
            _ => clause.change.sign(),
        };
        match aimed.map(sign).sum() {
            0 => Intent::Neutral,
            1.. => Intent::Helps,
            _ => Intent::Harms,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Change::*;
    use super::*;

    #[test]
    fn the_intent_is_that_of_the_clauses_about_others_taken_together() {
        let (user, target) = (Purpose::user, Purpose::target);
        assert_eq!(target(Draws).amount(2).and(user(Hurt)).intent(), Intent::Helps);
        assert_eq!(user(Draws).and(target(Hurt)).intent(), Intent::Harms);
        assert_eq!(target(Hurt).and(target(Draws).by(Way::InPassing)).intent(), Intent::Harms);
        assert_eq!(target(Hurt).by(Way::Otherwise).intent(), Intent::Helps);
        assert_eq!(target(Draws).and(target(LosesCards)).intent(), Intent::Neutral);
        assert_eq!(target(Draws).and(target(LosesCards)).and(target(Hurt)).intent(), Intent::Harms);
    }
}

//! What a part can refer to, where it stands in a rule.

use super::card::Kind;
use super::terms::{Timing, Who, Whose};
use super::{Routine, Trigger};

/// The record that a timing's functions are given.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Told {
    Seat,
    Damage,
    Card,
    Aim,
    Judgement,
    Recovery,
    Moves,
}

#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub(super) trigger: Option<Trigger>,
    /// In a card's effects.
    pub(super) card: Option<Kind>,
    /// How the chosen characters are named, once there are any.
    pub(super) chosen: Option<Who>,
    /// A character who might be chosen is being tested.
    pub(super) is_choosing: bool,
    pub(super) has_paid: bool,
    /// A modifier must not ask for a reading that modifiers change.
    pub(super) is_standing: bool,
    /// How many trials it is within.
    pub(super) depth: u8,
    pub(super) has_judged: bool,
    /// Somebody whom the script has just found to be there.
    pub(super) present: Option<Who>,
}

impl Timing {
    pub(super) fn told(self) -> Told {
        use Timing::*;
        match self {
            Received | Dealt | Receiving | Dealing => Told::Damage,
            Used | Played => Told::Card,
            Targeted | BecameTarget | TakingEffect | Offset => Told::Aim,
            BeforeResult | AfterResult => Told::Judgement,
            Recovered => Told::Recovery,
            LostCards(_) | LostLastCard => Told::Moves,
            Start(_) | End(_) | Before(_) | DrawCount | TurnStart | TurnEnd => Told::Seat,
            HpLost | Dying | Died | TurnedOver | GameStart => Told::Seat,
        }
    }

    /// Who else takes part in it, besides the character whose event it is.
    pub(super) fn other_party(self) -> Option<Who> {
        match self {
            Self::Received | Self::Receiving => Some(Who::Source),
            Self::Dealt | Self::Dealing => Some(Who::Victim),
            Self::Targeted | Self::Offset => Some(Who::Aimed),
            Self::BecameTarget | Self::TakingEffect => Some(Who::User),
            _ => None,
        }
    }
}

impl Scope {
    pub(super) const STANDING: Self = Self { is_standing: true, ..Self::NONE };
    pub(super) const CHOOSING: Self = Self { chosen: Some(Who::Chosen), is_choosing: true, ..Self::NONE };
    pub(super) const NONE: Self = Self {
        trigger: None,
        card: None,
        chosen: None,
        is_choosing: false,
        has_paid: false,
        is_standing: false,
        depth: 0,
        has_judged: false,
        present: None,
    };

    pub(super) fn of(trigger: Option<Trigger>) -> Self {
        Self { trigger, ..Self::NONE }
    }

    /// Once the routine's targets and cards have been picked.
    pub(super) fn after_picks(self, routine: &Routine) -> Self {
        let chosen = match routine.targets.most {
            0 => None,
            1 => Some(Who::Chosen),
            _ => Some(Who::EachChosen),
        };
        Self { chosen, has_paid: routine.cost.cards().is_some(), ..self }
    }

    pub(super) fn timing(self) -> Option<Timing> {
        self.trigger.map(|trigger| trigger.on)
    }

    pub(super) fn told(self) -> Option<Told> {
        self.timing().map(Timing::told)
    }

    pub(super) fn is_own_event(self) -> bool {
        self.trigger.is_none_or(|trigger| trigger.whose == Whose::Mine)
    }

    /// Those whom the rule is about, besides its owner, the likeliest first.
    pub(super) fn parties(self) -> impl Iterator<Item = Who> {
        let that = (!self.is_own_event()).then_some(Who::That);
        [self.chosen, that, self.timing().and_then(Timing::other_party)].into_iter().flatten()
    }
}

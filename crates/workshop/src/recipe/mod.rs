//! A skill made of parts from lists. A [`Recipe`] is filled in through its [`Sheet`], and gives the
//! skill's script, its entry in the manifest, its text and its purpose. A [`CardRecipe`] does the same for a card.
//!
//! Recipes are stored: a part may be added, but not removed or renamed.

mod card;
mod effects;
mod entry;
mod lists;
mod purpose;
mod routine;
mod scope;
mod script;
mod sheet;
mod telling;
mod terms;

use serde::{Deserialize, Serialize};

pub use card::CardRecipe;
use effects::{Cost, Effect, Standing};
pub(crate) use entry::{CARD_FIELDS, RULE_FIELDS, Written};
pub use sheet::{Choice, Control, Input, Line, Sheet};
use terms::{Amount, Card, Cards, Condition, Timing, Who, Whose, Zones};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    #[serde(default)]
    tag: Tag,
    #[serde(default)]
    lord: bool,
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Tag {
    #[default]
    Plain,
    Locked,
    Limited,
    Awakening,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Rule {
    Trigger(Trigger, Routine),
    Action(Often, Routine),
    Conversion(Conversion),
    Standing(Vec<Condition>, Standing),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Trigger {
    on: Timing,
    #[serde(default)]
    whose: Whose,
    #[serde(default)]
    often: Often,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Often {
    #[default]
    Freely,
    OnceATurn,
    OnceAPhase,
    PerPoint,
    PerCard,
}

/// What a trigger or an action asks for, and does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Routine {
    conditions: Vec<Condition>,
    targets: Targets,
    cost: Cost,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Targets {
    /// With 0, nobody is chosen.
    most: u8,
    allow_self: bool,
    conditions: Vec<Condition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Conversion {
    #[serde(default)]
    conditions: Vec<Condition>,
    count: u8,
    #[serde(default)]
    one_suit: bool,
    from: Zones,
    cards: Cards,
    makes: Card,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { tag: Tag::Plain, lord: false, rules: vec![Rule::usual_trigger()] }
    }
}

impl Recipe {
    /// Whether it is a lord skill, locked, limited, and an awakening. One that only ever holds is locked,
    /// whether or not its maker has said so.
    pub(crate) fn flags(&self) -> [bool; 4] {
        let only_holds = self.rules.iter().all(|rule| matches!(rule, Rule::Standing(..)));
        let is_locked = self.tag == Tag::Locked || self.tag == Tag::Plain && only_holds;
        [self.lord, is_locked, self.tag == Tag::Limited, self.tag == Tag::Awakening]
    }

    /// The owner is not asked whether to use its triggers.
    fn is_forced(&self) -> bool {
        matches!(self.tag, Tag::Locked | Tag::Awakening)
    }
}

impl Rule {
    fn usual_trigger() -> Self {
        let trigger = Trigger { on: Timing::Received, whose: Whose::Mine, often: Often::Freely };
        Self::Trigger(trigger, Routine::usual())
    }
}

impl Routine {
    fn usual() -> Self {
        Self { effects: vec![Effect::Draw(Who::Me, Amount::ONE)], ..Self::default() }
    }

    fn has_picks(&self) -> bool {
        self.targets.most > 0 || self.cost.cards().is_some()
    }

    /// It asks for something first, which can stand for the question whether to use it.
    fn opens_with_an_offer(&self) -> bool {
        self.has_picks() || self.cost == Cost::Free && matches!(self.effects[..], [Effect::Retrial(..), ..])
    }

    /// A skill is not offered when its only effect would come to nothing.
    fn only_effect(&self) -> Option<&Effect> {
        if let [effect] = &self.effects[..] { Some(effect) } else { None }
    }
}

//! A card whose effect is made of the same parts as a skill's.

use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::{Category, Nature};

use super::Routine;
use super::effects::Effect;
use super::scope::Scope;
use super::terms::{Amount, Condition, Who};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRecipe {
    pub(super) kind: Kind,
    pub(super) on: Aim,
    pub(super) reach: Reach,
    /// Of each target.
    pub(super) conditions: Vec<Condition>,
    pub(super) defence: Defence,
    /// Only one may be used in a play phase.
    pub(super) once: bool,
    /// They are done for each target.
    pub(super) effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    Trick,
    Basic,
    Delayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Aim {
    Other,
    User,
    Anyone,
    Several(u8),
    Others,
    Everyone,
}

/// As the manifest has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Reach {
    Anywhere,
    AttackRange,
    Distance(u8),
}

/// As the manifest has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Defence {
    Nullify,
    Jink,
    Nothing,
}

impl Default for CardRecipe {
    fn default() -> Self {
        Self {
            kind: Kind::Trick,
            on: Aim::Other,
            reach: Reach::Anywhere,
            conditions: Vec::new(),
            defence: Defence::Nullify,
            once: false,
            effects: vec![Effect::Damage(Who::Aimed, Amount::ONE, Nature::Normal)],
        }
    }
}

impl CardRecipe {
    pub(crate) fn category(&self) -> Category {
        match self.kind {
            Kind::Trick => Category::Trick,
            Kind::Basic => Category::Basic,
            Kind::Delayed => Category::DelayedTrick,
        }
    }

    /// Of its effects. A delayed trick's are done by whoever it lies on.
    pub(super) fn scope(&self) -> Scope {
        let is_aimed = self.on != Aim::User && self.kind != Kind::Delayed;
        Scope { card: Some(self.kind), chosen: is_aimed.then_some(Who::Aimed), ..Scope::NONE }
    }

    /// Of its conditions.
    pub(super) fn choosing(&self) -> Scope {
        Scope { chosen: (self.on != Aim::User).then_some(Who::Aimed), ..Scope::CHOOSING }
    }

    pub(super) fn routine(&self) -> Routine {
        Routine { effects: self.effects.clone(), ..Routine::default() }
    }
}

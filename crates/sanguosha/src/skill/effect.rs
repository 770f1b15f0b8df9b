//! What a kind of card does.

use std::borrow::Cow;

use taoyuan_game::Seat;

use super::cx::{Cx, Flow, Routine, routine};
use super::query::Query;
use crate::flow::Aim;
use crate::terms::{Defence, EffectId, Purpose, Reach, Reason, Targeting, Test};

type Ability = fn(&Query, Seat) -> Result<(), Reason>;
type Suitability = Box<dyn Fn(&Query, Seat) -> Result<(), Reason> + Send + Sync>;

pub(crate) struct Effect {
    pub(crate) id: EffectId,
    pub(crate) name: Cow<'static, str>,
    pub(crate) purpose: Purpose,
    pub(crate) targeting: Targeting,
    pub(crate) reach: Reach,
    /// Free uses in one play phase, if limited.
    pub(crate) limit: Option<u16>,
    pub(crate) once_a_turn: bool,
    /// It may be recast (重铸) in place of being used.
    pub(crate) recasts: bool,
    /// It also answers a demand for this effect on its own user.
    pub(crate) stands_in_for: Option<EffectId>,
    pub(crate) defence: Defence,
    /// What a delayed trick is judged by.
    pub(crate) test: Option<Test>,
    /// Whether a character can use it at all.
    pub(crate) usable_by: Option<Ability>,
    /// What a character must be like to be chosen as its target.
    pub(crate) suitable: Option<Suitability>,
    /// Whether it does anything to a target whose go has come.
    pub(crate) affects: fn(&Query, Seat) -> bool,
    /// Runs once, before the first target.
    pub(crate) prepare: Option<Routine>,
    pub(crate) resolve: Option<Routine>,
    pub(crate) when_offset: Option<Routine>,
}

impl Effect {
    pub(crate) fn new(name: &'static str, purpose: Purpose, targeting: Targeting) -> Self {
        Self {
            id: EffectId::at(0),
            name: name.into(),
            purpose,
            targeting,
            reach: Reach::Anywhere,
            limit: None,
            once_a_turn: false,
            recasts: false,
            stands_in_for: None,
            defence: Defence::Nothing,
            test: None,
            usable_by: None,
            suitable: None,
            affects: |_, _| true,
            prepare: None,
            resolve: None,
            when_offset: None,
        }
    }

    pub(crate) fn trick(name: &'static str, purpose: Purpose, targeting: Targeting) -> Self {
        Self { defence: Defence::Nullify, ..Self::new(name, purpose, targeting) }
    }

    pub(crate) fn does(self, resolve: impl Fn(&mut Cx, Aim) -> Flow + Send + Sync + 'static) -> Self {
        Self { resolve: Some(routine(resolve)), ..self }
    }
}

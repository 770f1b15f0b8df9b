//! What a skill is made of: triggers, an action, conversions, supplies and modifiers.

mod code;
mod cx;
mod timing;
mod trigger;
mod value;

use std::sync::Arc;

pub(crate) use code::Code;
pub(crate) use cx::{Awaiting, Cx, Flow, Halt, Routine, routine};
pub(crate) use timing::*;
pub(crate) use trigger::{Consent, Trigger};
pub(crate) use value::{Journalled, Value};

use taoyuan_table::Seat;

use crate::asking::{Draft, Selection};
use crate::content::EffectId;
use crate::flow::Played;
use crate::state::{Query, Zones};
use crate::{Face, Purpose, SkillInfo, Zone};

type Condition = Box<dyn Fn(&Query) -> bool + Send + Sync>;
type CardRule<T> = Box<dyn Fn(&Query, &Played) -> T + Send + Sync>;
type DistanceRule = Box<dyn Fn(&Query, Seat) -> i16 + Send + Sync>;
type FaceRule = Box<dyn Fn(&Query, Zone, Face) -> Face + Send + Sync>;
type Material = Box<dyn Fn(&Query, Face) -> bool + Send + Sync>;

/// The rules of a general's skill, a piece of equipment or a lasting effect.
#[derive(Default)]
pub(crate) struct Skill {
    pub(crate) info: SkillInfo,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) action: Option<Action>,
    pub(crate) conversions: Vec<Conversion>,
    pub(crate) supply: Option<Supply>,
    pub(crate) modifiers: Vec<Modifier>,
    /// The marks, and the piles (with whether they lie face up), that it brings into the game.
    pub(crate) marks: Vec<String>,
    pub(crate) piles: Vec<(String, bool)>,
    /// An index of the timings of all its triggers.
    pub(crate) listens: Timings,
    /// An index of the timings of those that also fire for other characters.
    pub(crate) overhears: Timings,
}

/// Something started at will in the owner's play phase.
pub(crate) struct Action {
    pub(crate) selection: Selection,
    pub(crate) once_per_phase: bool,
    pub(crate) routine: Routine,
}

/// Lets `count` of the owner's cards be used or played as another.
pub(crate) struct Conversion {
    pub(crate) makes: EffectId,
    pub(crate) count: usize,
    pub(crate) from: Zones,
    pub(crate) accepts: Material,
    pub(crate) when: Option<Condition>,
}

/// Tries to come by a card that the owner needs, and may fail.
pub(crate) struct Supply {
    pub(crate) makes: EffectId,
    pub(crate) when: Condition,
    pub(crate) routine: Routine,
}

/// A continuous effect, applied whenever the value is read.
pub(crate) enum Modifier {
    /// Added to the owner's distance to this character.
    DistanceToOthers(DistanceRule),
    /// Added to this character's distance to the owner.
    DistanceFromOthers(DistanceRule),
    #[cfg_attr(not(test), expect(dead_code, reason = "no standard general changes it"))]
    HandLimit(Box<dyn Fn(&Query) -> i16 + Send + Sync>),
    /// Added to the number of such cards that the owner may use in a play phase.
    ExtraUses(CardRule<u16>),
    ExtraTargets(CardRule<usize>),
    /// The owner uses such cards at any distance.
    AnyDistance(CardRule<bool>),
    /// The owner cannot be the target of such cards.
    Untargetable(CardRule<bool>),
    /// What a card in this zone counts as for the owner.
    #[cfg_attr(not(test), expect(dead_code, reason = "no standard general changes one"))]
    Face(FaceRule),
}

impl Modifier {
    pub(crate) fn nearer_to_others() -> Self {
        Self::DistanceToOthers(Box::new(|_, _| -1))
    }

    pub(crate) fn any_number_of(effect: EffectId) -> Self {
        Self::ExtraUses(Box::new(move |_, card| if card.effect == effect { u16::MAX } else { 0 }))
    }
}

impl Skill {
    pub(crate) fn new(id: &str) -> Self {
        Self { info: SkillInfo { id: id.to_owned(), ..SkillInfo::default() }, ..Self::default() }
    }

    pub(crate) fn lord(mut self) -> Self {
        self.info.lord = true;
        self
    }

    pub(crate) fn locked(mut self) -> Self {
        self.info.locked = true;
        self
    }

    /// The hint for bots, which each of the skill's prompts carries unless it gives another.
    pub(crate) fn purpose(mut self, purpose: Purpose) -> Self {
        self.info.hint.purpose = purpose;
        self
    }

    pub(crate) fn costs_cards(mut self) -> Self {
        self.info.hint.costs_cards = true;
        self
    }

    pub(crate) fn trigger(mut self, trigger: impl Into<Trigger>) -> Self {
        let trigger = trigger.into();
        self.listens.insert(trigger.timing);
        if trigger.for_anyone {
            self.overhears.insert(trigger.timing);
        }
        self.triggers.push(trigger);
        self
    }

    pub(crate) fn action(
        mut self,
        selection: Selection,
        effect: impl Fn(&mut Cx, Draft) -> Flow + Send + Sync + 'static,
    ) -> Self {
        self.action = Some(Action { selection, once_per_phase: false, routine: cx::routine(effect) });
        self
    }

    pub(crate) fn once_per_phase(mut self) -> Self {
        self.action.iter_mut().for_each(|action| action.once_per_phase = true);
        self
    }

    pub(crate) fn converts(mut self, conversion: Conversion) -> Self {
        self.conversions.push(conversion);
        self
    }

    pub(crate) fn supplies(
        mut self,
        makes: EffectId,
        when: impl Fn(&Query) -> bool + Send + Sync + 'static,
        effect: impl Fn(&mut Cx) -> Flow<Option<Played>> + Send + Sync + 'static,
    ) -> Self {
        let routine: Routine = Code(Arc::new(move |cx| effect(cx).map(Journalled::into_value)));
        self.supply = Some(Supply { makes, when: Box::new(when), routine });
        self
    }

    pub(crate) fn modifier(mut self, modifier: Modifier) -> Self {
        self.modifiers.push(modifier);
        self
    }

    /// Whether its owner starts it by picking it, rather than being asked.
    pub(crate) fn is_picked(&self) -> bool {
        self.action.is_some() || self.supply.is_some() || !self.conversions.is_empty()
    }
}

#[cfg_attr(not(test), expect(dead_code, reason = "no standard general needs these"))]
impl Skill {
    pub(crate) fn limited(mut self) -> Self {
        self.info.limited = true;
        self
    }

    pub(crate) fn mark(mut self, id: &str) -> Self {
        self.marks.push(id.to_owned());
        self
    }

    pub(crate) fn pile(mut self, id: &str, face_up: bool) -> Self {
        self.piles.push((id.to_owned(), face_up));
        self
    }
}

impl Conversion {
    /// One card from these zones counts as `makes`.
    pub(crate) fn of(
        from: Zones,
        accepts: impl Fn(&Query, Face) -> bool + Send + Sync + 'static,
        makes: EffectId,
    ) -> Self {
        Self { makes, count: 1, from, accepts: Box::new(accepts), when: None }
    }

    pub(crate) fn taking(self, count: usize) -> Self {
        Self { count, ..self }
    }

    pub(crate) fn when(self, condition: impl Fn(&Query) -> bool + Send + Sync + 'static) -> Self {
        Self { when: Some(Box::new(condition)), ..self }
    }
}

//! What a skill is made of: triggers, an action, conversions, supplies and modifiers.

mod blows;
mod code;
mod content;
mod conversion;
mod cx;
mod effect;
mod facts;
mod forecast;
mod history;
mod modifier;
mod naming;
mod permission;
pub(crate) mod prelude;
mod query;
pub(crate) mod scripted;
mod sides;
mod supply;
mod timing;
mod trigger;
mod underway;
mod value;
mod windfalls;

pub use blows::{Blow, Told};
pub(crate) use code::Code;
pub use content::Content;
pub(crate) use conversion::{Conversion, Makes};
pub(crate) use cx::{Awaiting, Cx, Flow, Halt, Routine, routine};
pub(crate) use effect::Effect;
pub use forecast::Forecast;
pub(crate) use forecast::Forecaster;
pub(crate) use modifier::{Handling, Modifier};
pub(crate) use naming::Naming;
pub(crate) use query::Query;
pub(crate) use supply::Supply;
pub(crate) use timing::*;
pub(crate) use trigger::{Trigger, has_a_source, if_wounded, per_point};
pub(crate) use value::{Journalled, Value};
pub use windfalls::Outlay;

use crate::catalogue::{OptionInfo, SkillInfo};
use crate::flow::{Aim, Claim, Draft, Played, Selection};
use crate::state::{Effects, Sorts, Timings};
use crate::terms::{EffectId, Kingdom, Purpose};

type Condition = Box<dyn Fn(&Query) -> bool + Send + Sync>;

/// The rules of a general's skill, a piece of equipment or a lasting effect.
#[derive(Default)]
pub(crate) struct Skill {
    pub(crate) info: SkillInfo,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) action: Option<Action>,
    pub(crate) conversions: Vec<Conversion>,
    pub(crate) supply: Option<Supply>,
    /// Lets any hand card be claimed as any basic card or instant trick. It gives the card if the claim stands.
    pub(crate) claim: Option<Routine>,
    pub(crate) modifiers: Vec<Modifier>,
    /// For equipment: what happens after its wearer has lost it.
    pub(crate) parting: Option<Routine>,
    /// The ids of skills that come and go with this one.
    pub(crate) companions: Vec<String>,
    pub(crate) holds_avatars: bool,
    /// For a lasting effect: it adds up, in a mark of its own id that goes when it ends.
    pub(crate) adds_up: bool,
    /// Some trigger of it fires even while it is silenced.
    pub(crate) outlasts_silence: bool,
    /// It comes from a mod.
    pub(crate) scripted: bool,
    pub(crate) options: Vec<OptionInfo>,
    pub(crate) forecast: Option<Forecaster>,
    pub(crate) blow_forecast: Option<blows::BlowForecaster>,
    pub(crate) windfall_forecast: Option<windfalls::WindfallForecaster>,
    /// By the option's id.
    pub(crate) option_forecasts: Vec<(String, Forecaster)>,
    /// The marks, and the piles (with whether they lie face up), that it brings into the game.
    pub(crate) marks: Vec<String>,
    pub(crate) piles: Vec<(String, bool)>,
    /// An index of the timings of all its triggers.
    pub(crate) listens: Timings,
    /// An index of the timings of those that also fire for other characters.
    pub(crate) overhears: Timings,
    /// An index of its modifiers.
    pub(crate) modifies: Sorts,
}

/// Something started at will in the owner's play phase.
pub(crate) struct Action {
    pub(crate) selection: Selection,
    pub(crate) once_per_phase: bool,
    pub(crate) when: Option<Condition>,
    /// It is not for the owner but for the other characters of this kingdom, with the owner as its target.
    pub(crate) for_others: Option<Kingdom>,
    pub(crate) routine: Routine,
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

    /// What it does, which each of the skill's prompts carries unless it gives another.
    pub(crate) fn purpose(mut self, purpose: Purpose) -> Self {
        let Purpose { costs_cards, price, .. } = std::mem::replace(&mut self.info.purpose, purpose);
        (self.info.purpose.costs_cards, self.info.purpose.price) = (costs_cards, price);
        self
    }

    pub(crate) fn costs_cards(mut self) -> Self {
        self.info.purpose.costs_cards = true;
        self
    }

    pub(crate) fn trigger(mut self, trigger: impl Into<Trigger>) -> Self {
        let trigger = trigger.into();
        self.listens.insert(trigger.timing);
        if trigger.for_anyone {
            self.overhears.insert(trigger.timing);
        }
        self.outlasts_silence |= trigger.outlasts_silence;
        self.triggers.push(trigger);
        self
    }

    pub(crate) fn action(
        mut self,
        selection: Selection,
        effect: impl Fn(&mut Cx, Draft) -> Flow + Send + Sync + 'static,
    ) -> Self {
        self.action = Some(Action {
            selection,
            once_per_phase: false,
            when: None,
            for_others: None,
            routine: cx::routine(effect),
        });
        self
    }

    pub(crate) fn once_per_phase(mut self) -> Self {
        self.action.iter_mut().for_each(|action| action.once_per_phase = true);
        self
    }

    /// The action can be started only while this holds.
    pub(crate) fn only_if(mut self, condition: impl Fn(&Query) -> bool + Send + Sync + 'static) -> Self {
        if let Some(action) = &mut self.action {
            action.when = Some(Box::new(condition));
        }
        self
    }

    pub(crate) fn for_others_of(mut self, kingdom: Kingdom) -> Self {
        self.action.iter_mut().for_each(|action| action.for_others = Some(kingdom));
        self
    }

    pub(crate) fn claims(self, effect: fn(&mut Cx, Claim) -> Flow<Option<Played>>) -> Self {
        Self { claim: Some(cx::giving_routine(effect)), ..self }
    }

    pub(crate) fn when_lost(self, effect: fn(&mut Cx, ()) -> Flow) -> Self {
        self.parting_with(cx::routine(effect))
    }

    pub(crate) fn parting_with(mut self, routine: Routine) -> Self {
        self.listens.insert(OnMove::After.timing());
        Self { parting: Some(routine), ..self }
    }

    pub(crate) fn converts(mut self, conversion: Conversion) -> Self {
        self.conversions.push(conversion);
        self
    }

    pub(crate) fn supplies(
        self,
        makes: EffectId,
        when: impl Fn(&Query) -> bool + Send + Sync + 'static,
        effect: impl Fn(&mut Cx) -> Flow<Option<Played>> + Send + Sync + 'static,
    ) -> Self {
        self.supply(Supply::new(makes, move |cx, _| effect(cx)).when(when))
    }

    pub(crate) fn supply(self, supply: Supply) -> Self {
        Self { supply: Some(supply), ..self }
    }

    pub(crate) fn modifier(mut self, modifier: Modifier) -> Self {
        self.modifies = self.modifies.union(modifier.sort());
        self.modifiers.push(modifier);
        self
    }

    /// Such cards can be aimed at the owner, who then stops being their target. Nor do they arrive in any other way.
    pub(crate) fn cancels(self, such: fn(&Query, &Played) -> bool) -> Self {
        let cancel = Trigger::forced(OnTarget::BecomingTarget, |cx, aim| cx.cancel_target(&aim));
        let applies = move |q: &Query, aim: &Aim| such(q, &aim.card);
        self.trigger(cancel.when(applies).priority(1))
            .trigger(Trigger::forced(OnArrival::Before, |cx, _| cx.prevent()).when(applies))
    }

    /// Whether a hidden general who has it may be revealed for its sake in the play phase.
    pub(crate) fn is_standing(&self) -> bool {
        self.info.locked || !self.modifiers.is_empty()
    }

    pub(crate) fn is_for_others(&self) -> bool {
        self.action.as_ref().is_some_and(|action| action.for_others.is_some())
            || self.supply.as_ref().is_some_and(|supply| supply.for_others)
    }

    /// Whether its owner starts it by picking it, rather than being asked.
    pub(crate) fn is_picked(&self) -> bool {
        self.action.is_some() || self.supply.is_some() || self.claim.is_some() || !self.conversions.is_empty()
    }

    /// What it can come up with when a card is wanted.
    pub(crate) fn makes(&self) -> Effects {
        let made =
            self.conversions.iter().map(|it| &it.makes).chain(self.supply.as_ref().map(|it| &it.makes));
        let claimed = if self.claim.is_some() { Effects::ALL } else { Effects::default() };
        made.fold(claimed, |all, makes| match *makes {
            Makes::Effect(effect) => all.union(Effects::only(effect)),
            Makes::Named(_) => Effects::ALL,
        })
    }

    pub(crate) fn awakening(mut self) -> Self {
        self.info.awakening = true;
        self
    }

    pub(crate) fn unlisted(mut self) -> Self {
        self.info.unlisted = true;
        self
    }

    /// What using it gives away besides the cards picked, counted in cards. It is for bots.
    pub(crate) fn price(mut self, cards: u8) -> Self {
        self.info.purpose.price = cards;
        self
    }

    pub(crate) fn with_companions(self, ids: &[&'static str]) -> Self {
        Self { companions: ids.iter().map(|&id| id.to_owned()).collect(), ..self }
    }

    /// Losing it loses the owner's avatars.
    pub(crate) fn with_avatars(self) -> Self {
        Self { holds_avatars: true, ..self }
    }

    pub(crate) fn option(mut self, id: &str, purpose: Purpose) -> Self {
        self.options.push(OptionInfo { id: id.to_owned(), purpose });
        self
    }

    pub(crate) fn limited(mut self) -> Self {
        self.info.limited = true;
        self
    }

    pub(crate) fn mark(mut self, id: &str) -> Self {
        self.marks.push(id.to_owned());
        self
    }

    /// A lasting effect that adds up. The seat shows its mark in its place.
    pub(crate) fn adding_up(id: &str) -> Self {
        Self { adds_up: true, ..Self::new(id).mark(id).unlisted() }
    }

    pub(crate) fn pile(mut self, id: &str, face_up: bool) -> Self {
        self.piles.push((id.to_owned(), face_up));
        self
    }
}

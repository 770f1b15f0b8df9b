//! Joins a manifest's skills and cards to the functions that they name.

use taoyuan_game::Seat;

use super::arguments::{Argument, MOST};
use super::hook::Hook;
use super::secrecy::Sees;
use super::{occasions, selecting, timings};
use crate::catalogue::SkillInfo;
use crate::mods::{Datum, Mod, locate_within, manifest};
use crate::skill::content::Content;
use crate::skill::effect::Effect;
use crate::skill::query::Query;
use crate::skill::{Action, Naming, Skill, Trigger, Value};
use crate::terms::{
    CardKind, Category, Cause, Consent, Defence, EffectId, ModFault, Noun, Reach, SkillId, Targeting, Why,
};

/// How often a trigger can fire at one timing.
const MOST_TIMES: i64 = 999;

#[derive(Clone, Copy)]
pub(super) struct Assembler<'a> {
    edition: &'a Mod,
    pub(super) content: &'a Content,
    cause: Cause,
    id: &'a str,
    pub(super) costs_cards: bool,
}

pub(crate) fn skill(
    edition: &Mod,
    content: &Content,
    id: SkillId,
    it: &manifest::Skill,
) -> Result<Skill, ModFault> {
    let assembler =
        Assembler { edition, content, cause: Cause::Skill(id), id: &it.id, costs_cards: it.costs_cards };
    let &manifest::Skill { lord, locked, limited, awakening, adds_up, purpose, costs_cards, price, .. } = it;
    // The seat shows the mark in its place.
    let unlisted = it.unlisted || adds_up;
    let mut purpose = purpose.0;
    (purpose.costs_cards, purpose.price) = (costs_cards, price);
    let mut skill = Skill {
        info: SkillInfo { id: it.id.clone(), lord, locked, limited, awakening, unlisted, purpose },
        action: it.action.as_ref().map(|action| assembler.action(action)).transpose()?,
        conversions: it
            .conversions
            .iter()
            .map(|each| assembler.conversion(each))
            .collect::<Result<_, _>>()?,
        supply: it.supply.as_ref().map(|supply| assembler.supply(supply)).transpose()?,
        claim: assembler.maybe(&it.claim)?.map(|hook| {
            hook.giving(Box::new(|ended, _, result| {
                let card = stands(result)?.map(Argument::played).transpose()?;
                Ok(card.map_or(Value::Nothing, |card| Value::Played(card.supplied(ended))))
            }))
        }),
        forecast: assembler.maybe(&it.forecast)?.map(Hook::forecaster),
        companions: it.companions.iter().map(|it| assembler.skill_id(it)).collect::<Result<_, _>>()?,
        holds_avatars: it.avatars,
        adds_up,
        scripted: true,
        ..Skill::default()
    };
    for modifier in &it.modifiers {
        skill = skill.modifier(assembler.modifier(modifier)?);
    }
    for option in &it.options {
        let forecaster = assembler.maybe(&option.forecast)?.map(Hook::forecaster);
        skill.option_forecasts.extend(forecaster.map(|it| (option.id.clone(), it)));
    }
    for trigger in &it.triggers {
        let usual = if locked || awakening { Consent::Forced } else { Consent::Optional };
        skill = skill.trigger(assembler.trigger(trigger, usual)?);
    }
    Ok(match assembler.maybe(&it.when_lost)? {
        Some(hook) => skill.parting_with(hook.routine()),
        None => skill,
    })
}

/// A function that is to come by a card gives it, or `()` or false if it failed.
pub(super) fn stands(result: Argument) -> Result<Option<Argument>, Why> {
    Ok((!matches!(result.value, Datum::Nothing | Datum::Flag(false))).then_some(result))
}

pub(crate) fn effect(
    edition: &Mod,
    content: &Content,
    (id, kind): (EffectId, CardKind),
    card: &manifest::Card,
    rules: &manifest::CardRules,
) -> Result<Effect, ModFault> {
    let assembler =
        Assembler { edition, content, cause: Cause::Card(kind), id: &card.id, costs_cards: false };
    let usage = |usage: &str| Err(Why::Usage(usage.into()));
    let sense = match (rules.targets, card.category) {
        (Targeting::Any(most), _) if !(1..=MOST as usize).contains(&most) => {
            Why::unless_within("Any", 0, 1, MOST)
        }
        (
            Targeting::Any(2..) | Targeting::Others | Targeting::Everyone | Targeting::Allies,
            Category::DelayedTrick,
        ) => usage("(category: DelayedTrick, rules: (targets: Other | User | Any(1)))"),
        (Targeting::Any(_), _) => Ok(()),
        _ if rules.recasts => usage("(targets: Any(…), recasts: true)"),
        _ => Ok(()),
    };
    sense.map_err(|why| locate_within(&edition.source, Some((Noun::Card, &card.id)), "targets", why))?;
    let who = assembler.maybe(&rules.who)?;
    Ok(Effect {
        id,
        name: card.id.clone().into(),
        reach: rules.reach.unwrap_or(Reach::Anywhere),
        limit: rules.limit.map(u16::from),
        recasts: rules.recasts,
        once_a_turn: rules.once_a_turn,
        defence: rules.defence.unwrap_or(if card.category == Category::Basic {
            Defence::Nothing
        } else {
            Defence::Nullify
        }),
        suitable: who.map(|who| {
            Box::new(move |q: &Query, seat: Seat| {
                selecting::verdict(&who, q, Sees::Public, vec![seat.into()])
            }) as _
        }),
        prepare: assembler.maybe(&rules.prepare)?.map(Hook::routine),
        resolve: Some(assembler.hook(&rules.run)?.routine()),
        when_offset: assembler.maybe(&rules.when_offset)?.map(Hook::routine),
        ..Effect::new("", rules.purpose.0, rules.targets)
    })
}

pub(super) fn condition(hook: Hook) -> Box<dyn Fn(&Query) -> bool + Send + Sync> {
    Box::new(move |q| hook.holds(q, Sees::Public, Vec::new()))
}

impl Assembler<'_> {
    /// Reads a string of the manifest as a script's would be read.
    pub(super) fn read<T>(
        self,
        text: &str,
        read: impl FnOnce(Argument) -> Result<T, Why>,
    ) -> Result<T, ModFault> {
        let (content, speaker) = (self.content, self.edition.id());
        let what = if self.cause.skill().is_some() { Noun::Skill } else { Noun::Card };
        read(Argument { content, speaker, name: text, value: &text.to_owned().into() }).map_err(|why| {
            let why = Naming { content, speaker }.with_guess(why);
            locate_within(&self.edition.source, Some((what, self.id)), text, why)
        })
    }

    /// The id of a skill that may have been written by its name.
    pub(super) fn skill_id(self, word: &str) -> Result<String, ModFault> {
        self.read(word, |it| it.skill()).map(|skill| self.content.skill(skill).id.clone())
    }

    pub(super) fn hook(self, function: &str) -> Result<Hook, ModFault> {
        let program = self.edition.compiled.as_ref().map(|(_, program)| program);
        self.read(function, |_| Hook::new(program, self.edition.id().into(), function, self.cause))
    }

    pub(super) fn maybe(self, function: &Option<String>) -> Result<Option<Hook>, ModFault> {
        function.as_ref().map(|function| self.hook(function)).transpose()
    }

    fn trigger(self, it: &manifest::Trigger, usual: Consent) -> Result<Trigger, ModFault> {
        let when = self.maybe(&it.when)?;
        let times = |result: Argument| match result.value {
            Datum::Number(_) => result.within(-MOST_TIMES..=MOST_TIMES).map(|it| it.try_into().unwrap_or(0)),
            _ => result.flag().map(usize::from),
        };
        Ok(Trigger {
            timing: self.read(&it.on, |_| timings::named(&it.on))?,
            consent: it.consent.unwrap_or(usual),
            priority: it.priority,
            for_anyone: it.anyone,
            times: Box::new(move |q, occasion| {
                let Some(when) = &when else { return 1 };
                when.ask(q, Sees::Public, vec![occasions::describe(&q.game.content, occasion)], times)
                    .unwrap_or(0)
            }),
            once_per: it.once_per,
            outlasts_silence: it.even_if_silenced,
            only_dormant: false,
            purpose: it.purpose.map(|purpose| purpose.0),
            topic: it.topic.as_ref().map(|topic| self.read(topic, |it| it.topic())).transpose()?,
            price: self.maybe(&it.price)?.map(|hook| Box::new(move |q: &Query| hook.price(q)) as _),
            routine: self.hook(&it.run)?.routine(),
        })
    }

    fn action(self, it: &manifest::Action) -> Result<Action, ModFault> {
        let run = self.hook(&it.run)?;
        for rule in [&it.which, &it.who, &it.whole, &it.bearing] {
            self.maybe(rule)?;
        }
        it.from.iter().try_for_each(|zones| self.read(zones, |it| it.zones().map(drop)))?;
        let wish = Datum::record([
            ("cards", it.cards.into()),
            ("most_cards", it.most_cards.into()),
            ("from", it.from.clone().into()),
            ("which", it.which.clone().into()),
            ("targets", it.targets.into()),
            ("most_targets", it.most_targets.into()),
            ("allow_self", it.allow_self.into()),
            ("who", it.who.clone().into()),
            ("whole", it.whole.clone().into()),
            ("to_be", it.to_be.clone().into()),
            ("repeats_with", it.repeats_with.into()),
            ("bearing", it.bearing.clone().into()),
        ]);
        Ok(Action {
            selection: self.read(&it.run, |it| {
                selecting::selection(Argument { value: &wish, ..it }, &run, self.costs_cards)
            })?,
            once_per_phase: it.once_per_phase,
            when: self.maybe(&it.when)?.map(condition),
            for_others: it.for_others,
            routine: run.routine(),
        })
    }
}

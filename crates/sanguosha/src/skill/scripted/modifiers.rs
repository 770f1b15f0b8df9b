//! A manifest's modifiers.

use super::arguments::Argument;
use super::assembling::{Assembler, condition};
use super::hook::Hook;
use super::occasions;
use super::secrecy::Sees;
use crate::flow::Played;
use crate::mods::{Datum, manifest};
use crate::skill::{Modifier, Query};
use crate::terms::{Face, ModFault, Why};

fn maybe_number(hook: &Hook, q: &Query, arguments: Vec<Datum>) -> Option<i16> {
    hook.ask(q, Sees::Public, arguments, |result| result.maybe(Argument::change)).flatten()
}

fn card(q: &Query, card: &Played) -> Datum {
    occasions::played(&q.game.content, card)
}

impl Assembler<'_> {
    fn number(self, function: &str) -> Result<impl Fn(&Query, Vec<Datum>) -> i16 + use<>, ModFault> {
        let hook = self.hook(function)?;
        Ok(move |q: &Query, arguments| maybe_number(&hook, q, arguments).unwrap_or(0))
    }

    fn extra(self, function: &str) -> Result<impl Fn(&Query, &Played) -> u8 + use<>, ModFault> {
        let number = self.number(function)?;
        Ok(move |q: &Query, it: &Played| u8::try_from(number(q, vec![card(q, it)])).unwrap_or(0))
    }

    fn rule(self, function: &str) -> Result<impl Fn(&Query, Vec<Datum>) -> bool + use<>, ModFault> {
        let hook = self.hook(function)?;
        Ok(move |q: &Query, arguments| hook.holds(q, Sees::Public, arguments))
    }

    pub(super) fn modifier(self, it: &manifest::Modifier) -> Result<Modifier, ModFault> {
        use manifest::Modifier as Written;
        Ok(match it {
            Written::Unarmored => Modifier::Unarmored,
            Written::Silenced => Modifier::Silenced,
            Written::DistanceToOthers(function) => {
                let number = self.number(function)?;
                Modifier::DistanceToOthers(Box::new(move |q, other| number(q, vec![other.into()])))
            }
            Written::DistanceFromOthers(function) => {
                let number = self.number(function)?;
                Modifier::DistanceFromOthers(Box::new(move |q, other| number(q, vec![other.into()])))
            }
            Written::Range(function) => {
                let number = self.number(function)?;
                Modifier::Range(Box::new(move |q| number(q, Vec::new())))
            }
            Written::RangeOf(function) => {
                let number = self.number(function)?;
                Modifier::RangeOf(Box::new(move |q, seat| {
                    number(q, vec![seat.into()]).try_into().unwrap_or(0)
                }))
            }
            Written::Veils(function) => {
                let rule = self.rule(function)?;
                Modifier::Veils(Box::new(move |q, seat| rule(q, vec![seat.into()])))
            }
            Written::InRange(function) => {
                let rule = self.rule(function)?;
                Modifier::InRange(Box::new(move |q, from, to| rule(q, vec![from.into(), to.into()])))
            }
            Written::HandLimit(function) => {
                let number = self.number(function)?;
                Modifier::HandLimit(Box::new(move |q| number(q, Vec::new())))
            }
            Written::Uncounted(function) => {
                let rule = self.rule(function)?;
                Modifier::Uncounted(Box::new(move |q, held| rule(q, vec![held.into()])))
            }
            Written::ExtraUses(function) => {
                let number = self.number(function)?;
                Modifier::ExtraUses(Box::new(move |q, it| number(q, vec![card(q, it)])))
            }
            Written::UnlimitedOn(function) => {
                let rule = self.rule(function)?;
                Modifier::UnlimitedOn(Box::new(move |q, target, it| {
                    rule(q, vec![target.into(), card(q, it)])
                }))
            }
            Written::Untargetable(function) => {
                let rule = self.rule(function)?;
                Modifier::Untargetable(Box::new(move |q, it| rule(q, vec![card(q, it)])))
            }
            Written::Forbids(function) => {
                let rule = self.rule(function)?;
                Modifier::Forbids(Box::new(move |q, user, it| rule(q, vec![user.into(), card(q, it)])))
            }
            Written::Restrains(function) => {
                let rule = self.rule(function)?;
                Modifier::Restrains(Box::new(move |q, user, target, it| {
                    rule(q, vec![user.into(), target.into(), card(q, it)])
                }))
            }
            Written::Bans(function) => {
                let rule = self.rule(function)?;
                Modifier::Bans(Box::new(move |q, handling, it| {
                    rule(q, vec![card(q, it), occasions::handling(handling)])
                }))
            }
            Written::Guards(function) => {
                let rule = self.rule(function)?;
                Modifier::Guards(Box::new(move |q, worn| rule(q, vec![worn.into()])))
            }
            Written::Disarms(function) => {
                let rule = self.rule(function)?;
                Modifier::Disarms(Box::new(move |q, seat| rule(q, vec![seat.into()])))
            }
            Written::HandBase(function) => {
                let hook = self.hook(function)?;
                Modifier::HandBase(Box::new(move |q| {
                    maybe_number(&hook, q, Vec::new()).unwrap_or(q.hp(q.owner).max(0))
                }))
            }
            Written::ExtraTargets(function) => {
                let extra = self.extra(function)?;
                Modifier::ExtraTargets(Box::new(move |q, it| extra(q, it).into()))
            }
            Written::ExtraReach(function) => Modifier::ExtraReach(Box::new(self.extra(function)?)),
            Written::Grants(skill, function) => {
                Modifier::Grants(self.skill_id(skill)?, condition(self.hook(function)?))
            }
            Written::Face(function) => {
                let hook = self.hook(function)?;
                Modifier::Face(Box::new(move |q, zone, face| {
                    let arguments =
                        vec![occasions::face(&q.game.content, face), occasions::zone(zone).into()];
                    hook.ask(q, Sees::Public, arguments, |result| changed(face, result)).unwrap_or(face)
                }))
            }
        })
    }
}

fn changed(face: Face, changes: Argument) -> Result<Face, Why> {
    let changes = changes.with_fields(&["name", "suit"])?;
    Ok(Face {
        kind: changes.field("name").maybe(Argument::kind)?.unwrap_or(face.kind),
        suit: changes.field("suit").maybe(Argument::suit)?.unwrap_or(face.suit),
        ..face
    })
}

//! A script's words for having a card used, and for reading the use under way.

use super::{Reading, Verb, done};
use crate::flow::Played;
use crate::mods::Datum;
use crate::skill::Cx;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::occasions;
use crate::skill::scripted::secrecy::{Heeding, Order};
use crate::terms::{Category, Targeting, Why};

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("targets()", |it, _| Ok(it.seats(it.q.targets()))),
    ("answers()", |it, _| Ok(Datum::list(it.q.answers().iter().copied()))),
    ("purpose_in_use()", |it, _| Ok(occasions::clause(it.q.purpose_in_use().chief()))),
    ("may_add(seat)", |it, a| Ok(it.q.may_add(a.at(0).seat()?).is_ok().into())),
    ("may_use(user, played, target?)", |it, a| {
        // A ban would tell what hidden cards are.
        let (user, card) = (a.at(0).seat()?, a.at(1).played()?.seen_by(it.readers())?);
        Ok(match a.at(2).maybe(Argument::seat)? {
            Some(target) => it.q.may_use_on(user, target, &card).is_ok(),
            None => it.q.lives(user) && it.q.may_use(user, &card).is_ok(),
        }
        .into())
    }),
];

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("try_use(user, played, targets, how?)", |cx, a| {
        Ok(have_used(cx, a, Heeding::All)?.map(|card| occasions::played(a.content, &card)).into())
    }),
    ("conjure(category)", |cx, a| {
        done(cx.conjure(a.at(0).one_of(&[Category::Basic, Category::Trick].map(|it| (it.id(), it)))?))
    }),
];

/// Gives the card as it was used, if it was.
pub(super) fn have_used(cx: &mut Cx, a: &Arguments, heeding: Heeding) -> Result<Option<Played>, Break> {
    let (user, card, targets) = (a.at(0).seat()?, a.at(1).played()?, a.at(2).seats()?);
    let how = a.at(3).with_fields(&["unstoppable", "counts", "victim"])?;
    let (unstoppable, counts) = (how.field("unstoppable").flag()?, how.field("counts").flag()?);
    let (victim, kind) = (how.field("victim").maybe(Argument::seat)?, a.content.kind(card.kind()));
    if victim.is_some() && a.content.effect(kind.effect).targeting != Targeting::OtherAndVictim {
        return Err(Why::WrongValue {
            what: "victim".into(),
            found: format!("{} ({})", how.field("victim").value, kind.id).into(),
        }
        .into());
    }
    let order = Order { user, targets, victim, heeding, unstoppable, counts, skill: a.hook.cause.skill() };
    Ok(card.have_used(cx, &order)?)
}

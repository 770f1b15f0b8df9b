//! A script's verbs that change the event which it is about.

use super::{Verb, done};
use crate::flow::Using;
use crate::mods::Datum;
use crate::skill::{Cx, Flow, Halt};

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("change_amount(change)", |cx, a| done(cx.change_amount(a.at(0).change()?))),
    ("prevent()", |cx, _| done(cx.prevent())),
    ("strengthen(change)", |cx, a| done(cx.strengthen(a.at(0).change()?))),
    ("become_source()", |cx, _| done(cx.become_source())),
    ("give_nature(nature)", |cx, a| {
        let (nature, card) = (a.at(0).nature()?, cx.card_in_use()?);
        done(cx.give_nature(&card, nature))
    }),
    ("redirect(seat)", |cx, a| {
        let (to, aim) = (a.at(0).seat()?, cx.aim_being_taken()?);
        done(cx.redirect(&aim.card, aim.target, to))
    }),
    ("make_ineffective()", |cx, _| done(cx.amend_target(|target| target.ineffective = true))),
    ("require_responses(count)", |cx, a| {
        let count = a.at(0).within(0..=9)? as u8;
        // One who may not respond at all stays that way.
        done(cx.amend_target(|target| target.responses = if target.responses == 0 { 0 } else { count }))
    }),
    ("pierce_armor()", |cx, _| done(cx.amend_target(|target| target.pierced = true))),
    ("hit_anyway()", |cx, _| done(cx.amend_target(|target| target.offset = false))),
    ("lay_out(count)", |cx, a| done(cx.lay_out(a.at(0).count()?))),
    ("laid_out()", |cx, _| done(cx.laid_out().map(Datum::list))),
    ("replace_judgement(card)", |cx, a| done(a.at(0).card()?.replace_judgement(cx))),
    ("exchange_judgement(card)", |cx, a| done(a.at(0).card()?.exchange_judgement(cx))),
];

pub(super) const LATER: &[(&str, Verb)] = &[
    ("add_target(seat)", |cx, a| {
        let seat = a.at(0).seat()?;
        demand(cx, Using::is_open)?;
        let allowed = cx.read(|q| q.may_add(seat).is_ok())?;
        if allowed {
            cx.add_target(seat)?;
        }
        Ok(allowed.into())
    }),
    ("remove_target(seat)", |cx, a| {
        let seat = a.at(0).seat()?;
        demand(cx, |using| using.is_open() && !using.is_targeting())?;
        // A trick with no target would be taken for a Nullify.
        let allowed = cx.read(|q| q.targets().contains(seat) && q.targets().len() > 1)?;
        if allowed {
            cx.remove_target(seat)?;
        }
        Ok(allowed.into())
    }),
    ("spare(seats)", |cx, a| {
        let seats = a.at(0).seats()?;
        if !is_about(cx, Using::is_open)? {
            // This fails once the last target has been dealt with.
            cx.amend_target(|_| {})?;
        }
        done(cx.spare(&seats))
    }),
    ("replace_user(seat)", |cx, a| {
        let seat = a.at(0).seat()?;
        demand(cx, Using::is_open)?;
        done(cx.living(seat)?.map_or(Ok(()), |seat| cx.replace_user(seat)))
    }),
    ("require_of_user(count)", |cx, a| {
        let count = a.at(0).within(1..=9)? as u8;
        done(cx.amend_target(|target| target.users_responses = count))
    }),
    ("uncount()", |cx, _| done(cx.card_in_use().and_then(|_| cx.uncount()))),
    ("cancel_target()", |cx, _| done(cx.aim_being_taken().and_then(|aim| cx.cancel_target(&aim)))),
    ("count_as_rescue()", |cx, _| done(cx.count_as_rescue())),
];

/// Whether this holds of the use that the routine is about. It fails on any other event.
fn is_about(cx: &mut Cx, such: fn(&Using) -> bool) -> Flow<bool> {
    cx.card_in_use()?;
    cx.read(|q| q.game.using().is_some_and(such))
}

fn demand(cx: &mut Cx, such: fn(&Using) -> bool) -> Flow {
    if is_about(cx, such)? { Ok(()) } else { Err(Halt::WRONG_EVENT) }
}

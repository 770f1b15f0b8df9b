//! A script's verbs that change the event which it is about.

use super::{Verb, done};
use crate::mods::Datum;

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
    ("replace_judgement(card)", |cx, a| done(cx.replace_judgement(a.at(0).card()?))),
    ("exchange_judgement(card)", |cx, a| done(cx.exchange_judgement(a.at(0).card()?))),
];

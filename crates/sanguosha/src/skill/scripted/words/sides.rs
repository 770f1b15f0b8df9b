//! A script's words for sides, and for the two generals of a pair. None tells who a hidden general is.

use super::{Reading, Verb, done};
use crate::skill::scripted::arguments::Argument;
use crate::terms::{GeneralSlot, Why};

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("has_side(seat)", |it, a| Ok(it.q.is_known(a.at(0).seat()?).into())),
    ("is_ally(seat, other)", |it, a| Ok(it.q.on_behalf_of(a.at(0).seat()?).is_ally(a.at(1).seat()?).into())),
    ("allies(seat)", |it, a| Ok(it.seats(it.q.on_behalf_of(a.at(0).seat()?).allies()))),
    ("has_hidden_general(seat)", |it, a| Ok(it.q.has_hidden_general(a.at(0).seat()?).into())),
    ("is_hidden(seat, general)", |it, a| Ok(it.q.is_hidden(a.at(0).seat()?, slot(a.at(1))?).into())),
];

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("hide_general(seat, general)", |cx, a| {
        let (seat, slot) = (a.at(0).seat()?, slot(a.at(1))?);
        let allowed = cx.read(|q| q.lives(seat) && q.has_shown_pair(seat))?;
        if allowed {
            cx.hide_general(seat, slot)?;
        }
        Ok(allowed.into())
    }),
    ("look_at_general(seat, general)", |cx, a| {
        let (seat, slot) = (a.at(0).seat()?, slot(a.at(1))?);
        done(if cx.read(|q| q.is_hidden(seat, slot))? { cx.look_at_general(seat, slot) } else { Ok(()) })
    }),
];

fn slot(general: Argument) -> Result<GeneralSlot, Why> {
    general.one_of(&[("main", GeneralSlot::Main), ("deputy", GeneralSlot::Deputy)])
}

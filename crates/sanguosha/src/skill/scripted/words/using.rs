//! A script's words for having a card used, and for reading the use under way.

use super::{Reading, Verb, done};
use crate::flow::{Next, Played, Response, Using};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::occasions;
use crate::skill::{Cx, Handling};
use crate::terms::{Category, Seats};

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("targets()", |it, _| Ok(it.seats(it.q.targets()))),
    ("answers()", |it, _| Ok(Datum::list(it.q.answers().iter().copied()))),
    ("may_add(seat)", |it, a| Ok(it.q.may_add(a.at(0).seat()?).is_ok().into())),
    ("may_use(user, played, target?)", |it, a| {
        let (user, card) = (a.at(0).seat()?, a.at(1).played(it.q.game)?);
        // A ban would tell what the cards are.
        card.cards.iter().try_for_each(|&each| it.readable(each).map(drop))?;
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

/// What can keep the user from using the card.
pub(super) enum Heeding {
    /// API 1 lets `use_card` pass over `Forbids`.
    Bans,
    All,
}

/// Gives the card as it was used, if it was.
pub(super) fn have_used(cx: &mut Cx, a: &Arguments, heeding: Heeding) -> Result<Option<Played>, Break> {
    let (user, mut card, targets) = (a.at(0).seat()?, a.at(1).played(cx.unjournalled())?, a.at(2).seats()?);
    let how = a.at(3).with_fields(&["unstoppable", "counts"])?;
    let (unstoppable, counts) = (how.field("unstoppable").flag()?, how.field("counts").flag()?);
    let response: Option<Response> = cx.call(|game| {
        let q = game.query(user);
        let open: Seats = targets.iter().copied().filter(|&it| q.may_aim(user, it, &card).is_ok()).collect();
        let allowed = match heeding {
            Heeding::Bans => q.may_handle(user, Handling::Used, &card),
            Heeding::All => q.may_use(user, &card),
        };
        if !game.lives(user) || open.is_empty() || allowed.is_err() {
            return Next::Continue;
        }
        if card.cards.len() > 1 || card.cards.iter().any(|&each| q.face(each).kind != card.kind) {
            card.via = card.via.or(a.hook.cause.skill());
        }
        if counts {
            game.count_use(card.effect);
        }
        let using = Using::new(game, user, card, &open).counted(counts);
        if unstoppable { using.unstoppable() } else { using }.into()
    })?;
    Ok(response.map(|response| response.card))
}

//! A script's description of some cards and characters to pick.

use std::ops::RangeInclusive;

use taoyuan_game::Seat;

use super::arguments::Argument;
use super::hook::Hook;
use super::occasions::{self, HANDLINGS};
use super::secrecy::Sees;
use crate::flow::{Among, Selection};
use crate::mods::Datum;
use crate::skill::query::Query;
use crate::skill::{Handling, Value};
use crate::state::{Card, Cards, Zones};
use crate::terms::{Change, Purpose, Reason, Why};

const FIELDS: &[&str] = &[
    "cards",
    "most_cards",
    "from",
    "which",
    "targets",
    "most_targets",
    "allow_self",
    "who",
    "whole",
    "given",
    "purpose",
    "costs_cards",
    "to_be",
    "or_fewer",
    "repeats_with",
    "topic",
    "forecast",
    "bearing",
];

fn bounds(least: Argument, most: Argument) -> Result<RangeInclusive<usize>, Why> {
    let least = least.maybe(Argument::count)?.unwrap_or(0);
    Ok(least..=most.maybe(Argument::count)?.unwrap_or(least).max(least))
}

/// A rule says yes, no, or why not.
pub(super) fn verdict(hook: &Hook, q: &Query, sees: Sees, arguments: Vec<Datum>) -> Result<(), Reason> {
    let read = |result: Argument| match result.value {
        Datum::Text(_) => {
            result.one_of(&Vec::from_iter(Reason::PLAIN.iter().map(|&it| (it.id(), it)))).map(Err)
        }
        _ => Ok(Reason::Unsuitable.unless(result.flag()?)),
    };
    hook.ask(q, sees, arguments, read).unwrap_or(Err(Reason::Unsuitable))
}

fn card_rule(hook: Hook, given: Datum) -> impl Fn(&Query, &[Card], Card) -> bool + Send + Sync {
    move |q, earlier, card| {
        hook.holds(q, Sees::OwnCards, vec![card.into(), Datum::list(earlier.iter().copied()), given.clone()])
    }
}

pub(super) fn purpose(wish: Argument) -> Result<Option<Purpose>, Why> {
    let costs_cards = wish.field("costs_cards").flag()?;
    Ok(wish
        .field("purpose")
        .maybe(Argument::purpose)?
        .map(|purpose| if costs_cards { purpose.costing_cards() } else { purpose }))
}

/// Which ban the cards must be clear of. Unless the script says, a cost is taken to be discarded if its
/// function can discard at all, which leaves gifts free.
fn handling(wish: Argument, hook: &Hook, is_cost: bool) -> Result<Option<Handling>, Why> {
    let [used, played, discarded] = HANDLINGS.map(|(name, handling)| (name, Some(handling)));
    let said = wish.field("to_be").maybe(|it| it.one_of(&[used, played, discarded, ("moved", None)]))?;
    let is_cost = wish.field("costs_cards").maybe(Argument::flag)?.unwrap_or(is_cost);
    Ok(said.unwrap_or_else(|| (is_cost && hook.may_say("discard")).then_some(Handling::Discarded)))
}

/// `hook` is the function that will deal with the cards, which `is_cost` says are lost unless `wish` says otherwise.
pub(super) fn selection(wish: Argument, hook: &Hook, is_cost: bool) -> Result<Selection, Why> {
    let wish = wish.with_fields(FIELDS)?;
    let rule = |name| wish.field(name).maybe(|function| hook.sibling(function));
    let given = || wish.field("given").value.clone();
    let zones = wish.field("from").maybe(Argument::zones)?.unwrap_or(Zones::HAND);
    let cards = bounds(wish.field("cards"), wish.field("most_cards"))?;
    let handling = handling(wish, hook, is_cost)?.filter(|_| *cards.end() > 0);
    let mut selection = handling.into_iter().fold(Selection::cards(cards, zones), Selection::for_being);
    if wish.field("or_fewer").flag()? {
        selection = selection.or_as_many_as_can_be();
    }
    let targets = bounds(wish.field("targets"), wish.field("most_targets"))?;
    selection = if wish.field("allow_self").flag()? {
        selection.characters(targets)
    } else {
        selection.others(targets)
    };
    if let Some(which) = rule("which")? {
        selection = selection.which(card_rule(which, given()));
    }
    // A prompt is left out if it has no answer, unless that hangs on `which`.
    let sees = if rule("which")?.is_some() { Sees::OwnCards } else { Sees::Public };
    if let Some((who, given)) = rule("who")?.zip(Some(given())) {
        selection = selection.who(move |q, earlier: &[Seat], seat| {
            verdict(&who, q, sees, vec![seat.into(), Datum::list(earlier.iter().copied()), given.clone()])
        });
    }
    if let Some((whole, given)) = rule("whole")?.zip(Some(given())) {
        selection = selection.whole(move |q, draft| {
            let picked = occasions::describe(&q.game.content, &Value::Draft(draft.clone()));
            verdict(&whole, q, sees, vec![picked, given.clone()])
        });
        selection.is_judged_by_script = true;
    }
    if let Some(cards) = wish.field("repeats_with").maybe(Argument::count)? {
        selection = selection.repeating_with(cards);
    }
    if let Some((bearing, given)) = rule("bearing")?.zip(Some(given())) {
        selection =
            selection.bearing(move |q, earlier, seat| bearing.bearing(q, earlier, seat, given.clone()));
    }
    explained(selection, wish, hook)
}

/// With what `wish` says of it to the player and to bots.
pub(super) fn explained(mut selection: Selection, wish: Argument, hook: &Hook) -> Result<Selection, Why> {
    if let Some(forecast) = wish.field("forecast").maybe(|function| hook.sibling(function))? {
        let given = wish.field("given").value.clone();
        selection = selection.forecast(move |q| forecast.forecast(q, given.clone()));
    }
    selection.purpose = purpose(wish)?;
    selection.topic = wish.field("topic").maybe(Argument::topic)?;
    Ok(selection)
}

/// How some cards that are laid out are to be picked among.
pub(super) struct Choosing {
    count: RangeInclusive<usize>,
    or_fewer: bool,
    which: Option<(Hook, Datum)>,
    pub(super) purpose: Purpose,
    pub(super) about: Option<Seat>,
}

impl Choosing {
    pub(super) fn among(self, cards: Cards) -> Among {
        let (least, most) = self.count.into_inner();
        let among = Among::some(least.min(cards.len())..=most.min(cards.len()), cards);
        let among = if self.or_fewer { among.or_as_many_as_can_be() } else { among };
        match self.which {
            Some((which, given)) => among.which(card_rule(which, given)),
            None => among,
        }
    }
}

pub(super) fn choosing(wish: Argument, hook: &Hook) -> Result<Choosing, Why> {
    let wish = wish.with_fields(&[
        "cards",
        "most_cards",
        "which",
        "given",
        "purpose",
        "costs_cards",
        "about",
        "or_fewer",
    ])?;
    let count = match wish.field("cards").value {
        Datum::Nothing => 1..=wish.field("most_cards").maybe(Argument::count)?.unwrap_or(1).max(1),
        _ => bounds(wish.field("cards"), wish.field("most_cards"))?,
    };
    let which = wish.field("which").maybe(|function| hook.sibling(function))?;
    Ok(Choosing {
        count,
        or_fewer: wish.field("or_fewer").flag()?,
        which: which.map(|which| (which, wish.field("given").value.clone())),
        purpose: purpose(wish)?.unwrap_or(Purpose::user(Change::Helped)),
        about: wish.field("about").maybe(Argument::seat)?,
    })
}

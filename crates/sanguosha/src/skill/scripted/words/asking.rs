//! A script's verbs that put a question to a player.

use taoyuan_game::{Seat, SeatSet};

use super::{Verb, done};
use crate::flow::{Aimed, Ask, Claim, Draft, Need, Rule, Selection};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::{occasions, selecting};
use crate::skill::{Cx, Flow, Value};
use crate::state::Cards;
use crate::state::Zones;
use crate::terms::{Change, EffectId, Purpose, Question, Suit, Topic, Why};

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("offer(selection, about?)", |cx, a| {
        picked(a, cx.offer(selection(cx, a, cx.owner(), 0)?, a.at(1).maybe(Argument::seat)?))
    }),
    ("select(seat, selection, about?)", |cx, a| {
        let (selection, about) = (selection(cx, a, a.at(0).seat()?, 1)?, a.at(2).maybe(Argument::seat)?);
        picked(a, cx.select(a.at(0).seat()?, selection, about))
    }),
    ("may_select(seat, selection, about?)", |cx, a| {
        let (selection, about) = (selection(cx, a, a.at(0).seat()?, 1)?, a.at(2).maybe(Argument::seat)?);
        picked(a, cx.may_select(a.at(0).seat()?, selection, about))
    }),
    ("confirm(seat, about?)", |cx, a| match (a.at(0).seat()?, a.at(1).maybe(Argument::seat)?) {
        (seat, to) if seat == cx.owner() => {
            let ask = Ask { to, ..cx.asking(Question::Invoke, Rule::Confirm) };
            done(cx.ask(seat, ask.optional()).map(|reply| reply.is_some()))
        }
        (seat, about) => done(cx.confirm(seat, Topic::Accept, about.or(Some(cx.owner())))),
    }),
    ("offer_to(seat)", |cx, a| done(cx.offer_to(a.at(0).seat()?))),
    ("may_discard(seat, count, zones)", |cx, a| {
        done(cx.may_discard(a.at(0).seat()?, a.at(1).count()?, a.at(2).zones()?))
    }),
    ("must_discard(seat, count, zones)", |cx, a| {
        done(cx.must_discard(a.at(0).seat()?, a.at(1).count()?, a.at(2).zones()?))
    }),
    ("pick_from(holder, zones)", |cx, a| done(cx.pick_from(a.at(0).seat()?, a.at(1).zones()?))),
    ("select_to_show(seat)", |cx, a| done(cx.select_to_show(a.at(0).seat()?).map(|suit| suit.map(Suit::id)))),
    ("choose_cards(seat, cards, how?)", |cx, a| {
        let (seat, how) = (a.at(0).seat()?, a.at(2));
        let Some(cards) = seen_by(cx, seat, a.at(1))? else { return Ok(Datum::List(Vec::new())) };
        let (among, about) =
            (selecting::among(cards, how, a.hook)?, how.field("about").maybe(Argument::seat)?);
        done(
            cx.choose_cards(
                seat,
                among,
                selecting::purpose(how)?.unwrap_or(Purpose::user(Change::Helped)),
                about,
            )
            .map(Datum::list),
        )
    }),
    ("choose_option(seat, options, about?)", |cx, a| {
        let chosen =
            cx.choose_option_for(a.at(0).seat()?, &options(a.at(1))?, a.at(2).maybe(Argument::seat)?)?;
        Ok(chosen.map(str::to_owned).into())
    }),
    ("offer_options(options)", |cx, a| Ok(cx.offer_options(&options(a.at(0))?)?.map(str::to_owned).into())),
    ("name_suit(seat)", |cx, a| match cx.living(a.at(0).seat()?)? {
        Some(seat) => done(cx.name_suit(seat).map(Suit::id)),
        None => Ok(Datum::Nothing),
    }),
    ("arrange(cards)", |cx, a| {
        let Some(cards) = seen_by(cx, cx.owner(), a.at(0))? else { return Ok(Datum::Nothing) };
        let (top, bottom) = cx.ask_arrangement(cards)?;
        done(cx.arrange_deck(&top, &bottom))
    }),
    ("ask_shares(cards)", |cx, a| {
        let Some(cards) = seen_by(cx, cx.owner(), a.at(0))? else { return Ok(Datum::List(Vec::new())) };
        let share =
            |(card, seat): (_, Seat)| Datum::record([("card", Datum::from(card)), ("seat", seat.into())]);
        Ok(Datum::list(cx.ask_shares(cards)?.into_iter().map(share)))
    }),
    ("offer_swap(cards)", |cx, a| {
        let Some(cards) = seen_by(cx, cx.owner(), a.at(0))? else { return Ok(Datum::Nothing) };
        let cards: Cards =
            cx.read(|q| cards.into_iter().filter(|card| !q.hand(q.owner).contains(card)).collect())?;
        let swap = |(given, taken): (Cards, Cards)| {
            Datum::record([("given", Datum::list(given)), ("taken", Datum::list(taken))])
        };
        Ok(cx.offer_swap(cards)?.map(swap).into())
    }),
    ("offer_retrial(selection)", |cx, a| {
        done(cx.offer_retrial(selecting::selection(a.at(0), a.hook, false)?))
    }),
    ("request(seat, name, how?)", request),
    ("call_for(name, helpers)", |cx, a| {
        let card = cx.call_for(effect(a.at(0))?, SeatSet::from_iter(a.at(1).seats()?))?;
        Ok(card.map(|card| occasions::played(a.content, &card)).into())
    }),
    ("invite_challenges(claim, seats)", |cx, a| {
        done(cx.invite_challenges(&claim(a.at(0))?, &a.at(1).seats()?).map(Datum::list))
    }),
    ("expose_claim(claim)", |cx, a| {
        let (card, honest) = cx.expose(&claim(a.at(0))?)?;
        Ok(Datum::record([("card", occasions::played(a.content, &card)), ("honest", honest.into())]))
    }),
    ("void_claim(claim)", |cx, a| done(cx.void(&claim(a.at(0))?))),
];

pub(super) const LATER: &[(&str, Verb)] = &[
    ("pick_to_discard(holder, zones)", |cx, a| done(cx.pick_to_discard(a.at(0).seat()?, a.at(1).zones()?))),
    ("pick_several(holder, zones, count)", |cx, a| {
        done(cx.pick_several(a.at(0).seat()?, a.at(1).zones()?, a.at(2).count()?).map(Datum::list))
    }),
    ("pick_to_show(seat, about?)", |cx, a| {
        done(cx.pick_to_show(
            a.at(0).seat()?,
            Selection::cards(1..=1, Zones::HAND),
            a.at(1).maybe(Argument::seat)?,
        ))
    }),
    ("choose_retrial(seat, cards)", |cx, a| {
        let seat = a.at(0).seat()?;
        let Some(cards) = seen_by(cx, seat, a.at(1))? else { return Ok(Datum::Nothing) };
        done(cx.choose_retrial(seat, cards))
    }),
    ("order_deck(cards, on_top?)", |cx, a| {
        let (cards, on_top) = (seen_by(cx, cx.owner(), a.at(0))?, a.at(1).maybe(Argument::count)?);
        let (top, bottom) = cards.map(|cards| cx.ask_order(cards, on_top)).transpose()?.unwrap_or_default();
        cx.arrange_deck(&top, &bottom)?;
        Ok(Datum::record([("top", Datum::list(top)), ("bottom", Datum::list(bottom))]))
    }),
    ("share_hand(count, most?)", |cx, a| {
        let least = a.at(0).count()?;
        done(cx.share_hand(least..=a.at(1).maybe(Argument::count)?.unwrap_or(least).max(least)))
    }),
    ("spend_pile(holder, pile, count)", |cx, a| {
        let (holder, pile, count) = (a.at(0).seat()?, a.content.pile_id(a.at(1).pile()?), a.at(2).count()?);
        if count == 0 {
            return Ok(Datum::Nothing);
        }
        // The prompt shows them, though the pile may lie face down.
        let owner = cx.owner();
        cx.now(|game| {
            let cards: Cards = game.pile(holder, pile).collect();
            game.let_see(owner, &cards);
        })?;
        done(cx.spend_pile(holder, pile, count))
    }),
];

/// The skill's `costs_cards` is about its owner's picks only.
fn selection(cx: &Cx, a: &Arguments, picker: Seat, index: usize) -> Result<Selection, Why> {
    let costs_cards = a.hook.cause.skill().is_some_and(|skill| a.content.skill(skill).purpose.costs_cards);
    selecting::selection(a.at(index), a.hook, costs_cards && picker == cx.owner())
}

fn picked(a: &Arguments, picked: Flow<Option<Draft>>) -> Result<Datum, Break> {
    Ok(picked?.map(|picked| occasions::describe(a.content, &Value::Draft(picked))).into())
}

/// Shows a seat the cards that it is to pick among, unless there are none or it is dead.
fn seen_by(cx: &mut Cx, seat: Seat, cards: Argument) -> Result<Option<Cards>, Break> {
    let cards = cards.cards()?;
    Ok(cx.now(|game| {
        game.let_see(seat, &cards);
        (game.lives(seat) && !cards.is_empty()).then_some(cards)
    })?)
}

fn options(ids: Argument<'_>) -> Result<Vec<&str>, Why> {
    let mut options: Vec<&str> = Vec::new();
    for id in ids.items() {
        let id = &*id.content.option(id.option()?).id;
        options.extend((!options.contains(&id)).then_some(id));
    }
    Ok(options)
}

fn effect(name: Argument) -> Result<EffectId, Why> {
    Ok(name.content.kind(name.kind()?).effect)
}

fn claim(claim: Argument) -> Result<Claim, Why> {
    let (card, kind) = (claim.field("card").card()?, claim.field("name").kind()?);
    Ok(Claim { card, kind, targets: claim.field("targets").seats()? })
}

fn request(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (effect, how) = (effect(a.at(1))?, a.at(2).with_fields(&["on", "in_reach", "among", "against"])?);
    let need = match (how.field("on").maybe(Argument::seat)?, how.field("among").maybe(Argument::seats)?) {
        (Some(target), _) if how.field("in_reach").flag()? => Need::using(effect, Aimed::InReach(target)),
        (Some(target), _) => Need::using(effect, Aimed::At(target)),
        (_, Some(seats)) => Need::using(effect, Aimed::OneOf(SeatSet::from_iter(seats))),
        _ => Need::play(effect),
    };
    let response =
        cx.request(a.at(0).seat()?, Need { against: how.field("against").maybe(Argument::seat)?, ..need })?;
    Ok(response.map(|response| occasions::played(a.content, &response.card)).into())
}

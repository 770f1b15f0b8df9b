//! A script's verbs that put a question to a player.

use taoyuan_game::{Seat, SeatSet};

use super::{Verb, done};
use crate::flow::{Aimed, Ask, Draft, Need, Rule, Selection};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::secrecy::{VeiledCards, VeiledClaim};
use crate::skill::scripted::{occasions, selecting};
use crate::skill::{Cx, Flow, Value};
use crate::state::Cards;
use crate::state::Zones;
use crate::terms::{Change, EffectId, Purpose, Question, Suit, Topic, Whom, Why};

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
    ("confirm(seat, about?, how?)", confirm),
    ("offer_to(seat)", |cx, a| done(cx.offer_to(a.at(0).seat()?))),
    ("may_discard(seat, count, zones)", |cx, a| {
        done(cx.may_discard(a.at(0).seat()?, a.at(1).count()?, a.at(2).zones()?))
    }),
    ("must_discard(seat, count, zones)", |cx, a| {
        done(cx.must_discard(a.at(0).seat()?, a.at(1).count()?, a.at(2).zones()?))
    }),
    ("pick_from(holder, zones)", |cx, a| done(cx.pick_from(a.at(0).seat()?, a.at(1).zones()?))),
    ("select_to_show(seat)", |cx, a| done(cx.select_to_show(a.at(0).seat()?).map(|suit| suit.map(Suit::id)))),
    ("choose_cards(seat, cards, how?)", |cx, a| match a.at(1).cards()?.lay_before(cx, a.at(0).seat()?)? {
        Some(cards) => done(cards.choose(cx, selecting::choosing(a.at(2), a.hook)?)),
        None => Ok(VeiledCards::default().into()),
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
    ("arrange(cards)", |cx, a| order_deck(cx, a.at(0), None).map(|_| Datum::Nothing)),
    ("ask_shares(cards)", |cx, a| {
        let cards = a.at(0).cards()?.lay_before(cx, cx.owner())?;
        let shares = cards.map(|cards| cards.ask_shares(cx)).transpose()?.unwrap_or_default().into_iter();
        Ok(Datum::list(
            shares.map(|(card, seat)| Datum::record([("card", card.into()), ("seat", seat.into())])),
        ))
    }),
    ("offer_swap(cards)", |cx, a| {
        let Some(cards) = a.at(0).cards()?.lay_before(cx, cx.owner())? else { return Ok(Datum::Nothing) };
        let swap = cards.offer_swap(cx)?;
        Ok(swap
            .map(|[given, taken]| Datum::record([("given", given.into()), ("taken", taken.into())]))
            .into())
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
        done(VeiledClaim::read(a.at(0))?.invite_challenges(cx, &a.at(1).seats()?).map(Datum::list))
    }),
    ("expose_claim(claim)", |cx, a| {
        let (card, honest) = VeiledClaim::read(a.at(0))?.expose(cx)?.ok_or(Why::Hidden)?;
        Ok(Datum::record([("card", occasions::played(a.content, &card)), ("honest", honest.into())]))
    }),
    ("void_claim(claim)", |cx, a| done(VeiledClaim::read(a.at(0))?.void(cx))),
];

pub(super) const LATER: &[(&str, Verb)] = &[
    ("pick_to_discard(holder, zones)", |cx, a| done(cx.pick_to_discard(a.at(0).seat()?, a.at(1).zones()?))),
    ("pick_several(holder, zones, count)", |cx, a| {
        done(cx.pick_several(a.at(0).seat()?, a.at(1).zones()?, a.at(2).count()?).map(Datum::list))
    }),
    ("pick_to_show(seat, about?, how?)", |cx, a| {
        let how = a.at(2).with_fields(&["purpose", "costs_cards", "forecast", "given"])?;
        let card = selecting::explained(Selection::cards(1..=1, Zones::HAND), how, a.hook)?;
        done(cx.pick_to_show(a.at(0).seat()?, card, a.at(1).maybe(Argument::seat)?))
    }),
    ("choose_retrial(seat, cards)", |cx, a| match a.at(1).cards()?.lay_before(cx, a.at(0).seat()?)? {
        Some(cards) => done(cards.choose_retrial(cx)),
        None => Ok(Datum::Nothing),
    }),
    ("order_deck(cards, on_top?)", |cx, a| {
        let [top, bottom] = order_deck(cx, a.at(0), a.at(1).maybe(Argument::count)?)?;
        Ok(Datum::record([("top", top.into()), ("bottom", bottom.into())]))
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

fn confirm(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (seat, about) = (a.at(0).seat()?, a.at(1).maybe(Argument::seat)?);
    let how = a.at(2).with_fields(&["topic", "purpose"])?;
    let (topic, purpose) = (how.field("topic").maybe(Argument::topic)?, selecting::purpose(how)?);
    let mut ask = Ask { to: about, topic, ..cx.asking(Question::Invoke, Rule::Confirm) };
    if seat != cx.owner() {
        (ask.to, ask.topic) = (about.or(Some(cx.owner())), topic.or(Some(Topic::Accept)));
        ask.purpose = Purpose::of(Whom::Asker, Change::Helped);
    }
    ask.purpose = purpose.unwrap_or(ask.purpose);
    Ok(cx.ask(seat, ask.optional())?.is_some().into())
}

fn order_deck(cx: &mut Cx, cards: Argument, on_top: Option<usize>) -> Result<[VeiledCards; 2], Break> {
    let cards = cards.cards()?.lay_before(cx, cx.owner())?;
    Ok(cards.map(|cards| cards.order_deck(cx, on_top)).transpose()?.unwrap_or_default())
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

fn request(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (effect, how) = (
        effect(a.at(1))?,
        a.at(2).with_fields(&["on", "in_reach", "including", "among", "against", "more"])?,
    );
    let including = how.field("including").maybe(Argument::seat)?;
    let more = how.field("more").maybe(|more| more.within(0..=8))?.unwrap_or(0) as u8;
    let need = match (how.field("on").maybe(Argument::seat)?, how.field("among").maybe(Argument::seats)?) {
        (Some(target), _) if how.field("in_reach").flag()? => Need::using(effect, Aimed::InReach(target)),
        (Some(target), _) => Need::using(effect, Aimed::At(target)),
        (_, Some(seats)) => Need::using(effect, Aimed::OneOf(SeatSet::from_iter(seats))),
        _ => including.map_or(Need::play(effect), |target| Need::using(effect, Aimed::Including(target))),
    };
    let response = cx.request(
        a.at(0).seat()?,
        Need { against: how.field("against").maybe(Argument::seat)?, more, ..need },
    )?;
    Ok(response.map(|response| occasions::played(a.content, &response.card)).into())
}

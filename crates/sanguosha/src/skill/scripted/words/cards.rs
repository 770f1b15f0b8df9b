//! A script's verbs that move, use and judge cards.

use taoyuan_game::{Seat, SeatSet};

use super::using::have_used;
use super::{Verb, done};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::occasions;
use crate::skill::scripted::secrecy::{Heeding, Veiled, VeiledCards, Witnesses, hand_out};
use crate::skill::{Cx, Query};
use crate::terms::{CardType, Suit, Test, Why, Zone};

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("draw(seat, count)", |cx, a| done(cx.draw(a.at(0).seat()?, a.at(1).count()?))),
    ("deal_cards(seat, count)", |cx, a| done(cx.deal_cards(a.at(0).seat()?, a.at(1).count()?))),
    ("discard(by, cards)", |cx, a| done(a.at(1).cards()?.discard(cx, a.at(0).seat()?))),
    ("take(seat, cards, how?)", |cx, a| done(a.at(1).cards()?.take(cx, a.at(0).seat()?, is_open(a.at(2))?))),
    ("take_openly(seat, card)", |cx, a| {
        Ok(a.at(1).card()?.take_openly(cx, a.at(0).seat()?)?.map(Suit::id).into())
    }),
    ("give(giver, receiver, cards, how?)", |cx, a| {
        done(a.at(2).cards()?.give(cx, a.at(0).seat()?, a.at(1).seat()?, is_open(a.at(3))?))
    }),
    ("hand_out(shares)", |cx, a| done(hand_out(cx, &shares(a.at(0))?))),
    ("swap_hands(seat, other)", |cx, a| match [a.at(0).seat()?, a.at(1).seat()?] {
        [one, other] if one == other => Ok(Datum::Nothing),
        seats => done(cx.swap_hands(seats)),
    }),
    ("random_hand_card(seat)", |cx, a| done(cx.random_hand_card(a.at(0).seat()?))),
    ("top_cards(count)", |cx, a| done(cx.top_cards(a.at(0).count()?).map(Datum::list))),
    ("look_at_deck(count)", |cx, a| done(cx.look_at_deck(a.at(0).count()?).map(Datum::list))),
    ("put_on_deck(cards, how?)", put_on_deck),
    ("put_under_deck(cards)", |cx, a| done(a.at(0).cards()?.put_under_deck(cx))),
    ("reveal(cards)", |cx, a| done(a.at(0).cards()?.reveal(cx))),
    ("put_away(cards)", |cx, a| done(a.at(0).cards()?.put_away(cx))),
    ("show(holder, cards, to?)", |cx, a| {
        let to = a.at(2).maybe(Argument::seats)?.map_or(SeatSet::ALL, SeatSet::from_iter);
        done(a.at(1).cards()?.show(cx, a.at(0).seat()?, to))
    }),
    ("place_on(seat, card)", |cx, a| done(a.at(1).card()?.place_on(cx, a.at(0).seat()?))),
    ("add_to_pile(pile, cards)", |cx, a| {
        done(a.at(1).cards()?.swap_with_pile(cx, a.content.pile_id(a.at(0).pile()?), &VeiledCards::default()))
    }),
    ("swap_with_pile(pile, cards, taken)", |cx, a| {
        done(a.at(1).cards()?.swap_with_pile(cx, a.content.pile_id(a.at(0).pile()?), &a.at(2).cards()?))
    }),
    ("judge(seat, test?)", judge),
    ("pindian(opponent)", |cx, a| done(cx.pindian(a.at(0).seat()?))),
    ("showdown(opponent)", |cx, a| {
        let showdown = cx.showdown(a.at(0).seat()?)?;
        Ok(Datum::record([("winner", showdown.winner.into()), ("cards", Datum::list(showdown.cards))]))
    }),
    ("use_card(user, played, targets, how?)", |cx, a| {
        have_used(cx, a, Heeding::Bans).map(|_| Datum::Nothing)
    }),
];

pub(super) const LATER: &[(&str, Verb)] = &[
    ("draw_shown(seat)", |cx, a| done(cx.draw_shown(a.at(0).seat()?))),
    ("recast(cards)", |cx, a| done(a.at(0).cards()?.recast(cx))),
    ("swap_equipment(seat, other)", |cx, a| match [a.at(0).seat()?, a.at(1).seat()?] {
        [one, other] if one == other => Ok(Datum::Nothing),
        seats => done(cx.swap_equipment(seats)),
    }),
    ("reveal_until(wanted)", reveal_until),
];

fn is_open(how: Argument) -> Result<bool, Why> {
    how.with_fields(&["openly"])?.field("openly").flag()
}

fn put_on_deck(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (cards, how) = (a.at(0).cards()?, a.at(1).with_fields(&["openly", "by"])?);
    let witnesses = match (how.field("openly").flag()?, how.field("by").maybe(Argument::seat)?) {
        (true, _) => Witnesses::Everyone,
        (false, Some(seat)) => Witnesses::AsBefore(seat),
        (false, None) => Witnesses::Owner,
    };
    done(cards.put_on_deck(cx, witnesses))
}

/// What is wanted is data and not a function, since it is tried on the hidden cards of the deck.
fn reveal_until(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let wish = a.at(0).with_fields(&["suit", "but", "lowest", "highest", "type", "effect"])?;
    let test = test(wish)?;
    let sort = wish.field("type").maybe(|it| it.one_of(&CardType::ALL.map(|it| (it.id(), it))))?;
    let effect = wish.field("effect").maybe(Argument::kind)?.map(|kind| a.content.kind(kind).effect);
    let matches = |q: &Query, card| {
        test.passes(q.face(card))
            && sort.is_none_or(|it| q.type_of(card) == it)
            && effect.is_none_or(|it| q.is(card, it))
    };
    let cards = cx.turn_up_until(matches)?;
    let found = cx.read(|q| q.still_processing(&cards).last().copied().filter(|&card| matches(q, card)))?;
    Ok(Datum::record([("cards", Datum::list(cards)), ("card", found.into())]))
}

/// Pairs of a card and who gets it. A card goes to the first who is named for it.
fn shares(list: Argument) -> Result<Vec<(Veiled, Seat)>, Why> {
    let mut shares: Vec<(Veiled, Seat)> = Vec::new();
    for share in list.items() {
        let share = share.with_fields(&["card", "seat"])?;
        let (card, seat) = (share.field("card").card()?, share.field("seat").seat()?);
        shares.extend(shares.iter().all(|&(earlier, _)| earlier != card).then_some((card, seat)));
    }
    Ok(shares)
}

fn test(wish: Argument) -> Result<Test, Why> {
    let (wanted, unwanted) = (wish.field("suit").maybe(Argument::suits)?, wish.field("but").suits()?);
    let rank = |name, usual| {
        Ok::<_, Why>(wish.field(name).maybe(|it| it.within(1..=13))?.map_or(usual, |it| it as u8))
    };
    Ok(Test::suits(|suit| wanted.as_ref().is_none_or(|it| it.contains(&suit)) && !unwanted.contains(&suit))
        .ranks(rank("lowest", 1)?, rank("highest", 13)?))
}

fn judge(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (seat, wish) =
        (a.at(0).seat()?, a.at(1).with_fields(&["suit", "but", "lowest", "highest", "dreaded", "keep"])?);
    let test = test(wish)?;
    let test = if wish.field("dreaded").flag()? { test.dreaded() } else { test };
    let kept_in = wish.field("keep").maybe(|place| match place.text()? {
        "hand" => Ok(Zone::Hand(seat)),
        _ => Ok(Zone::Pile(cx.owner(), place.pile()?)),
    })?;
    Ok(match cx.verdict(seat, test, kept_in)? {
        Some(face) => Datum::record(
            occasions::face_fields(a.content, face).chain([("passed", test.passes(face).into())]),
        ),
        None => {
            let blank = ["name", "effect", "type", "category", "suit", "colour", "rank"]
                .map(|it| (it, Datum::Nothing));
            Datum::record(blank.into_iter().chain([("passed", false.into())]))
        }
    })
}

//! A script's verbs that move, use and judge cards.

use taoyuan_game::{Seat, SeatSet};

use super::{Verb, done};
use crate::flow::{Next, Played, Using};
use crate::mods::Datum;
use crate::skill::Cx;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::occasions;
use crate::skill::scripted::occasions::COLOURS;
use crate::state::{Card, Cards, placed};
use crate::terms::{CardKind, Category, MoveReason, Placing, Seats, Suit, Test, Why, Zone};

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("draw(seat, count)", |cx, a| done(cx.draw(a.at(0).seat()?, a.at(1).count()?))),
    ("deal_cards(seat, count)", |cx, a| done(cx.deal_cards(a.at(0).seat()?, a.at(1).count()?))),
    ("discard(by, cards)", |cx, a| done(cx.discard(a.at(0).seat()?, &a.at(1).cards()?))),
    ("take(seat, cards)", |cx, a| done(cx.take(a.at(0).seat()?, &a.at(1).cards()?))),
    ("take_openly(seat, card)", |cx, a| done(cx.take_openly(a.at(0).seat()?, a.at(1).card()?).map(Suit::id))),
    ("give(giver, receiver, cards)", |cx, a| {
        done(cx.give(a.at(0).seat()?, a.at(1).seat()?, &a.at(2).cards()?))
    }),
    ("hand_out(shares)", |cx, a| done(cx.hand_out(&shares(a.at(0))?))),
    ("swap_hands(seat, other)", |cx, a| match [a.at(0).seat()?, a.at(1).seat()?] {
        [one, other] if one == other => Ok(Datum::Nothing),
        seats => done(cx.swap_hands(seats)),
    }),
    ("random_hand_card(seat)", |cx, a| done(cx.random_hand_card(a.at(0).seat()?))),
    ("top_cards(count)", |cx, a| done(cx.top_cards(a.at(0).count()?).map(Datum::list))),
    ("look_at_deck(count)", |cx, a| done(cx.look_at_deck(a.at(0).count()?).map(Datum::list))),
    ("put_on_deck(cards)", |cx, a| done(cx.arrange_deck(&a.at(0).cards()?, &[]))),
    ("put_under_deck(cards)", |cx, a| done(cx.arrange_deck(&[], &a.at(0).cards()?))),
    ("reveal(cards)", |cx, a| done(cx.reveal(&a.at(0).cards()?))),
    ("put_away(cards)", |cx, a| done(cx.put_away(&a.at(0).cards()?))),
    ("show(holder, cards, to?)", show),
    ("place_on(seat, card)", place_on),
    ("add_to_pile(pile, cards)", |cx, a| {
        done(cx.add_to_pile(a.content.pile_id(a.at(0).pile()?), &a.at(1).cards()?))
    }),
    ("swap_with_pile(pile, cards, taken)", |cx, a| {
        let (into, mut out) = (a.at(1).cards()?, a.at(2).cards()?);
        out.retain(|card| !into.contains(card));
        done(cx.swap_with_pile(a.content.pile_id(a.at(0).pile()?), &into, &out))
    }),
    ("judge(seat, test?)", judge),
    ("pindian(opponent)", |cx, a| done(cx.pindian(a.at(0).seat()?))),
    ("showdown(opponent)", |cx, a| {
        let showdown = cx.showdown(a.at(0).seat()?)?;
        Ok(Datum::record([("winner", showdown.winner.into()), ("cards", Datum::list(showdown.cards))]))
    }),
    ("use_card(user, played, targets, how?)", use_card),
];

/// Pairs of a card and who gets it. A card goes to the first who is named for it.
fn shares(list: Argument) -> Result<Vec<(Card, Seat)>, Why> {
    let mut shares: Vec<(Card, Seat)> = Vec::new();
    for share in list.items() {
        let share = share.with_fields(&["card", "seat"])?;
        let (card, seat) = (share.field("card").card()?, share.field("seat").seat()?);
        shares.extend(shares.iter().all(|&(earlier, _)| earlier != card).then_some((card, seat)));
    }
    Ok(shares)
}

fn show(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (holder, cards) = (a.at(0).seat()?, a.at(1).cards()?);
    let to = a.at(2).maybe(Argument::seats)?.map_or(SeatSet::ALL, SeatSet::from_iter);
    let held: Cards =
        cx.read(|q| cards.into_iter().filter(|&it| q.zone_of(it) == Zone::Hand(holder)).collect())?;
    if held.is_empty() { Ok(Datum::Nothing) } else { done(cx.show(holder, &held, to)) }
}

fn place_on(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (seat, card) = (a.at(0).seat()?, a.at(1).card()?);
    let in_use = cx.card_in_use().ok().filter(|it| it.cards[..] == [card]);
    let trick = cx.read(|q| {
        let trick = q.delayed_trick(card).or(in_use).unwrap_or_else(|| Played::itself(q.game, card));
        (trick.category == Category::DelayedTrick).then_some(trick.kind.index())
    })?;
    let Some(kind) = trick.map(CardKind::at) else { return done(cx.place_on(seat, card)) };
    let owner = cx.owner();
    done(cx.call::<()>(|game| {
        Next::Move(placed(
            Placing::As(kind),
            game.moves(&[card], Zone::Judgement(seat), MoveReason::Place, Some(owner)),
        ))
    }))
}

/// Suits and colours.
fn suits(names: Argument) -> Result<Vec<Suit>, Why> {
    let mut suits = Vec::new();
    for name in names.items() {
        match name.one_of(&COLOURS) {
            Ok(colour) => suits.extend(Suit::ALL.into_iter().filter(|suit| suit.colour() == colour)),
            Err(_) => suits.push(name.suit()?),
        }
    }
    Ok(suits)
}

fn judge(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (seat, wish) =
        (a.at(0).seat()?, a.at(1).with_fields(&["suit", "but", "lowest", "highest", "dreaded", "keep"])?);
    let (wanted, unwanted) = (wish.field("suit").maybe(suits)?, suits(wish.field("but"))?);
    let rank = |name, usual| {
        Ok::<_, Why>(wish.field(name).maybe(|it| it.within(1..=13))?.map_or(usual, |it| it as u8))
    };
    let test =
        Test::suits(|suit| wanted.as_ref().is_none_or(|it| it.contains(&suit)) && !unwanted.contains(&suit))
            .ranks(rank("lowest", 1)?, rank("highest", 13)?);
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

fn use_card(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (user, card, targets) = (a.at(0).seat()?, a.at(1).played(cx.unjournalled())?, a.at(2).seats()?);
    let how = a.at(3).with_fields(&["unstoppable", "counts"])?;
    let (unstoppable, counts) = (how.field("unstoppable").flag()?, how.field("counts").flag()?);
    done(cx.call::<()>(|game| {
        let open: Seats =
            targets.iter().copied().filter(|&it| game.query(user).may_receive(it, &card).is_ok()).collect();
        if !game.lives(user) || open.is_empty() {
            return Next::Continue;
        }
        if counts {
            game.count_use(card.effect);
        }
        let using = Using::new(game, user, card, &open);
        if unstoppable { using.unstoppable() } else { using }.into()
    }))
}

//! 界孙尚香 Jie Sun Shangxiang

use std::cmp::Ordering;

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let a_man = Selection::cards(1..=1, Zones::OWNED)
        .others(1..=1)
        .who(|q, _, seat| {
            Reason::Unsuitable.unless(q.gender(seat) == Gender::Male)?;
            Reason::AlreadyHas.unless(q.has_room_for(seat, q.paying()[0]) || can_discard(q, q.paying()[0]))
        })
        .bearing(|q, _, seat| {
            let gift = Purpose::target(Equipped).provided(q.has_room_for(seat, q.paying()[0]));
            match q.hp(seat).cmp(&q.hp(q.owner)) {
                Ordering::Less => Purpose::target(Healed).and(Purpose::user(Draws)).and(gift),
                Ordering::Greater => Purpose::target(Draws).and(Purpose::user(Healed)).and(gift),
                Ordering::Equal => gift,
            }
        });
    vec![
        Skill::new("jiejieyin")
            .purpose(Purpose::user(Healed).and(Purpose::target(Draws).by(Way::InPassing)))
            .costs_cards()
            .option("jiejieyin_equip", Purpose::target(Draws))
            .option("jiejieyin_discard", Purpose::UNKNOWN)
            .action(a_man, jieyin)
            .once_per_phase(),
    ]
}

fn can_discard(q: &Query, card: Card) -> bool {
    q.zone_of(card) == Zone::Hand(q.owner) && q.may_discard(card).is_ok()
}

/// 结姻: discard a hand card, or equip a man with a card of yours. Whichever of you has more HP draws, and the other recovers.
fn jieyin(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat, card) = (cx.owner(), picked.targets[0], picked.cards[0]);
    let ways = [
        ("jiejieyin_equip", cx.read(|q| q.has_room_for(seat, card))?),
        ("jiejieyin_discard", cx.read(|q| can_discard(q, card))?),
    ];
    if ways.iter().all(|&(_, possible)| possible) {
        cx.show(owner, &[card], SeatSet::ALL)?;
    }
    match cx.choose_possible(owner, &ways, Some(seat))? {
        Some("jiejieyin_equip") => cx.place_on(seat, card)?,
        _ => cx.discard(owner, &[card])?,
    }
    let (higher, lower) = match cx.read(|q| q.hp(owner) - q.hp(seat))? {
        0 => return Ok(()),
        1.. => (owner, seat),
        _ => (seat, owner),
    };
    cx.draw(higher, 1)?;
    cx.recover(lower, 1)
}

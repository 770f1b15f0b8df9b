//! 界孙尚香 Jie Sun Shangxiang

use std::cmp::Ordering;

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let a_man = Selection::cards(1..=1, Zones::OWNED)
        .others(1..=1)
        .who(|q, _, seat| {
            Reason::Unsuitable.unless(q.is_male(seat))?;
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

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jieyin_has_the_higher_draw_and_the_lower_recover() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiesunshangxiang", hp: 2, hand: ["slash", "jink"]),
                    (hp: 1),
                    (),
                    (hp: 2),
                    (gender: Female),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jiejieyin", card: "slash", on: ["P5"]), because: "unsuitable"),
            ],
            cases: [
                (title: "he is lower", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "slash", on: ["P2"]),
                    Has(who: "P1", hp: 2, hand_size: 2),
                    Has(who: "P2", hp: 2, hand_size: 0),
                    Refused(step: Use(who: "P1", skill: "jiejieyin", card: "jink", on: ["P3"]),
                        because: "limit_reached"),
                ]),
                (title: "he is higher", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "slash", on: ["P3"]),
                    Has(who: "P1", hp: 3, hand_size: 1),
                    Has(who: "P3", hand_size: 1),
                ]),
                (title: "equal", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "slash", on: ["P4"]),
                    Has(who: "P1", hp: 2, hand_size: 1),
                    Has(who: "P4", hp: 2, hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jieyin_may_be_paid_by_filling_his_empty_slot() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiesunshangxiang", hand: ["crossbow"], equipment: ["chitu"]),
                    (),
                    (equipment: ["dayuan", "halberd"]),
                ],
            ),
            cases: [
                (title: "from the hand", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "crossbow", on: ["P2"]),
                    Pick(who: "P1", option: "jiejieyin_equip"),
                    Has(who: "P2", equipment: ["crossbow"], hand_size: 1),
                ]),
                (title: "or discarded", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "crossbow", on: ["P2"]),
                    Pick(who: "P1", option: "jiejieyin_discard"),
                    Has(who: "P2", equipment: [], hand_size: 1),
                ]),
                (title: "枭姬 comes first", steps: [
                    Use(who: "P1", skill: "jiejieyin", card: "chitu", on: ["P2"]),
                    Until(who: "P1", asked: "xiaoji"),
                    Has(who: "P2", equipment: ["chitu"], hand_size: 0),
                    Invoke(who: "P1", skill: "xiaoji"),
                    Has(who: "P1", hand_size: 3),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "a full slot", steps: [
                    Refused(step: Use(who: "P1", skill: "jiejieyin", card: "chitu", on: ["P3"]),
                        because: "already_has"),
                    Use(who: "P1", skill: "jiejieyin", card: "crossbow", on: ["P3"]),
                    Has(who: "P3", equipment: ["dayuan", "halberd"]),
                ]),
            ])"#,
        );
    }
}

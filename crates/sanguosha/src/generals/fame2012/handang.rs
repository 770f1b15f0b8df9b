//! 韩当 Han Dang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let besieged =
        Selection::anyone().bearing(|q, _, seat| Purpose::target(Draws).amount(threats(q, seat).len() as u8));
    vec![
        Skill::new("gongqi")
            .purpose(Purpose::user(Empowered).by(Way::AsChosen))
            .costs_cards()
            .action(Selection::discarding(1..=1, Zones::OWNED), gongqi)
            .once_per_phase(),
        Skill::new("gongqi_effect").modifier(Modifier::Range(Box::new(|_| i16::MAX))),
        Skill::new("jiefan").limited().purpose(Purpose::target(Draws)).price(5).action(besieged, jiefan),
    ]
}

/// 弓骑: discard a card, and your range is unlimited this turn. If it was equipment, you may discard another's card.
fn gongqi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, was_equipment) = (cx.owner(), cx.read(|q| q.is_equipment(picked.cards[0]))?);
    cx.discard(owner, &picked.cards)?;
    cx.add_effect(owner, "gongqi_effect", Until::TurnEnd)?;
    let holder = Selection::other()
        .who(|q, _, seat| q.might_discard(seat, Zones::OWNED))
        .purpose(Purpose::target(LosesCards));
    if was_equipment && let Some(picked) = cx.may_select(owner, holder, None)? {
        cx.discard_from(picked.targets[0], Zones::OWNED)?;
    }
    Ok(())
}

fn threats(q: &Query, to: Seat) -> SeatSet {
    q.those(|seat| q.in_range(seat, to))
}

/// 解烦: once a game, everyone who has a character in range discards a weapon card or lets them draw a card.
fn jiefan(cx: &mut Cx, picked: Draft) -> Flow {
    let relieved = picked.targets[0];
    for seat in cx.in_action_order(|q| threats(q, relieved))? {
        let weapon = Selection::cards(1..=1, Zones::OWNED)
            .such(|q, card| q.category(card).slot() == Some(Slot::Weapon))
            .purpose(Purpose::target(LosesCards).by(Way::Instead).costing_cards());
        if cx.living(seat)?.is_some() && !cx.may_pay(seat, weapon, Some(relieved))? {
            cx.draw(relieved, 1)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn gongqi_lifts_the_range_but_not_the_distance() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "handang", hand: ["jink", "slash", "snatch", "crossbow"]),
                    (),
                    (hand: ["peach"], equipment: ["dilu"]),
                    (),
                ],
            ),
            cases: [
                (title: "a basic card", steps: [
                    Use(who: "P1", skill: "gongqi", card: "jink"),
                    Asked(for: "gongqi", were: []),
                    Refused(step: Use(who: "P1", card: "snatch", on: ["P3"]), because: "out_of_range"),
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Refused(step: Use(who: "P1", skill: "gongqi", card: "snatch"), because: "limit_reached"),
                ]),
                (title: "equipment", steps: [
                    Use(who: "P1", skill: "gongqi", card: "crossbow"),
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P3", equipment: [], hand_size: 1),
                ]),
                (title: "this turn only", steps: [
                    Use(who: "P1", skill: "gongqi", card: "jink"),
                    Pass(who: "P1"),
                    Has(who: "P1", range: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiefan_has_all_who_threaten_discard_a_weapon_or_give_a_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "handang", hand: ["crossbow", "jink"]),
                    (equipment: ["halberd"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "jiefan", on: ["P2"]),
                Until(who: "P1", asked: "jiefan"),
                Refused(step: Pick(who: "P1", card: "jink"), because: "wrong_card"),
            ],
            cases: [
                (title: "one pays", steps: [
                    Pick(who: "P1", card: "crossbow"),
                    Has(who: "P2", hand_size: 1),
                    Asked(for: "jiefan", were: ["P1", "P3"]),
                    Refused(step: Use(who: "P1", skill: "jiefan", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "nobody pays", steps: [
                    Has(who: "P1", hand_size: 2),
                    Pass(who: "P1"),
                    Has(who: "P2", hand_size: 2, equipment: ["halberd"]),
                ]),
            ])"#,
        );
    }
}

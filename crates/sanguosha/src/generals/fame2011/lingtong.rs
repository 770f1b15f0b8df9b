//! 凌统 Ling Tong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let unequipped =
        |q: &Query, moves: &Moves| moves.iter().any(|each| each.from == Zone::Equipment(q.owner));
    let discarded_two =
        |q: &Query, &owner: &Seat| q.discarded().filter(|&(_, from)| from == Zone::Hand(owner)).count() >= 2;
    vec![
        Skill::new("xuanfeng")
            .purpose(Purpose::target(LosesCards))
            .trigger(Trigger::offered(OnMove::After, |cx, _| xuanfeng(cx)).when(unequipped))
            .trigger(
                Trigger::offered(OnPhase::End(Phase::Discard), |cx, _| xuanfeng(cx)).when(discarded_two),
            ),
    ]
}

/// 旋风: after losing equipment, or discarding two in your discard phase, discard up to two of others' cards.
fn xuanfeng(cx: &mut Cx) -> Flow {
    let holder = || Selection::other().who(|q, _, seat| q.might_discard(seat, Zones::OWNED));
    let Some(first) = cx.offer_target(holder(), None)? else { return Ok(()) };
    cx.discard_from(first, Zones::OWNED)?;
    let Some(second) = cx.may_select(cx.owner(), holder().topic(Topic::Again), None)? else { return Ok(()) };
    cx.discard_from(second.targets[0], Zones::OWNED)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xuanfeng_discards_up_to_two_cards_at_any_distance_on_losing_equipment() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lingtong", hand: ["halberd"], equipment: ["crossbow"]),
                    (hand: ["jink"]),
                    (hand: ["jink"], equipment: ["dilu"]),
                    (judgement: ["lightning"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "halberd"),
                Until(who: "P1", asked: "xuanfeng"),
                Refused(step: Pick(who: "P1", on: ["P4"]), because: "has_no_cards"),
                Pick(who: "P1", on: ["P3"]),
                Pick(who: "P1", card: "dilu"),
            ],
            cases: [
                (title: "one", steps: [Has(who: "P3", hand_size: 1, equipment: [])]),
                (title: "the same again", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P3", hand_size: 0),
                    Asked(for: "xuanfeng", were: ["P1", "P1", "P1", "P1"]),
                ]),
                (title: "another", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P2", hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xuanfeng_needs_two_hand_cards_discarded_in_the_discard_phase_itself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lingtong", hp: 1, hand: ["jink", "jink", "jink"],
                        skills: ["xuanfeng", "zhiheng", "qingnang"]),
                    (hp: 3, hand: ["peach"]),
                    (),
                ],
            ),
            cases: [
                (title: "two", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", cards: ["jink", "jink"]),
                    Pick(who: "P1", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Table(discard: ["jink", "jink", "peach"]),
                ]),
                (title: "one, after one earlier", steps: [
                    Use(who: "P1", skill: "qingnang", card: "jink", on: ["P2"]),
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "jink"),
                    Table(turn: "P2"),
                    Asked(for: "xuanfeng", were: []),
                ]),
            ])"#,
        );
    }
}

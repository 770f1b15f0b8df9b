//! 全琮 Quan Cong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let after = |when: OnDamage| Trigger::offered(when, yaoming).once_per(Span::Turn);
    vec![
        Skill::new("yaoming")
            .purpose(Purpose::target(Helped).by(Way::AsChosen))
            .trigger(after(OnDamage::Dealt))
            .trigger(after(OnDamage::Received)),
    ]
}

fn holds_more(q: &Query, seat: Seat) -> bool {
    q.hand(seat).len() > q.hand(q.owner).len()
}

/// 邀名: once a turn, after damage, discard a hand card of somebody who holds more than you, or somebody who holds fewer draws.
fn yaoming(cx: &mut Cx, _: Damage) -> Flow {
    let unequal = Selection::other()
        .among(|q, seat| q.hand(seat).len() != q.hand(q.owner).len())
        .bearing(|q, _, seat| Purpose::target(if holds_more(q, seat) { LosesCards } else { Draws }));
    let Some(seat) = cx.offer_target(unequal, None)? else { return Ok(()) };
    if cx.read(|q| holds_more(q, seat))? { cx.discard_from(seat, Zones::HAND) } else { cx.draw(seat, 1) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yaoming_evens_a_hand_once_a_turn_after_dealing_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "quancong", hand: ["slash", "duel"]),
                    (hand: ["jink", "jink"], equipment: ["dilu", "crossbow"]),
                    (),
                    (hand: ["peach"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P4"]),
                Until(who: "P1", asked: "yaoming"),
                Refused(step: Pick(who: "P1", on: ["P4"]), because: "unsuitable"),
            ],
            cases: [
                (title: "more", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Refused(step: Pick(who: "P1", card: "dilu"), because: "not_held"),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "fewer", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand_size: 1),
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Asked(for: "yaoming", were: ["P1"]),
                ]),
                (title: "declining spends nothing", steps: [
                    Pass(who: "P1"),
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Asked(for: "yaoming", were: ["P1", "P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yaoming_answers_damage_received_in_each_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hand: ["slash"]), (general: "quancong", hand: ["jink"])]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P3"]),
                Pick(who: "P3", skill: "yaoming", on: ["P1"]),
                Has(who: "P1", hand_size: 1),
                Pass(who: "P1"),
                Use(who: "P2", card: "slash", on: ["P3"]),
                Pick(who: "P3", skill: "yaoming", on: ["P2"]),
                Pick(who: "P3", card: "hidden"),
                Has(who: "P2", hand_size: 1),
            ])"#,
        );
    }
}

//! 典韦 Dian Wei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let in_range = Selection::discarding(0..=1, Zones::OWNED)
        .which(|q, _, card| q.category(card) == Category::Equipment(Slot::Weapon))
        .others(1..=1)
        .who(|q, _, seat| Reason::OutOfRange.unless(q.in_range(q.owner, seat)));
    vec![
        Skill::new("qiangxi")
            .purpose(Purpose::target(Hurt).and(Purpose::user(Hurt).by(Way::AsChosen)))
            .costs_cards()
            .action(in_range, qiangxi)
            .once_per_phase(),
    ]
}

/// 强袭: discard a weapon or lose 1 HP, and deal 1 damage to somebody in your range.
fn qiangxi(cx: &mut Cx, picked: Draft) -> Flow {
    if picked.cards.is_empty() {
        cx.lose_hp(cx.owner(), 1)?
    } else {
        cx.discard(cx.owner(), &picked.cards)?
    }
    cx.damage(picked.targets[0], 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qiangxi_pays_one_hp_or_a_weapon_for_damage_that_cannot_be_dodged() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "dianwei", hand: ["crossbow", "dilu"], equipment: ["stone_axe"]),
                    (hand: ["jink"]),
                    (),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "with HP", steps: [
                    Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", hp: 3),
                    Asked(for: "jink", were: []),
                ]),
                (title: "with a weapon from the hand", steps: [
                    Use(who: "P1", skill: "qiangxi", card: "crossbow", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P1", hp: 4, hand: ["dilu"]),
                ]),
                (title: "once a phase", steps: [
                    Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                    Refused(step: Use(who: "P1", skill: "qiangxi", card: "crossbow", on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "qiangxi", card: "dilu", on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "qiangxi", on: ["P1"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiangxi_gets_no_range_from_the_weapon_it_discards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dianwei", equipment: ["stone_axe"]), (), (), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "qiangxi", card: "stone_axe", on: ["P3"]),
                    because: "out_of_range"),
                Use(who: "P1", skill: "qiangxi", card: "stone_axe", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Has(who: "P1", hp: 4, equipment: []),
            ])"#,
        );
    }

    #[test]
    fn qiangxi_with_your_last_hp_resolves_your_dying_first() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dianwei", hp: 1), (), (hand: ["peach"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                Until(who: "P3", asked: "peach", about: "P1"),
                Damage([]),
            ],
            cases: [
                (title: "saved", steps: [
                    Use(who: "P3", card: "peach"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "dead, so there is no source", steps: [
                    Pass(who: "P3"),
                    Has(who: "P1", alive: false),
                    Damage([(to: "P2")]),
                ]),
            ])"#,
        );
    }
}

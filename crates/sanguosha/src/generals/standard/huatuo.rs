//! 华佗 Hua Tuo

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let patient = Selection::discarding(1..=1, Zones::HAND)
        .characters(1..=1)
        .who(|q, _, seat| Reason::NotWounded.unless(q.is_wounded(seat)));
    vec![
        // 急救: outside your turn a red card serves as a Peach.
        Skill::new("jijiu").converts(
            Conversion::of(Zones::OWNED, |_, face| face.is_red(), EffectId::PEACH).when(|q| !q.is_own_turn()),
        ),
        Skill::new("qingnang")
            .purpose(Purpose::target(Healed))
            .costs_cards()
            .action(patient, qingnang)
            .once_per_phase(),
    ]
}

/// 青囊: discard a hand card, and a wounded character recovers 1.
fn qingnang(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.recover(picked.targets[0], 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jijiu_makes_a_peach_of_a_red_card_in_the_turn_of_another() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "huatuo", hp: 1, hand: ["jink ♦2", "duel ♠1"], equipment: ["chitu"]),
                    (hp: 1),
                ],
            ),
            cases: [
                (title: "for another", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P2", skill: "jijiu", cards: ["♦2"]),
                    Has(who: "P3", hp: 1),
                ]),
                (title: "for yourself, from the equipment", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "jijiu", cards: ["chitu"]),
                    Has(who: "P2", hp: 1, equipment: []),
                ]),
                (title: "nothing black", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "peach"),
                    Refused(step: Use(who: "P2", skill: "jijiu", cards: ["♠1"]), because: "wrong_card"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jijiu_never_works_in_your_own_turn() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "huatuo", hp: 1, hand: ["jink", "slash", "duel"]),
                    (hp: 1, hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "in the play phase", steps: [
                    Refused(step: Use(who: "P1", skill: "jijiu", cards: ["jink"]), because: "not_now"),
                ]),
                (title: "for another", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "peach"),
                    Refused(step: Use(who: "P1", skill: "jijiu", cards: ["jink"]), because: "not_now"),
                ]),
                (title: "for yourself", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Until(who: "P1", asked: "peach"),
                    Refused(step: Use(who: "P1", skill: "jijiu", cards: ["jink"]), because: "not_now"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qingnang_heals_a_wounded_character_once_a_phase() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "huatuo", hp: 2, hand: ["slash", "jink"], equipment: ["dilu"]),
                    (),
                    (hp: 1),
                    (),
                ],
            ),
            cases: [
                (title: "at any distance", steps: [
                    Use(who: "P1", skill: "qingnang", cards: ["slash"], on: ["P3"]),
                    Has(who: "P3", hp: 2),
                    Has(who: "P1", hand: ["jink"]),
                    Refused(step: Use(who: "P1", skill: "qingnang", cards: ["jink"], on: ["P3"]),
                        because: "limit_reached"),
                ]),
                (title: "yourself", steps: [
                    Use(who: "P1", skill: "qingnang", cards: ["slash"], on: ["P1"]),
                    Has(who: "P1", hp: 3),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "qingnang", cards: ["slash"], on: ["P2"]),
                        because: "not_wounded"),
                    Refused(step: Use(who: "P1", skill: "qingnang", cards: ["dilu"], on: ["P3"]),
                        because: "wrong_zone"),
                    Refused(step: Use(who: "P1", skill: "qingnang", cards: ["slash", "jink"], on: ["P3"]),
                        because: "too_many"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qingnang_is_not_a_peach() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "huatuo", kingdom: Wu, hand: ["slash"]),
                    (general: "sunquan", role: Lord, hp: 1),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "qingnang", cards: ["slash"], on: ["P2"]),
                Has(who: "P2", hp: 2),
            ])"#,
        );
    }

    #[test]
    fn jijiu_is_forbidden_by_wansha_unless_you_are_the_one_dying() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["duel ♦A"]),
                    (hp: 1),
                    (general: "huatuo", hp: 1, hand: ["jink ♦2"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "another", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Until(who: "P3", asked: "peach", about: "P2"),
                    Refused(step: Use(who: "P3", skill: "jijiu", card: "♦2"), because: "forbidden"),
                    Pass(who: "P3"),
                    Has(who: "P2", alive: false),
                ]),
                (title: "yourself", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Use(who: "P3", skill: "jijiu", card: "♦2"),
                    Has(who: "P3", alive: true, hp: 1),
                ]),
            ])"#,
        );
    }
}

//! 甘宁 Gan Ning

use crate::skill::prelude::*;

/// 奇袭: a black card serves as Dismantle.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("qixi").converts(Conversion::of(
        Zones::OWNED,
        |_, face| face.is_black(),
        EffectId::DISMANTLE,
    ))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qixi_uses_a_black_card_as_dismantle() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "ganning", hand: ["slash ♠7", "jink ♦2"], equipment: ["dilu"]),
                    (hand: ["nullify"]),
                    (equipment: ["chitu"], judgement: ["lightning"]),
                    (),
                ],
            ),
            cases: [
                (title: "from the hand and the equipment, at any distance", steps: [
                    Use(who: "P1", skill: "qixi", cards: ["♠7"], on: ["P3"]),
                    Pick(who: "P1", card: "chitu"),
                    Use(who: "P1", skill: "qixi", cards: ["dilu"], on: ["P3"]),
                    Pick(who: "P1", card: "lightning"),
                    Table(discard: ["slash ♠7", "chitu", "dilu", "lightning"]),
                ]),
                (title: "it can be nullified", steps: [
                    Use(who: "P1", skill: "qixi", cards: ["♠7"], on: ["P3"]),
                    Use(who: "P2", card: "nullify"),
                    Has(who: "P3", equipment: ["chitu"], judgement: ["lightning"]),
                    Has(who: "P1", hand: ["jink"]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "qixi", cards: ["♦2"], on: ["P3"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "qixi", cards: ["♠7"], on: ["P4"]),
                        because: "has_no_cards"),
                    Refused(step: Use(who: "P1", skill: "qixi", cards: ["♠7"], on: ["P1"]),
                        because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qixi_is_a_black_trick_that_weimu_bars() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "ganning", hand: ["slash ♠7"]),
                    (general: "jiaxu", hand: ["jink"]),
                    (hand: ["peach"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "qixi", card: "♠7", on: ["P2"]), because: "forbidden"),
            ])"#,
        );
    }
}

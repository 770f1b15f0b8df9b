//! 关羽 Guan Yu

use crate::skill::prelude::*;

/// 武圣: a red card serves as a Slash.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("wusheng").converts(Conversion::of(
        Zones::OWNED,
        |_, face| face.is_red(),
        EffectId::SLASH,
    ))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wusheng_uses_a_red_card_as_a_slash() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "guanyu", hand: ["peach ♥3", "jink ♦2", "duel ♠1"], equipment: ["chitu"]),
                    (equipment: ["renwang_shield"]),
                    (),
                ],
            ),
            cases: [
                (title: "from the hand, keeping its colour", steps: [
                    Use(who: "P1", skill: "wusheng", cards: ["♥3"], on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Refused(step: Use(who: "P1", skill: "wusheng", cards: ["♦2"], on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "from the equipment", steps: [
                    Use(who: "P1", skill: "wusheng", cards: ["chitu"], on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "nothing black", steps: [
                    Refused(step: Use(who: "P1", skill: "wusheng", cards: ["♠1"], on: ["P2"]),
                        because: "wrong_card"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wusheng_plays_a_red_card_as_a_slash() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["duel", "barbarian_invasion"]), (general: "guanyu", hand: ["jink"]), ()],
            ),
            cases: [
                (title: "in a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", skill: "wusheng", cards: ["jink"]),
                    Damage([(to: "P1", from: "P2")]),
                ]),
                (title: "against an invasion", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Play(who: "P2", skill: "wusheng", cards: ["jink"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wusheng_gets_no_reach_from_the_card_it_spends() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "guanyu", hand: ["jink"], equipment: ["stone_axe", "chitu"]),
                    (),
                    (),
                    (),
                    (),
                    (),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "the weapon", steps: [
                    Refused(step: Use(who: "P1", skill: "wusheng", cards: ["stone_axe"], on: ["P4"]),
                        because: "out_of_range"),
                    Use(who: "P1", skill: "wusheng", cards: ["stone_axe"], on: ["P3"]),
                ]),
                (title: "the horse", steps: [
                    Refused(step: Use(who: "P1", skill: "wusheng", cards: ["chitu"], on: ["P5"]),
                        because: "out_of_range"),
                ]),
                (title: "another card", steps: [
                    Use(who: "P1", skill: "wusheng", cards: ["jink"], on: ["P5"]),
                    Damage([(to: "P5", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wusheng_cannot_make_a_crossbow_its_own_second_slash() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "guanyu", hand: ["slash", "jink"], equipment: ["crossbow ♦1"]), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", skill: "wusheng", cards: ["crossbow"], on: ["P2"]),
                    because: "limit_reached"),
                Use(who: "P1", skill: "wusheng", cards: ["jink"], on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
            ])"#,
        );
    }
}

//! 赵云 Zhao Yun

use crate::skill::prelude::*;

/// 龙胆: Slash and Jink serve as each other.
pub(super) fn skills() -> Vec<Skill> {
    let swap = |from, to| Conversion::of(Zones::HAND, move |q, face| q.effect_of(face) == from, to);
    vec![
        Skill::new("longdan")
            .converts(swap(EffectId::SLASH, EffectId::JINK))
            .converts(swap(EffectId::JINK, EffectId::SLASH)),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn longdan_uses_a_jink_as_a_slash_within_the_limit() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhaoyun", hand: ["jink", "jink", "slash", "peach"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "longdan", cards: ["peach"], on: ["P2"]),
                    because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "longdan", cards: ["slash"], on: ["P2"]),
                    because: "wrong_card"),
                Use(who: "P1", skill: "longdan", cards: ["jink"], on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                Refused(step: Use(who: "P1", skill: "longdan", cards: ["jink"], on: ["P2"]),
                    because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn longdan_swaps_slash_and_jink_in_responses() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "duel", "arrow_barrage"]),
                    (general: "zhaoyun", hand: ["slash", "jink"]),
                    (),
                ],
            ),
            cases: [
                (title: "a Jink used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "longdan", cards: ["slash"]),
                    Has(who: "P2", hp: 4, hand: ["jink"]),
                ]),
                (title: "a Jink played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", skill: "longdan", cards: ["slash"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "a Slash played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", skill: "longdan", cards: ["jink"]),
                    Damage([(to: "P1", from: "P2")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn longdan_makes_a_jink_of_an_elemental_slash() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7"]),
                    (general: "zhaoyun", hand: ["fire_slash", "thunder_slash"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "fire", steps: [Use(who: "P2", skill: "longdan", card: "fire_slash"), Damage([])]),
                (title: "thunder", steps: [
                    Use(who: "P2", skill: "longdan", card: "thunder_slash"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn longdan_makes_a_plain_slash_that_vine_stops() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "zhaoyun", hand: ["jink"]), (equipment: ["vine_armor"]), ()]),
            steps: [
                Use(who: "P1", skill: "longdan", card: "jink", on: ["P2"]),
                Damage([]),
                Asked(for: "jink", were: []),
            ])"#,
        );
    }
}

//! 庞德 Pang De

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let dodged = |q: &Query, aim: &Aim| {
        aim.card.is(EffectId::SLASH) && q.might_discard(aim.target, Zones::OWNED).is_ok()
    };
    vec![
        Skill::new("mengjin")
            .purpose(Purpose::target(Harmed))
            .trigger(Trigger::optional(OnTarget::Offset, mengjin).when(dodged)),
    ]
}

/// 猛进: when your Slash is dodged, discard one of the target's cards.
fn mengjin(cx: &mut Cx, aim: Aim) -> Flow {
    cx.discard_from(aim.target, Zones::OWNED)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn mashu_shortens_your_distance_to_others() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "pangde"), (), (), (), ()]),
            steps: [
                Has(who: "P1", distance: {"P2": 1, "P3": 1}),
                Has(who: "P3", distance: {"P1": 2}),
            ])"#,
        );
    }

    #[test]
    fn mengjin_discards_a_card_of_a_target_who_dodges() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangde", hand: ["slash"]),
                    (hand: ["jink", "peach"], equipment: ["chitu"], judgement: ["lightning"]),
                    (hand: ["jink"]),
                ],
            ),
            cases: [
                (title: "from the hand", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P1", skill: "mengjin"),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P2", hand: []),
                    Damage([]),
                ]),
                (title: "from the equipment", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P1", skill: "mengjin"),
                    Refused(step: Pick(who: "P1", card: "lightning"), because: "not_held"),
                    Pick(who: "P1", card: "chitu"),
                    Has(who: "P2", equipment: []),
                ]),
                (title: "not on a hit", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Asked(for: "mengjin", were: []),
                ]),
                (title: "not with no card left", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Asked(for: "mengjin", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn mengjin_counts_a_virtual_jink() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "pangde", hand: ["slash"]), (equipment: ["eight_trigrams"]), ()],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", skill: "eight_trigrams"),
                Invoke(who: "P1", skill: "mengjin"),
                Pick(who: "P1", card: "eight_trigrams"),
                Has(who: "P2", equipment: []),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn mengjin_does_not_count_an_ineffective_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangde", hand: ["slash ♠7"]),
                    (equipment: ["renwang_shield"]),
                    (general: "liushan", hand: ["jink"]),
                ],
            ),
            cases: [
                (title: "armour", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([]),
                    Asked(for: "mengjin", were: []),
                ]),
                (title: "xiangle", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Damage([]),
                    Asked(for: "mengjin", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn mengjin_comes_before_the_blade_or_the_axe() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangde", hand: ["slash", "slash", "peach", "green_dragon_blade", "stone_axe"]),
                    (hand: ["jink"], equipment: ["chitu"]),
                    (),
                ],
            ),
            cases: [
                (title: "the blade", steps: [
                    Use(who: "P1", card: "green_dragon_blade"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P1", skill: "mengjin"),
                    Pick(who: "P1", card: "chitu"),
                    Use(who: "P1", card: "slash"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "the axe", steps: [
                    Use(who: "P1", card: "stone_axe"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P1", skill: "mengjin"),
                    Pick(who: "P1", card: "chitu"),
                    Pick(who: "P1", cards: ["slash", "peach"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn mengjin_is_offered_for_each_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangde", hand: ["slash"], equipment: ["halberd"]),
                    (hand: ["jink"], equipment: ["chitu"]),
                    (hand: ["jink"], equipment: ["dayuan"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Use(who: "P2", card: "jink"),
                Invoke(who: "P1", skill: "mengjin"),
                Pick(who: "P1", card: "chitu"),
                Use(who: "P3", card: "jink"),
                Invoke(who: "P1", skill: "mengjin"),
                Pick(who: "P1", card: "dayuan"),
                Invoked(skill: "mengjin", times: 2),
            ])"#,
        );
    }
}

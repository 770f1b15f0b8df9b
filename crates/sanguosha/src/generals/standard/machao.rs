//! 马超 Ma Chao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 马术: your distance to others is 1 less.
        Skill::new("mashu").locked().modifier(Modifier::NearerToOthers),
        Skill::new("tieqi").purpose(Purpose::target(Harmed)).trigger(
            Trigger::optional(OnTarget::Targeted, tieqi).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
    ]
}

/// 铁骑: judge for each target of your Slash. On red they cannot dodge it.
fn tieqi(cx: &mut Cx, _: Aim) -> Flow {
    if cx.judge(cx.owner(), Test::colour(Colour::Red))? {
        cx.amend_target(|target| target.responses = 0)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn mashu_shortens_only_your_own_distances_and_never_below_one() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "machao", hand: ["slash"]), (), (), (), (), ()]),
            steps: [
                Has(who: "P1", distance: {"P2": 1, "P3": 1, "P4": 2}),
                Has(who: "P3", distance: {"P1": 2}),
                Refused(step: Use(who: "P1", card: "slash", on: ["P4"]), because: "out_of_range"),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn mashu_adds_to_a_horse() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "machao", equipment: ["chitu"]), (), (), (), (), ()]),
            steps: [Has(who: "P1", distance: {"P2": 1, "P3": 1, "P4": 1})])"#,
        );
    }

    #[test]
    fn tieqi_on_red_leaves_no_chance_to_dodge() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "machao", hand: ["slash"]),
                    (general: "caocao", role: Lord, hand: ["jink"], equipment: ["eight_trigrams"]),
                    (kingdom: Wei, hand: ["jink"]),
                ],
                deck: ["♦"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "invoked", steps: [
                    Invoke(who: "P1", skill: "tieqi"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "declined", steps: [Use(who: "P2", card: "jink"), Damage([])]),
            ])"#,
        );
    }

    #[test]
    fn tieqi_judges_for_each_target_and_fails_on_black() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "machao", hand: ["slash"], equipment: ["halberd"]),
                    (hand: ["jink"]),
                    (hand: ["jink"]),
                ],
                deck: ["♠", "♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Invoke(who: "P1", skill: "tieqi"),
                Invoke(who: "P1", skill: "tieqi"),
                Use(who: "P2", card: "jink"),
                Damage([(to: "P3", from: "P1")]),
                Asked(for: "jink", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn tieqi_does_not_get_past_a_renwang_shield() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "machao", hand: ["slash ♠7"]), (equipment: ["renwang_shield"]), ()],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "tieqi"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn tieqi_follows_a_slash_that_liuli_has_moved() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "machao", hand: ["slash"]),
                    (general: "daqiao", hand: ["peach"]),
                    (hand: ["jink"]),
                ],
                deck: ["♥"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "peach", on: ["P3"]),
                Invoke(who: "P1", skill: "tieqi"),
                Damage([(to: "P3", from: "P1")]),
                Asked(for: "jink", were: []),
                Asked(for: "tieqi", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn tieqi_is_for_your_own_slashes_only() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "machao", hand: ["duel"]), (hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P3"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Asked(for: "tieqi", were: []),
            ])"#,
        );
    }

    #[test]
    fn tieqi_gives_leiji_no_chance() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "machao", hand: ["slash"]), (general: "zhangjiao", hand: ["jink ♦2"]), ()],
                deck: ["♥2"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "tieqi"),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "jink", were: []),
                Asked(for: "leiji", were: []),
            ])"#,
        );
    }

    #[test]
    fn tieqi_does_not_get_past_vine_or_xiangle() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "machao", hand: ["slash"]),
                    (equipment: ["vine_armor"]),
                    (general: "liushan"),
                ],
                deck: ["♥2"],
            ),
            cases: [
                (title: "Vine", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "tieqi"),
                    Damage([]),
                ]),
                (title: "Xiangle", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P1", skill: "tieqi"),
                    Damage([]),
                ]),
            ])"#,
        );
    }
}

//! 陆逊 Lu Xun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 谦逊: you cannot be the target of Snatch or Indulgence.
        Skill::new("qianxun").locked().modifier(Modifier::Untargetable(Box::new(|_, card| {
            card.is(EffectId::SNATCH) || card.is(EffectId::INDULGENCE)
        }))),
        // 连营: draw a card when you lose your last hand card.
        Skill::new("lianying").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).when(|q, moves| {
                moves.iter().any(|each| each.emptied_hand && each.from == Zone::Hand(q.owner))
                    && q.has_begun()
            }),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qianxun_bars_snatch_and_indulgence_and_nothing_else() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "daqiao", hand: ["snatch", "indulgence", "jink ♦2", "dismantle"]),
                    (general: "luxun", equipment: ["chitu"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "snatch", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "indulgence", on: ["P2"]), because: "forbidden"),
                Refused(step: Use(who: "P1", skill: "guose", cards: ["♦2"], on: ["P2"]),
                    because: "forbidden"),
                Use(who: "P1", card: "dismantle", on: ["P2"]),
                Pick(who: "P1", card: "chitu"),
                Has(who: "P2", equipment: []),
            ])"#,
        );
    }

    #[test]
    fn qianxun_does_not_stop_a_skill_taking_cards() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhangliao"), (general: "luxun", hand: ["peach"]), ()], phase: Draw),
            steps: [Pick(who: "P1", on: ["P2"]), Has(who: "P1", hand: ["peach"])])"#,
        );
    }

    #[test]
    fn lianying_draws_when_the_last_hand_card_goes() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "luxun", hand: ["crossbow", "slash"]), (), ()], deck: ["peach"]),
            steps: [
                Use(who: "P1", card: "crossbow"),
                Asked(for: "lianying", were: []),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "lianying"),
                Until(who: "P2", asked: "jink"),
                Has(who: "P1", hand: ["peach"]),
                CannotSee(who: "P2", cards: ["peach"]),
            ])"#,
        );
    }

    #[test]
    fn lianying_draws_one_card_however_many_were_lost() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "luxun", hand: ["jink", "jink"], equipment: ["serpent_spear"]), (), ()],
            ),
            steps: [
                Use(who: "P1", skill: "serpent_spear", cards: ["jink", "jink"], on: ["P2"]),
                Invoke(who: "P1", skill: "lianying"),
                Has(who: "P1", hand_size: 1),
                Asked(for: "lianying", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn lianying_works_in_the_turn_of_another() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash", "dismantle"]),
                    (general: "luxun", hand: ["jink"]),
                    (),
                ],
                deck: ["jink"],
            ),
            cases: [
                (title: "a card taken away", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Invoke(who: "P2", skill: "lianying"),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "in time for a second Jink", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Invoke(who: "P2", skill: "lianying"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lianying_ignores_equipment_lost_with_an_empty_hand() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["dismantle"]), (general: "luxun", equipment: ["chitu"]), ()]),
            steps: [
                Use(who: "P1", card: "dismantle", on: ["P2"]),
                Pick(who: "P1", card: "chitu"),
                Asked(for: "lianying", were: []),
            ])"#,
        );
    }

    #[test]
    fn qianxun_bars_jixi() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "dengai", skills: ["tuntian", "jixi"], piles: {"fields": ["♦2"]}),
                    (general: "luxun", hand: ["slash"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jixi", card: "♦2", on: ["P2"]), because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn qianxun_bars_an_indulgence_moved_by_qiaobian() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "zhanghe", hand: ["♣2"]),
                    (judgement: ["indulgence"]),
                    (general: "luxun"),
                    (),
                ],
                phase: Draw,
            ),
            steps: [
                Pass(who: "P1"),
                Until(who: "P1", asked: "qiaobian"),
                Refused(step: Pick(who: "P1", card: "♣2", on: ["P2", "P3"]), because: "unsuitable"),
                Pick(who: "P1", card: "♣2", on: ["P2", "P4"]),
                Pick(who: "P1", card: "indulgence"),
                Has(who: "P4", judgement: ["indulgence"]),
            ])"#,
        );
    }

    #[test]
    fn qianxun_does_not_bar_supply_shortage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["supply_shortage"]), (general: "luxun"), ()]),
            steps: [
                Use(who: "P1", card: "supply_shortage", on: ["P2"]),
                Has(who: "P2", judgement: ["supply_shortage"]),
            ])"#,
        );
    }
}

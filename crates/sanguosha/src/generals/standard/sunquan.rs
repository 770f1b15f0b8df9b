//! 孙权 Sun Quan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("zhiheng")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .action(Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED), zhiheng)
            .once_per_phase(),
        // 救援: a Peach from another Wu character restores 1 more while you are dying.
        Skill::new("jiuyuan").lord().locked().trigger(
            Trigger::forced(OnRecovery::Before, |cx, _| cx.change_amount(1)).when(|q, recovery| {
                recovery.card == Some(EffectId::PEACH)
                    && q.is_dying(q.owner)
                    && q.others_of(Kingdom::Wu).contains(recovery.source)
            }),
        ),
    ]
}

/// 制衡: discard any cards and draw as many.
pub(in crate::generals) fn zhiheng(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.draw(cx.owner(), picked.cards.len())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhiheng_exchanges_any_of_your_cards_once_a_phase() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "sunquan", hand: ["slash ♠7", "jink"], equipment: ["chitu"],
                     judgement: ["lightning"]),
                    (),
                    (),
                ],
                deck: ["peach", "duel", "snatch"],
            ),
            cases: [
                (title: "one card", steps: [
                    Use(who: "P1", skill: "zhiheng", cards: ["slash"]),
                    Has(who: "P1", hand: ["jink", "peach"]),
                    Sees(who: "P2", cards: ["slash ♠7"]),
                    CannotSee(who: "P2", cards: ["peach"]),
                    Refused(step: Use(who: "P1", skill: "zhiheng", cards: ["jink"]),
                        because: "limit_reached"),
                ]),
                (title: "everything, with no bonus", steps: [
                    Use(who: "P1", skill: "zhiheng", cards: ["slash", "jink", "chitu"]),
                    Has(who: "P1", hand: ["peach", "duel", "snatch"], equipment: []),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "zhiheng"), because: "needs_cards"),
                    Refused(step: Use(who: "P1", skill: "zhiheng", cards: ["lightning"]),
                        because: "not_held"),
                ]),
                (title: "again next turn", steps: [
                    Use(who: "P1", skill: "zhiheng", cards: ["slash"]),
                    Pass(who: "P1"),
                    Pass(who: "P2"),
                    Pass(who: "P3"),
                    Use(who: "P1", skill: "zhiheng", cards: ["jink"]),
                    Invoked(skill: "zhiheng", times: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiuyuan_doubles_a_rescuing_peach_from_another_wu_character() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "peach", "peach_garden"]),
                    (general: "sunquan", role: Lord, hp: 1, hand: ["peach"]),
                    (kingdom: Wu, skills: ["jijiu"], hand: ["peach", "jink"]),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "from Wu", steps: [Use(who: "P3", card: "peach"), Has(who: "P2", hp: 2)]),
                (title: "a converted one", steps: [
                    Use(who: "P3", skill: "jijiu", cards: ["jink"]),
                    Has(who: "P2", hp: 2),
                ]),
                (title: "from another kingdom", steps: [
                    Use(who: "P1", card: "peach"),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "your own", steps: [Use(who: "P2", card: "peach"), Has(who: "P2", hp: 1)]),
            ])"#,
        );
    }

    #[test]
    fn jiuyuan_applies_to_each_peach() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "sunquan", role: Lord, hp: 1, judgement: ["lightning"]),
                    (kingdom: Wu, hand: ["peach", "peach"]),
                    (),
                ],
                phase: Judgement, deck: ["♠5"],
            ),
            steps: [Use(who: "P2", card: "peach"), Use(who: "P2", card: "peach"), Has(who: "P1", hp: 2)])"#,
        );
    }

    #[test]
    fn jiuyuan_does_not_apply_to_peach_garden() {
        check(
            r#"(format: 1,
            position: (
                seats: [(kingdom: Wu, hand: ["peach_garden"]), (general: "sunquan", role: Lord, hp: 1), ()],
            ),
            steps: [Use(who: "P1", card: "peach_garden"), Has(who: "P2", hp: 2)])"#,
        );
    }

    #[test]
    fn jiuyuan_belongs_only_to_a_lord() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (kingdom: Wu, hand: ["slash", "peach"]),
                    (general: "sunquan", role: Rebel, hp: 1),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "peach"),
                Has(who: "P2", hp: 1),
            ])"#,
        );
    }
}

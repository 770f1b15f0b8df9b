//! 黄月英 Huang Yueying

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick = |card: &Played| matches!(card.category, Category::Trick | Category::DelayedTrick);
    vec![
        Skill::new("jizhi")
            .windfall_forecast(|q, it| q.would_use_a_trick(it))
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnUse::Used, jizhi).when(|_, card| card.category == Category::Trick)),
        // 奇才: your tricks reach any distance.
        Skill::new("qicai").locked().modifier(Modifier::any_distance(any_trick)),
    ]
}

/// 集智: draw a card when you use an instant trick.
fn jizhi(cx: &mut Cx, _: Played) -> Flow {
    cx.draw(cx.owner(), 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jizhi_draws_one_card_for_an_instant_trick() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "huangyueying",
                     hand: ["barbarian_invasion", "indulgence", "slash", "crossbow"]),
                    (),
                    (),
                ],
                deck: ["peach ♥3"],
            ),
            cases: [
                (title: "once for all targets, in private", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Invoke(who: "P1", skill: "jizhi"),
                    Has(who: "P1", hand_size: 4),
                    Asked(for: "jizhi", were: ["P1"]),
                    Sees(who: "P1", cards: ["peach ♥3"]),
                    CannotSee(who: "P2", cards: ["peach ♥3"]),
                ]),
                (title: "no other kind of card", steps: [
                    Use(who: "P1", card: "indulgence", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "crossbow"),
                    Asked(for: "jizhi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jizhi_draws_before_anyone_can_nullify() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "huangyueying", hand: ["duel"]), (hand: ["nullify"]), ()],
                deck: ["nullify"],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P1", skill: "jizhi"),
                Until(who: "P2", asked: "nullify"),
                Has(who: "P1", hand: ["nullify"]),
                Pass(who: "P1"),
                Use(who: "P2", card: "nullify"),
                Use(who: "P1", card: "nullify"),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn jizhi_counts_your_nullify_but_not_the_tricks_of_others() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["duel"]), (general: "huangyueying", hand: ["nullify"]), ()],
                deck: ["peach"],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Use(who: "P2", card: "nullify"),
                Invoke(who: "P2", skill: "jizhi"),
                Has(who: "P2", hp: 3, hand: ["peach"]),
                Asked(for: "jizhi", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn jizhi_counts_a_converted_trick() {
        check(
            r#"(format: 1,
            position: (
                seats: [(skills: ["jizhi", "qixi"], hand: ["slash ♠7"]), (hand: ["jink"]), ()],
                deck: ["peach"],
            ),
            steps: [
                Use(who: "P1", skill: "qixi", cards: ["♠7"], on: ["P2"]),
                Invoke(who: "P1", skill: "jizhi"),
                Has(who: "P1", hand: ["peach"]),
            ])"#,
        );
    }

    #[test]
    fn qicai_lets_tricks_and_nothing_else_reach_any_distance() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "huangyueying", hand: ["snatch", "slash", "collateral"]),
                    (equipment: ["crossbow"]),
                    (equipment: ["dilu"]),
                    (),
                ],
            ),
            cases: [
                (title: "Snatch", steps: [
                    Use(who: "P1", card: "snatch", on: ["P3"]),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P3", equipment: []),
                ]),
                (title: "Slash", steps: [
                    Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "out_of_range"),
                ]),
                (title: "the victim of Collateral", steps: [
                    Refused(step: Use(who: "P1", card: "collateral", on: ["P2", "P4"]),
                        because: "out_of_range"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jizhi_counts_an_iron_chain_used_but_not_one_recast() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "huangyueying", hand: ["iron_chain"]), (), ()]),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "iron_chain", on: ["P2", "P3"]),
                    Invoke(who: "P1", skill: "jizhi"),
                    Has(who: "P1", hand_size: 1),
                    Asked(for: "jizhi", were: ["P1"]),
                ]),
                (title: "recast", steps: [
                    Use(who: "P1", card: "iron_chain"),
                    Has(who: "P1", hand_size: 1),
                    Asked(for: "jizhi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qicai_lets_supply_shortage_reach_any_distance() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "huangyueying", hand: ["supply_shortage"]),
                    (),
                    (equipment: ["dilu"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "supply_shortage", on: ["P3"]),
                Has(who: "P3", judgement: ["supply_shortage"]),
            ])"#,
        );
    }
}

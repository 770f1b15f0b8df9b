//! 贾诩 Jia Xu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 完杀: in your turn, only you and the dying may use a Peach.
        Skill::new("wansha")
            .locked()
            .purpose(Purpose::of(Whom::Anyone, Exposed))
            .modifier(Modifier::Forbids(Box::new(|q, user, card| {
                card.is(EffectId::PEACH) && q.is_own_turn() && user != q.owner && !q.is_dying(user)
            })))
            .trigger(Trigger::to_wake(OnDeath::EnteredDying).for_anyone().when(|q, _| q.is_own_turn())),
        Skill::new("luanwu")
            .limited()
            .purpose(Purpose::of(Whom::Others, Hurt).by(Way::UnlessSlash))
            .price(2)
            .action(Selection::nothing(), luanwu),
        // 帷幕: you cannot be the target of a black trick.
        Skill::new("weimu").locked().purpose(Purpose::user(Shielded)).modifier(Modifier::Untargetable(
            Box::new(|_, card| {
                card.colour == Some(Colour::Black)
                    && matches!(card.category, Category::Trick | Category::DelayedTrick)
            }),
        )),
    ]
}

/// 乱武: everybody else in turn uses a Slash on somebody nearest to them, or loses 1 HP.
fn luanwu(cx: &mut Cx, _: Draft) -> Flow {
    for seat in cx.in_action_order(|q| q.others())? {
        let nearest = cx.read(|q| {
            let others = q.living().without(seat).iter();
            let least = others.clone().map(|other| q.distance(seat, other)).min();
            others.filter(|&other| Some(q.distance(seat, other)) == least).collect::<SeatSet>()
        })?;
        if cx.request(seat, Need::using(EffectId::SLASH, Aimed::OneOf(nearest)))?.is_none() {
            cx.lose_hp(seat, 1)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wansha_leaves_peaches_to_you_and_the_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["slash", "peach"]),
                    (hp: 1, hand: ["peach", "wine"]),
                    (hand: ["peach"]),
                    (general: "huatuo", hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
            ],
            cases: [
                (title: "you", steps: [
                    Use(who: "P1", card: "peach"),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "the dying", steps: [
                    Use(who: "P2", card: "peach"),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "their wine", steps: [
                    Use(who: "P2", card: "wine"),
                    Has(who: "P2", hp: 1),
                ]),
                (title: "nobody else", steps: [
                    Until(who: "P3", asked: "peach"),
                    Refused(step: Use(who: "P3", card: "peach"), because: "forbidden"),
                ]),
                (title: "not even by conversion", steps: [
                    Until(who: "P4", asked: "peach"),
                    Refused(step: Use(who: "P4", skill: "jijiu", cards: ["jink"]), because: "forbidden"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wansha_is_only_for_your_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hp: 1), (hand: ["peach"]), (general: "jiaxu")]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P3", card: "peach"),
                Has(who: "P2", hp: 1),
            ])"#,
        );
    }

    #[test]
    fn wansha_does_not_stop_niepan_or_buqu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["arrow_barrage"]),
                    (general: "pangtong", hp: 1),
                    (general: "zhoutai", hp: 1),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "arrow_barrage"),
                Invoke(who: "P2", skill: "niepan"),
                Invoke(who: "P3", skill: "buqu"),
                Has(who: "P2", hp: 3),
                Has(who: "P3", alive: true, hp: 0),
            ])"#,
        );
    }

    #[test]
    fn wansha_ends_when_you_die() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hp: 1, hand: ["arrow_barrage"]),
                    (general: "xiahoudun"),
                    (hp: 1),
                    (hand: ["peach"]),
                    (),
                ],
                deck: ["♠"],
            ),
            steps: [
                Use(who: "P1", card: "arrow_barrage"),
                Invoke(who: "P2", skill: "ganglie"),
                Until(who: "P4", asked: "peach", about: "P3"),
                Use(who: "P4", card: "peach"),
                Has(who: "P1", alive: false),
                Has(who: "P3", hp: 1),
            ])"#,
        );
    }

    #[test]
    fn luanwu_has_everybody_slash_somebody_nearest_or_lose_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu"),
                    (hand: ["slash"], equipment: ["kirin_bow"]),
                    (hand: ["slash"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "luanwu"),
            ],
            cases: [
                (title: "they may refuse, and it is spent", steps: [
                    Damage([]),
                    Asked(for: "slash", were: ["P2", "P3", "P4", "P5"]),
                    Has(who: "P1", hp: 3, spent: ["luanwu"]),
                    Has(who: "P2", hp: 3),
                    Has(who: "P5", hp: 3),
                    Refused(step: Use(who: "P1", skill: "luanwu"), because: "limit_reached"),
                ]),
                (title: "they break ties and may hit you", steps: [
                    Use(who: "P2", card: "slash", on: ["P1"]),
                    Use(who: "P3", card: "slash", on: ["P4"]),
                    Damage([(to: "P1", from: "P2"), (to: "P4", from: "P3")]),
                    Has(who: "P2", hp: 4),
                    Has(who: "P4", hp: 2),
                ]),
                (title: "nobody farther", steps: [
                    Until(who: "P2", asked: "slash"),
                    Refused(step: Use(who: "P2", card: "slash", on: ["P4"]), because: "unsuitable"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luanwu_works_out_distance_as_each_moment_comes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiaxu"), (hand: ["slash"]), (hp: 1), (hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Use(who: "P2", card: "slash", on: ["P3"]),
                Use(who: "P4", card: "slash", on: ["P2"]),
                Damage([(to: "P3", from: "P2"), (to: "P2", from: "P4")]),
                Has(who: "P2", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn luanwu_is_under_wansha() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiaxu"), (hp: 1), (hand: ["peach"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Until(who: "P3", asked: "peach"),
                Refused(step: Use(who: "P3", card: "peach"), because: "forbidden"),
                Pass(who: "P3"),
                Has(who: "P2", alive: false),
            ])"#,
        );
    }

    #[test]
    fn luanwu_needs_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiaxu", equipment: ["dilu"]), (hand: ["slash"]), (equipment: ["jueying"])],
            ),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Until(who: "P2", asked: "slash"),
                Refused(step: Use(who: "P2", card: "slash", on: ["P3"]), because: "out_of_range"),
                Pass(who: "P2"),
                Has(who: "P2", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn luanwu_lets_nobody_farther_stand_in_for_an_illegal_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", equipment: ["dilu"]),
                    (hand: ["slash"], equipment: ["kirin_bow"]),
                    (general: "zhugeliang"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Until(who: "P2", asked: "slash"),
                Refused(step: Use(who: "P2", card: "slash", on: ["P3"]), because: "forbidden"),
                Refused(step: Use(who: "P2", card: "slash", on: ["P4"]), because: "unsuitable"),
                Pass(who: "P2"),
                Has(who: "P2", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn luanwu_carries_on_if_you_die() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiaxu", hp: 1), (hand: ["slash"]), (hand: ["slash"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "luanwu"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Use(who: "P3", card: "slash", on: ["P2"]),
                Has(who: "P1", alive: false),
                Damage([(to: "P1", from: "P2"), (to: "P2", from: "P3")]),
                Has(who: "P4", hp: 3),
                Has(who: "P5", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn weimu_keeps_black_tricks_off_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel ♠A", "duel ♦A", "indulgence ♣6", "indulgence ♥6", "barbarian_invasion", "slash"]),
                    (general: "jiaxu"),
                    (),
                ],
            ),
            cases: [
                (title: "instant or delayed", steps: [
                    Refused(step: Use(who: "P1", card: "duel ♠A", on: ["P2"]), because: "forbidden"),
                    Refused(step: Use(who: "P1", card: "indulgence ♣6", on: ["P2"]), because: "forbidden"),
                ]),
                (title: "an area trick passes over you", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Damage([(to: "P3", from: "P1")]),
                    Asked(for: "slash", were: ["P3"]),
                ]),
                (title: "red tricks and black slashes work", steps: [
                    Use(who: "P1", card: "duel ♦A", on: ["P2"]),
                    Use(who: "P1", card: "indulgence ♥6", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                    Has(who: "P2", judgement: ["indulgence"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn weimu_lets_a_colourless_trick_through() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "diaochan", hand: ["slash ♠7"]), (general: "jiaxu"), ()]),
            steps: [
                Use(who: "P1", skill: "lijian", cards: ["slash"], on: ["P3", "P2"]),
                Damage([(to: "P2", from: "P3")]),
            ])"#,
        );
    }

    #[test]
    fn weimu_makes_black_lightning_pass_you_by() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(judgement: ["lightning ♠A"]), (general: "jiaxu"), ()],
                phase: Judgement,
                deck: ["♥"],
            ),
            steps: [
                Has(who: "P2", judgement: []),
                Has(who: "P3", judgement: ["lightning"]),
            ])"#,
        );
    }

    #[test]
    fn weimu_stops_your_own_black_tricks_too() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiaxu", hand: ["lightning ♠A", "lightning ♥Q", "iron_chain"]), (), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "iron_chain", on: ["P1"]), because: "forbidden"),
                Refused(step: Use(who: "P1", card: "lightning ♠A", on: ["P1"]), because: "forbidden"),
                Use(who: "P1", card: "lightning ♥Q"),
                Has(who: "P1", judgement: ["lightning ♥Q"]),
            ])"#,
        );
    }

    #[test]
    fn weimu_does_not_stop_the_slash_of_a_black_collateral() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"]),
                    (hand: ["slash"], equipment: ["crossbow"]),
                    (general: "jiaxu", equipment: ["kirin_bow"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "collateral", on: ["P3", "P2"]), because: "forbidden"),
                Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
                Use(who: "P2", card: "slash"),
                Damage([(to: "P3", from: "P2")]),
            ])"#,
        );
    }
}

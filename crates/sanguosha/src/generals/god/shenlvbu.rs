//! 神吕布 God Lü Bu

use crate::skill::prelude::*;

const RAGE: &str = "rage";

pub(super) fn skills() -> Vec<Skill> {
    let enraged =
        |when| Trigger::forced(when, |cx, damage: Damage| cx.add_marks(cx.owner(), RAGE, damage.amount));
    let still_armored = Selection::nothing()
        .others(1..=1)
        .who(|q, _, seat| Reason::AlreadyHas.unless(!q.has_skill(seat, "wuqian_effect")));
    vec![
        // 狂暴: start with two Rage, and gain one for each point of damage that you deal or take.
        Skill::new("kuangbao")
            .locked()
            .mark(RAGE)
            .trigger(Trigger::forced(OnTurn::GameStart, |cx, _| cx.add_marks(cx.owner(), RAGE, 2)))
            .trigger(enraged(OnDamage::Dealt))
            .trigger(enraged(OnDamage::Received)),
        Skill::new("wumou")
            .locked()
            .option("wumou_hp", Purpose::user(Draws).and(Purpose::user(Hurt)))
            .option("wumou_rage", Purpose::user(LosesCards))
            .trigger(Trigger::forced(OnUse::Used, wumou).when(|_, card| card.category == Category::Trick)),
        Skill::new("wuqian")
            .purpose(Purpose::target(Exposed))
            .price(3)
            .action(still_armored, wuqian)
            .only_if(|q| q.marks(q.owner, RAGE) >= 2),
        Skill::new("wuqian_effect").modifier(Modifier::Unarmored),
        Skill::new("shenfen")
            .purpose(Purpose::of(Whom::Others, Hurt).by(Way::UnlessSlash))
            .action(Selection::nothing(), shenfen)
            .once_per_phase()
            .only_if(|q| q.marks(q.owner, RAGE) >= 6),
    ]
}

/// 无谋: each instant trick that you use costs a Rage or 1 HP.
fn wumou(cx: &mut Cx, _: Played) -> Flow {
    let has_rage = cx.read(|q| q.marks(q.owner, RAGE) > 0)?;
    match cx.choose_option(&["wumou_hp", "wumou_rage"][..1 + usize::from(has_rage)], None)? {
        Some("wumou_rage") => cx.add_marks(cx.owner(), RAGE, -1),
        _ => cx.lose_hp(cx.owner(), 1),
    }
}

/// 无前: spend two Rage. This turn you have 无双, and another character's armour does nothing.
fn wuqian(cx: &mut Cx, picked: Draft) -> Flow {
    cx.add_marks(cx.owner(), RAGE, -2)?;
    cx.add_effect(cx.owner(), "wushuang", Until::TurnEnd)?;
    cx.add_effect(picked.targets[0], "wuqian_effect", Until::TurnEnd)
}

/// 神愤: spend six Rage. Everybody else takes 1 damage; then each discards their equipment; then each
/// discards four hand cards. You turn over.
fn shenfen(cx: &mut Cx, _: Draft) -> Flow {
    cx.add_marks(cx.owner(), RAGE, -6)?;
    let others = cx.in_action_order(|q| q.others())?;
    others.iter().try_for_each(|&seat| cx.damage(seat, 1))?;
    others.iter().try_for_each(|&seat| cx.must_discard(seat, Slot::ALL.len(), Zones::EQUIPMENT))?;
    others.iter().try_for_each(|&seat| cx.must_discard(seat, 4, Zones::HAND))?;
    cx.toggle(cx.owner(), Flag::FaceDown)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn kuangbao_starts_the_game_with_two_rage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(role: Lord), (general: "shenlvbu")], opening: true),
            steps: [
                Pick(who: "P2", kingdom: Qun),
                Has(who: "P2", marks: {"rage": 2}),
                Has(who: "P1", marks: {"rage": 0}),
            ])"#,
        );
    }

    #[test]
    fn kuangbao_gains_a_rage_for_each_point_dealt_or_taken_with_no_cap() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 20}, hand: ["wine ♠3", "slash ♠7"]),
                    (hand: ["wine ♠9", "slash ♠8"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", marks: {"rage": 22}),
                Pass(who: "P1"),
                Use(who: "P2", card: "wine ♠9"),
                Use(who: "P2", card: "slash ♠8", on: ["P1"]),
                Has(who: "P1", marks: {"rage": 24}),
            ])"#,
        );
    }

    #[test]
    fn kuangbao_counts_chained_damage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", chained: true, hand: ["fire_slash"]),
                    (chained: true),
                    (chained: true),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P1", from: "P1", nature: Fire),
                    (to: "P3", from: "P1", nature: Fire)]),
                Has(who: "P1", marks: {"rage": 4}),
            ])"#,
        );
    }

    #[test]
    fn kuangbao_ignores_lost_hp() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenlvbu", skills: ["kuangbao", "kurou"]), (), ()]),
            steps: [Use(who: "P1", skill: "kurou"), Has(who: "P1", hp: 4, marks: {"rage": 0})])"#,
        );
    }

    #[test]
    fn wumou_costs_a_rage_or_one_hp_for_an_instant_trick() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 1}, hand: ["ex_nihilo"]),
                    (hand: ["nullify"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "ex_nihilo")],
            cases: [
                (title: "a Rage", steps: [
                    Refused(step: Pass(who: "P1"), because: "must_answer"),
                    Pick(who: "P1", option: "wumou_rage"),
                    Has(who: "P1", hp: 5, marks: {"rage": 0}, hand_size: 2),
                ]),
                (title: "HP", steps: [
                    Pick(who: "P1", option: "wumou_hp"),
                    Has(who: "P1", hp: 4, marks: {"rage": 1}, hand_size: 2),
                    Damage([]),
                ]),
                (title: "even if it is nullified", steps: [
                    Pick(who: "P1", option: "wumou_rage"),
                    Use(who: "P2", card: "nullify"),
                    Has(who: "P1", marks: {"rage": 0}, hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wumou_takes_hp_when_there_is_no_rage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenlvbu", hand: ["ex_nihilo"]), (), ()]),
            steps: [Use(who: "P1", card: "ex_nihilo"), Has(who: "P1", hp: 4, hand_size: 2)])"#,
        );
    }

    #[test]
    fn wumou_counts_nullify() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["ex_nihilo"]),
                    (general: "shenlvbu", marks: {"rage": 1}, hand: ["nullify"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "ex_nihilo"),
                Use(who: "P2", card: "nullify"),
                Pick(who: "P2", option: "wumou_rage"),
                Has(who: "P2", marks: {"rage": 0}),
                Has(who: "P1", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn wumou_ignores_delayed_tricks_and_recasting() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 1}, hand: ["indulgence", "iron_chain"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "indulgence", on: ["P2"]),
                Use(who: "P1", card: "iron_chain"),
                Has(who: "P1", hp: 5, marks: {"rage": 1}, hand_size: 1),
                Asked(for: "wumou", were: []),
            ])"#,
        );
    }

    #[test]
    fn wuqian_gives_wushuang_and_strips_armour_until_the_turn_ends() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 3}, hand: ["slash ♠7"]),
                    (equipment: ["renwang_shield"], hand: ["jink ♦2"]),
                    (hand: ["slash ♠8"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "wuqian", on: ["P1"]), because: "not_yourself"),
                Use(who: "P1", skill: "wuqian", on: ["P2"]),
                Has(who: "P1", marks: {"rage": 1}),
                Refused(step: Use(who: "P1", skill: "wuqian", on: ["P3"]), because: "not_now"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Damage([(to: "P2", from: "P1")]),
                Pass(who: "P1"),
                Has(who: "P1", effects: []),
                Pass(who: "P2"),
                Use(who: "P3", card: "slash ♠8", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn wuqian_wushuang_applies_against_everybody() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 2}, hand: ["slash ♠7"]),
                    (),
                    (hand: ["jink ♦2"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "wuqian", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Use(who: "P3", card: "jink"),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn wuqian_strips_armour_against_every_source() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 3}, hand: ["collateral"]),
                    (equipment: ["renwang_shield"]),
                    (hand: ["slash ♠7"], equipment: ["crossbow"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "wuqian", on: ["P2"]),
                Use(who: "P1", card: "collateral", on: ["P3", "P2"]),
                Pick(who: "P1", option: "wumou_rage"),
                Use(who: "P3", card: "slash"),
                Damage([(to: "P2", from: "P3")]),
            ])"#,
        );
    }

    #[test]
    fn wuqian_strips_bazhen_and_armour_equipped_later() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", skills: ["kuangbao", "wuqian", "zhijian"], marks: {"rage": 2},
                        hand: ["slash ♠7", "renwang_shield"]),
                    (general: "wolong"),
                    (),
                ],
            ),
            steps: [Use(who: "P1", skill: "wuqian", on: ["P2"])],
            cases: [
                (title: "Bazhen", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", skill: "bazhen"), because: "not_now"),
                ]),
                (title: "later armour", steps: [
                    Use(who: "P1", skill: "zhijian", card: "renwang_shield", on: ["P2"]),
                    Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wuqian_may_be_repeated_on_others() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 4}, hand: ["slash ♠7", "slash ♠8"],
                        equipment: ["crossbow"]),
                    (equipment: ["renwang_shield"]),
                    (equipment: ["vine_armor"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "wuqian", on: ["P2"]),
                Use(who: "P1", skill: "wuqian", on: ["P3"]),
                Has(who: "P1", marks: {"rage": 0}),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn shenfen_damages_and_strips_everybody_else_once_a_phase() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 12}, hand: ["♠7"], equipment: ["dilu"]),
                    (hand: ["♣2", "♣3", "♣4", "♣5", "♣6"], equipment: ["chitu", "crossbow"],
                        judgement: ["indulgence"]),
                    (hand: ["♦2"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "shenfen"),
                Pick(who: "P2", cards: ["♣2", "♣3", "♣4", "♣5"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                Has(who: "P2", hand: ["♣6"], equipment: [], judgement: ["indulgence"]),
                Has(who: "P3", hand: []),
                Has(who: "P1", marks: {"rage": 8}, face_down: true, hand: ["♠7"], equipment: ["dilu"]),
                Refused(step: Use(who: "P1", skill: "shenfen"), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn shenfen_needs_six_rage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenlvbu", marks: {"rage": 5}), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "shenfen"), because: "not_now")])"#,
        );
    }

    #[test]
    fn shenfen_finishes_each_round_before_the_next() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 6}),
                    (general: "sunshangxiang", equipment: ["chitu"]),
                    (general: "guojia"),
                ],
                deck: ["♣2", "♣3", "♣4", "♣5"],
            ),
            steps: [
                Use(who: "P1", skill: "shenfen"),
                Invoke(who: "P3", skill: "yiji"),
                Has(who: "P2", equipment: ["chitu"]),
                Share(who: "P3", cards: [("♣2", "P2"), ("♣3", "P3")]),
                Invoke(who: "P2", skill: "xiaoji"),
                Has(who: "P2", hand: [], equipment: []),
                Has(who: "P3", hand: []),
                Table(discard: ["chitu", "♣2", "♣3", "♣4", "♣5"]),
            ])"#,
        );
    }

    #[test]
    fn shenfen_strips_those_whose_damage_was_prevented() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvbu", marks: {"rage": 6}),
                    (effects: [("fog", TurnOf("P3"))], hand: ["♣2"], equipment: ["chitu"]),
                    (general: "shenzhugeliang"),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "shenfen"),
                Damage([(to: "P3", from: "P1")]),
                Has(who: "P2", hand: [], equipment: []),
                Has(who: "P1", marks: {"rage": 1}),
            ])"#,
        );
    }
}

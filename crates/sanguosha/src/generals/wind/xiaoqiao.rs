//! 小乔 Xiao Qiao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("tianxiang")
            .purpose(Purpose::target(Hurt).by(Way::Instead))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Receiving, tianxiang)),
        Skill::new("tianxiang_effect")
            .unlisted()
            .trigger(Trigger::quiet(OnDamage::Done, make_amends).when(|_, damage| damage.transferred)),
        // 红颜: your spades are hearts.
        Skill::new("hongyan")
            .locked()
            .purpose(Purpose::user(Helped))
            .modifier(Modifier::Face(Box::new(|_, _, face| {
                if face.suit == Suit::Spade { Face { suit: Suit::Heart, ..face } } else { face }
            })))
            .trigger(
                Trigger::to_wake(OnJudgement::BeforeResult)
                    .when(|_, judgement| judgement.face.suit == Suit::Spade),
            ),
    ]
}

/// 天香: discard a heart from your hand, and another character takes the damage in your place.
fn tianxiang(cx: &mut Cx, damage: Damage) -> Flow {
    let heart =
        Selection::discarding(1..=1, Zones::HAND).which(|q, _, card| q.face(card).suit == Suit::Heart);
    let Some(picked) = cx.offer(heart.others(1..=1), None)? else { return Ok(()) };
    cx.prevent()?;
    cx.discard(cx.owner(), &picked.cards)?;
    cx.add_effect(picked.targets[0], "tianxiang_effect", Until::TurnEnd)?;
    cx.deal(Damage { victim: picked.targets[0], direct: false, transferred: true, ..damage })
}

/// They then draw as many cards as they have lost HP.
fn make_amends(cx: &mut Cx, _: Damage) -> Flow {
    cx.wear_off()?;
    let lost = cx.read(|q| q.lost_hp(q.owner))?;
    cx.draw(cx.owner(), lost)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tianxiang_moves_the_damage_to_another_who_then_draws_their_lost_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "xiaoqiao", hand: ["peach ♥3", "slash ♠8", "jink ♦2"], equipment: ["chitu"]),
                    (),
                    (),
                    (hp: 3),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "tianxiang"),
            ],
            cases: [
                (title: "at any distance", steps: [
                    Pick(who: "P2", card: "♥3", on: ["P5"]),
                    Damage([(to: "P5", from: "P1")]),
                    Has(who: "P2", hp: 3, hand_size: 2),
                    Has(who: "P5", hp: 2, hand_size: 2),
                ]),
                (title: "a spade pays", steps: [
                    Pick(who: "P2", card: "♠8", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P3", hand_size: 1),
                ]),
                (title: "to the source", steps: [
                    Pick(who: "P2", card: "♥3", on: ["P1"]),
                    Damage([(to: "P1", from: "P1")]),
                    Has(who: "P1", hand_size: 1),
                ]),
                (title: "limits", steps: [
                    Refused(step: Pick(who: "P2", card: "♦2", on: ["P3"]), because: "wrong_card"),
                    Refused(step: Pick(who: "P2", card: "chitu", on: ["P3"]), because: "wrong_zone"),
                    Refused(step: Pick(who: "P2", card: "♥3", on: ["P2"]), because: "not_yourself"),
                ]),
                (title: "declined", steps: [
                    Pass(who: "P2"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_keeps_the_amount_nature_source_and_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "thunder_slash ♠4"]),
                    (general: "xiaoqiao", hand: ["♥"]),
                    (general: "caocao"),
                ],
                deck: ["jink", "jink"],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "thunder_slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Invoke(who: "P3", skill: "jianxiong"),
                Damage([(to: "P3", from: "P1", amount: 2, nature: Thunder)]),
                Has(who: "P3", hand: ["thunder_slash ♠4", "jink", "jink"]),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_does_not_apply_the_modifiers_of_the_source_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"], equipment: ["guding_blade"], effects: [("luoyi_effect", TurnEnd)]),
                    (general: "xiaoqiao", hand: ["♥"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Damage([(to: "P3", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_applies_the_modifiers_of_the_new_victim() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "fire_slash"]),
                    (general: "xiaoqiao", hand: ["♥"]),
                    (equipment: ["vine_armor"]),
                    (equipment: ["silver_lion"]),
                    (effects: [("gale", TurnEnd)]),
                    (hp: 2, effects: [("fog", TurnEnd)]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
            ],
            cases: [
                (title: "Vine", steps: [
                    Pick(who: "P2", card: "♥", on: ["P3"]),
                    Damage([(to: "P3", from: "P1", amount: 3, nature: Fire)]),
                    Has(who: "P3", hand_size: 3),
                ]),
                (title: "Silver Lion", steps: [
                    Pick(who: "P2", card: "♥", on: ["P4"]),
                    Damage([(to: "P4", from: "P1", nature: Fire)]),
                    Has(who: "P4", hand_size: 1),
                ]),
                (title: "kuangfeng", steps: [
                    Pick(who: "P2", card: "♥", on: ["P5"]),
                    Damage([(to: "P5", from: "P1", amount: 3, nature: Fire)]),
                ]),
                (title: "dawu prevents it, and they still draw", steps: [
                    Pick(who: "P2", card: "♥", on: ["P6"]),
                    Damage([]),
                    Has(who: "P6", hp: 2, hand_size: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_comes_before_your_own_armour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "fire_slash"]),
                    (general: "xiaoqiao", hand: ["♥"], equipment: ["vine_armor"]),
                    (),
                    (skills: ["tianxiang"], hand: ["♥"], equipment: ["silver_lion"]),
                ],
            ),
            cases: [
                (title: "Vine", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Pick(who: "P2", card: "♥", on: ["P3"]),
                    Damage([(to: "P3", from: "P1", nature: Fire)]),
                ]),
                (title: "Silver Lion", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "fire_slash", on: ["P4"]),
                    Pick(who: "P4", card: "♥", on: ["P3"]),
                    Damage([(to: "P3", from: "P1", amount: 2, nature: Fire)]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_leaves_you_chained_and_starts_no_chain() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["fire_slash"]),
                    (general: "xiaoqiao", hand: ["♥"], chained: true),
                    (),
                    (chained: true),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Damage([(to: "P3", from: "P1", nature: Fire)]),
                Has(who: "P2", chained: true),
                Has(who: "P4", chained: true),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_leaves_the_kill_to_the_original_source() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "xiaoqiao", hand: ["♥"]), (hp: 1, role: Rebel), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Has(who: "P3", alive: false, hand_size: 0),
                Has(who: "P1", hand_size: 3),
                Has(who: "P2", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_gives_its_cards_only_once() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "duel"]), (general: "xiaoqiao", hand: ["♥"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Use(who: "P1", card: "duel", on: ["P3"]),
                Has(who: "P3", hp: 2, hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn tianxiang_may_be_used_again_by_the_new_victim_who_still_draws() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "xiaoqiao", hand: ["♥"]),
                    (hp: 3, skills: ["tianxiang"], hand: ["♥"]),
                    (hp: 3),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "♥", on: ["P3"]),
                Pick(who: "P3", card: "♥", on: ["P4"]),
                Damage([(to: "P4", from: "P1")]),
                Has(who: "P4", hand_size: 2),
                Has(who: "P3", hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn hongyan_makes_a_spade_slash_red() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiaoqiao", hand: ["slash ♠7", "slash ♣2"]),
                    (equipment: ["renwang_shield"]),
                    (),
                ],
            ),
            cases: [
                (title: "a spade", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "not a club", steps: [
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hongyan_covers_cards_shown_discarded_and_equipped() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (skills: ["hongyan", "wusheng"], hand: ["fire_attack ♦12", "slash ♠7", "jink ♥2"],
                     equipment: ["dayuan"]),
                    (hand: ["peach ♥3"]),
                    (general: "xiaoqiao", hand: ["slash ♠8"]),
                ],
            ),
            cases: [
                (title: "discarded", steps: [
                    Use(who: "P1", card: "fire_attack", on: ["P2"]),
                    Pick(who: "P2", card: "peach"),
                    Pick(who: "P1", card: "slash"),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                ]),
                (title: "shown", steps: [
                    Use(who: "P1", card: "fire_attack", on: ["P3"]),
                    Pick(who: "P3", card: "slash"),
                    Pick(who: "P1", card: "jink"),
                    Damage([(to: "P3", from: "P1", nature: Fire)]),
                ]),
                (title: "equipped", steps: [
                    Use(who: "P1", skill: "wusheng", card: "dayuan", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hongyan_keeps_lightning_off() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiaoqiao", judgement: ["lightning"]),
                    (general: "simayi", hand: ["slash ♠8"]),
                    (),
                ],
                phase: Judgement,
                deck: ["♠5"],
            ),
            cases: [
                (title: "her own card", steps: [
                    Damage([]),
                    Has(who: "P2", judgement: ["lightning"]),
                ]),
                (title: "a replaced card", steps: [
                    Play(who: "P2", card: "♠8"),
                    Damage([]),
                    Has(who: "P2", judgement: ["lightning"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hongyan_keeps_leiji_off() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiaoqiao", hand: ["slash"]),
                    (general: "zhangjiao", hand: ["jink", "slash ♠8"]),
                    (),
                ],
                deck: ["♠5"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P2", on: ["P1"]),
            ],
            cases: [
                (title: "her own card", steps: [
                    Damage([]),
                ]),
                (title: "a replaced card", steps: [
                    Play(who: "P2", card: "♠8"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn hongyan_ends_when_somebody_else_holds_the_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["snatch"]),
                    (general: "xiaoqiao", hand: ["slash ♠7"]),
                    (equipment: ["renwang_shield"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "snatch", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P1", hand: ["slash ♠7"]),
                Use(who: "P1", card: "slash", on: ["P3"]),
                Damage([]),
            ])"#,
        );
    }
}

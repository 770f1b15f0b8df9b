//! 伏皇后 Empress Fu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers =
        |q: &Query, &seat: &Seat| seat != q.owner && q.is_wounded(q.owner) && q.may_pindian(seat).is_ok();
    vec![
        Skill::new("zhuikong")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .trigger(Trigger::optional(OnTurn::Start, zhuikong).for_anyone().when(anothers)),
        Skill::new("zhuikong_won")
            .modifier(Modifier::Restrains(Box::new(|q, user, target, _| user == q.owner && target != user))),
        Skill::new("zhuikong_lost").modifier(Modifier::next_to_named("zhuikong_lost")),
        Skill::new("qiuyuan").purpose(Purpose::target(Hurt).by(Way::UnlessJink)).trigger(
            Trigger::offered(OnTarget::BecomingTarget, qiuyuan).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
    ]
}

/// 惴恐: while wounded, pindian with another as their turn starts. If you win, their cards can target only themself
/// this turn. If not, you are at distance 1 from them.
fn zhuikong(cx: &mut Cx, seat: Seat) -> Flow {
    if cx.pindian(seat)? {
        cx.add_effect(seat, "zhuikong_won", Until::TurnEnd)
    } else {
        cx.add_effect_naming(seat, "zhuikong_lost", cx.owner(), Until::TurnEnd)
    }
}

/// 求援: as a Slash is aimed at you, somebody else gives you a Jink or becomes its target too.
fn qiuyuan(cx: &mut Cx, aim: Aim) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other().who(|q, _, seat| q.may_add(seat)), aim.user)? else {
        return Ok(());
    };
    let jink = Selection::cards(1..=1, Zones::HAND)
        .such(|q, card| q.is(card, EffectId::JINK))
        .topic(Topic::Give)
        .purpose(Purpose::of(Whom::Asker, Helped).costing_cards());
    match cx.may_select(seat, jink, Some(cx.owner()))? {
        Some(picked) => cx.give_shown(seat, cx.owner(), &picked.cards),
        None => cx.add_target(seat),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhuikong_won_keeps_their_cards_to_themself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["♠2", "slash ♣2", "harvest", "ex_nihilo", "nullify ♣Q"]),
                    (general: "fuhuanghou", hp: 2, hand: ["♠K"]),
                    (),
                ],
                phase: None, deck: ["♦3", "♦4", "♦5", "♦6"],
            ),
            steps: [
                Invoke(who: "P2", skill: "zhuikong"),
                Pick(who: "P2", card: "♠K"),
                Pick(who: "P1", card: "♠2"),
            ],
            cases: [
                (title: "no Slash", steps: [
                    Refused(step: Use(who: "P1", card: "♣2", on: ["P3"]), because: "forbidden"),
                ]),
                (title: "Harvest", steps: [
                    Use(who: "P1", card: "harvest"),
                    Pick(who: "P1", card: "♦5"),
                    Has(who: "P1", hand_size: 6),
                    Has(who: "P2", hand_size: 0),
                    Has(who: "P3", hand_size: 0),
                ]),
                (title: "Nullify", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Use(who: "P1", card: "nullify"),
                    Has(who: "P1", hand_size: 4),
                ]),
                (title: "this turn only", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", cards: ["♦3", "♦4"]),
                    Has(who: "P1", effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhuikong_not_won_puts_her_at_distance_1() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["♠K", "slash ♣2"]),
                    (),
                    (general: "fuhuanghou", hp: 2, hand: ["♦K"], equipment: ["dilu"]),
                    (),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Invoke(who: "P3", skill: "zhuikong"),
                Pick(who: "P3", card: "♦K"),
                Pick(who: "P1", card: "♠K"),
                Has(who: "P1", distance: {"P3": 1, "P4": 2}),
                Has(who: "P3", distance: {"P1": 2}),
                Pass(who: "P1"),
                Has(who: "P1", distance: {"P3": 3}),
            ])"#,
        );
    }

    #[test]
    fn zhuikong_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["♠2"]), (general: "fuhuanghou", hand: ["♠K"]), ()], phase: None),
            steps: [Asked(for: "zhuikong", were: [])])"#,
        );
    }

    #[test]
    fn qiuyuan_gets_a_jink_or_another_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"]),
                    (general: "fuhuanghou"),
                    (hand: ["jink ♦2"]),
                    (general: "zhugeliang"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "qiuyuan"),
                Refused(step: Pick(who: "P2", on: ["P1"]), because: "not_yourself"),
                Refused(step: Pick(who: "P2", on: ["P4"]), because: "forbidden"),
                Pick(who: "P2", on: ["P3"]),
            ],
            cases: [
                (title: "a Jink", steps: [
                    Pick(who: "P3", card: "jink"),
                    Sees(who: "P5", cards: ["♦2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P2", hand: ["jink"]),
                ]),
                (title: "which she may use", steps: [
                    Pick(who: "P3", card: "jink"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
                (title: "refused", steps: [
                    Pass(who: "P3"),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qiuyuan_and_liuli_hand_a_slash_back_and_forth() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "fuhuanghou"), (general: "daqiao", hand: ["♠2"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", skill: "qiuyuan", on: ["P3"]),
                Pick(who: "P3", skill: "liuli", card: "♠2", on: ["P2"]),
                Pick(who: "P2", skill: "qiuyuan", on: ["P4"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1"), (to: "P4", from: "P1")]),
            ])"#,
        );
    }
}

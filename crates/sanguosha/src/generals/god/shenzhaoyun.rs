//! 神赵云 God Zhao Yun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let dragon = |suit, makes| {
        Conversion::of(Zones::OWNED, move |_, face| face.suit == suit, makes)
            .taking(|q| q.hp(q.owner).max(1) as usize)
    };
    vec![
        Skill::new("juejing")
            .locked()
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::forced(OnPhase::DrawCount, juejing).when(|q, _| q.is_wounded(q.owner)))
            .modifier(Modifier::HandLimit(Box::new(|_| 2))),
        // 龙魂: as many cards of one suit as your HP, at least one, serve as the card of that suit.
        Skill::new("longhun")
            .converts(dragon(Suit::Heart, EffectId::PEACH))
            .converts(dragon(Suit::Diamond, EffectId::SLASH).with_nature(Nature::Fire))
            .converts(dragon(Suit::Club, EffectId::JINK))
            .converts(dragon(Suit::Spade, EffectId::NULLIFY)),
    ]
}

/// 绝境: draw as many more as you have lost HP. Your hand limit is 2 higher.
fn juejing(cx: &mut Cx, owner: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(owner))?;
    cx.change_amount(lost as i16)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn juejing_draws_for_lost_hp_and_raises_the_hand_limit() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhaoyun", hp: 1), (), ()], phase: Draw),
            steps: [
                Has(who: "P1", hand_size: 3, hand_limit: 3),
                Pass(who: "P1"),
                Table(turn: "P2"),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn juejing_draws_nothing_more_when_unwounded() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhaoyun"), (), ()], phase: Draw),
            steps: [Has(who: "P1", hand_size: 2, hand_limit: 4)])"#,
        );
    }

    #[test]
    fn longhun_makes_a_different_card_of_each_suit() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhaoyun", hp: 1, hand: ["slash ♥10", "jink ♦2", "slash ♣3", "slash ♠7"],
                        equipment: ["zixing"]),
                    (hand: ["slash ♠8", "duel ♠A", "arrow_barrage"]),
                    (),
                ],
            ),
            cases: [
                (title: "a Peach", steps: [
                    Use(who: "P1", skill: "longhun", card: "♥10"),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "a Fire Slash", steps: [
                    Use(who: "P1", skill: "longhun", card: "♦2", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                ]),
                (title: "from the equipment", steps: [
                    Use(who: "P1", skill: "longhun", card: "zixing", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire)]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "a Jink used", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "♥10"),
                    Use(who: "P2", card: "slash ♠8", on: ["P1"]),
                    Use(who: "P1", skill: "longhun", card: "♣3"),
                    Damage([]),
                ]),
                (title: "a Jink played", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "♥10"),
                    Use(who: "P2", card: "arrow_barrage"),
                    Play(who: "P1", skill: "longhun", card: "♣3"),
                    Damage([(to: "P3", from: "P2")]),
                ]),
                (title: "a Slash played", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "♥10"),
                    Use(who: "P2", card: "duel ♠A", on: ["P1"]),
                    Play(who: "P1", skill: "longhun", card: "♦2"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "a Nullify", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "♥10"),
                    Use(who: "P2", card: "duel ♠A", on: ["P1"]),
                    Use(who: "P1", skill: "longhun", card: "♠7"),
                    Damage([]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn longhun_takes_exactly_as_many_cards_of_one_suit_as_your_hp() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhaoyun", hand: ["♦2", "♦3", "♦4", "♥2"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "longhun", card: "♦2", on: ["P2"]),
                    because: "not_offered"),
                Refused(step: Use(who: "P1", skill: "longhun", cards: ["♦2", "♦3", "♦4"], on: ["P2"]),
                    because: "not_offered"),
                Refused(step: Use(who: "P1", skill: "longhun", cards: ["♦2", "♥2"], on: ["P2"]),
                    because: "wrong_card"),
                Use(who: "P1", skill: "longhun", cards: ["♦2", "♦3"], on: ["P2"]),
                Damage([(to: "P2", from: "P1", nature: Fire)]),
            ])"#,
        );
    }

    #[test]
    fn longhun_reads_your_hp_anew_each_time() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhaoyun", hp: 1, max_hp: 4, hand: ["slash ♥10", "jink ♥2", "slash ♥J"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "longhun", card: "♥10"),
                Refused(step: Use(who: "P1", skill: "longhun", card: "♥2"), because: "needs_cards"),
                Use(who: "P1", skill: "longhun", cards: ["♥2", "♥J"]),
                Has(who: "P1", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn longhun_takes_one_card_while_you_are_dying() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash ♠7"]),
                    (general: "shenzhaoyun", hp: 1, hand: ["slash ♥10", "jink ♥2"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "peach", about: "P2"),
                Has(who: "P2", hp: -1),
                Use(who: "P2", skill: "longhun", card: "♥10"),
                Use(who: "P2", skill: "longhun", card: "♥2"),
                Has(who: "P2", alive: true, hp: 1),
            ])"#,
        );
    }

    #[test]
    fn longhun_leaves_real_cards_working() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash ♠7"]), (general: "shenzhaoyun", hand: ["jink ♦2"]), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Use(who: "P2", card: "jink"), Damage([])])"#,
        );
    }
}

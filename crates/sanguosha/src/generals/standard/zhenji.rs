//! 甄姬 Zhen Ji

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 倾国: a black hand card serves as a Jink.
        Skill::new("qingguo").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.is_black(),
            EffectId::JINK,
        )),
        Skill::new("luoshen")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), luoshen)),
    ]
}

/// 洛神: judge, and for as long as the card is black, keep it and judge again if you wish.
pub(in crate::generals) fn luoshen(cx: &mut Cx, owner: Seat) -> Flow {
    if cx.judge_and_keep(owner, Test::colour(Colour::Black))? { Err(Halt::Again) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qingguo_makes_a_jink_of_a_black_hand_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["slash", "arrow_barrage"]),
                    (general: "zhenji", hand: ["duel ♠1", "snatch ♦3", "dismantle ♣3"],
                     equipment: ["dayuan"]),
                    (),
                ],
            ),
            cases: [
                (title: "used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", skill: "qingguo", cards: ["♠"]),
                    Has(who: "P2", hp: 3, hand_size: 2),
                ]),
                (title: "played", steps: [
                    Use(who: "P1", card: "arrow_barrage"),
                    Play(who: "P2", skill: "qingguo", cards: ["♣"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "nothing red and nothing equipped", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P2", asked: "jink"),
                    Refused(step: Use(who: "P2", skill: "qingguo", cards: ["♦"]), because: "wrong_card"),
                    Refused(step: Use(who: "P2", skill: "qingguo", cards: ["dayuan"]), because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoshen_keeps_black_cards_until_a_red_one_comes() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhenji"), (), ()],
                phase: Preparation, deck: ["slash ♠7", "slash ♣2", "peach ♥3", "jink", "jink"],
            ),
            steps: [Invoke(who: "P1", skill: "luoshen")],
            cases: [
                (title: "to the end", steps: [
                    Invoke(who: "P1", skill: "luoshen"),
                    Invoke(who: "P1", skill: "luoshen"),
                    Has(who: "P1", hand: ["♠7", "♣2", "jink", "jink"]),
                    Table(discard: ["peach ♥3"]),
                    Asked(for: "luoshen", were: ["P1", "P1", "P1"]),
                    Sees(who: "P2", cards: ["slash ♠7", "slash ♣2"]),
                ]),
                (title: "stopping early", steps: [
                    Pass(who: "P1"),
                    Has(who: "P1", hand: ["♠7", "♣2", "peach"]),
                    Invoked(skill: "luoshen", times: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoshen_judgements_are_replaced_one_by_one() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhenji"), (general: "simayi", hand: ["duel ♣1", "peach"]), ()],
                phase: Preparation, deck: ["♥2", "♠7", "jink", "jink"],
            ),
            steps: [
                Invoke(who: "P1", skill: "luoshen"),
                Play(who: "P2", card: "duel"),
                Invoke(who: "P1", skill: "luoshen"),
                Play(who: "P2", card: "peach"),
                Has(who: "P1", hand: ["duel ♣1", "jink", "jink"]),
                Asked(for: "luoshen", were: ["P1", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn luoshen_is_over_before_a_delayed_trick_is_judged() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "zhenji", judgement: ["lightning"]), (), ()],
                phase: Preparation, deck: ["slash ♠7", "♥", "♣", "jink", "jink"],
            ),
            steps: [
                Invoke(who: "P1", skill: "luoshen"),
                Invoke(who: "P1", skill: "luoshen"),
                Has(who: "P1", hp: 3, hand: ["slash ♠7", "jink", "jink"]),
                Has(who: "P2", judgement: ["lightning"]),
            ])"#,
        );
    }
}

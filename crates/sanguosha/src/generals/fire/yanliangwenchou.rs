//! 颜良文丑 Yan Liang and Wen Chou

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let duels_with = |id, colour| {
        Skill::new(id).converts(Conversion::of(
            Zones::HAND,
            move |_, face| face.suit.colour() == colour,
            EffectId::DUEL,
        ))
    };
    let a_card_fewer = |q: &Query| u8::from(q.hand(q.owner).len() < 3);
    vec![
        Skill::new("shuangxiong")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), shuangxiong).price(a_card_fewer)),
        duels_with("shuangxiong_red", Colour::Red),
        duels_with("shuangxiong_black", Colour::Black),
    ]
}

/// 双雄: instead of drawing, judge and keep the card. This turn, hand cards of the other colour serve as Duels.
fn shuangxiong(cx: &mut Cx, owner: Seat) -> Flow {
    cx.prevent()?;
    let Some(face) = cx.verdict(owner, Test::anything(), Some(Zone::Hand(owner)))? else { return Ok(()) };
    cx.add_effect(owner, if face.is_red() { "shuangxiong_black" } else { "shuangxiong_red" }, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shuangxiong_trades_the_draw_for_duels_of_the_other_colour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "yanliangwenchou", hand: ["slash ♠7", "slash ♣2", "jink ♦2"],
                     equipment: ["dilu"]),
                    (),
                    (),
                ],
                phase: Draw,
                deck: ["ex_nihilo ♥7", "jink", "jink"],
            ),
            cases: [
                (title: "it takes the card, in sight of all", steps: [
                    Invoke(who: "P1", skill: "shuangxiong"),
                    Has(who: "P1", hand: ["♠7", "♣2", "♦2", "ex_nihilo ♥7"], effects: ["shuangxiong_black"]),
                    Sees(who: "P2", cards: ["ex_nihilo ♥7"]),
                ]),
                (title: "any number of times", steps: [
                    Invoke(who: "P1", skill: "shuangxiong"),
                    Use(who: "P1", skill: "shuangxiong_black", card: "♠7", on: ["P2"]),
                    Use(who: "P1", skill: "shuangxiong_black", card: "♣2", on: ["P3"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "limits", steps: [
                    Invoke(who: "P1", skill: "shuangxiong"),
                    Refused(step: Use(who: "P1", skill: "shuangxiong_black", card: "♦2", on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "shuangxiong_red", card: "♦2", on: ["P2"]),
                        because: "not_offered"),
                    Refused(step: Use(who: "P1", skill: "shuangxiong_black", card: "dilu", on: ["P2"]),
                        because: "wrong_zone"),
                ]),
                (title: "after the card has left", steps: [
                    Invoke(who: "P1", skill: "shuangxiong"),
                    Use(who: "P1", card: "ex_nihilo"),
                    Use(who: "P1", skill: "shuangxiong_black", card: "♠7", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "for this turn", steps: [
                    Invoke(who: "P1", skill: "shuangxiong"),
                    Pass(who: "P1"),
                    Has(who: "P1", effects: []),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hand_size: 5, effects: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shuangxiong_goes_by_the_final_judgement_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "yanliangwenchou", hand: ["jink ♦2"]),
                    (general: "simayi", hand: ["slash ♠8"]),
                    (),
                ],
                phase: Draw,
                deck: ["peach ♥3"],
            ),
            steps: [
                Invoke(who: "P1", skill: "shuangxiong"),
                Play(who: "P2", card: "♠8"),
                Has(who: "P1", hand: ["jink ♦2", "slash ♠8"]),
                Use(who: "P1", skill: "shuangxiong_red", card: "♦2", on: ["P3"]),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }
}

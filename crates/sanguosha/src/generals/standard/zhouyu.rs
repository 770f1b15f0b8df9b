//! 周瑜 Zhou Yu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let while_holding_a_card = Selection::nothing()
        .others(1..=1)
        .who(|q, _, _| Reason::NeedsCards.unless(q.has_cards(q.owner, Zones::HAND)));
    vec![
        // 英姿: draw one more.
        Skill::new("yingzi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::DrawCount, |cx, _| cx.change_amount(1))),
        Skill::new("fanjian")
            .purpose(Purpose::target(Harmed))
            .action(while_holding_a_card, fanjian)
            .once_per_phase(),
    ]
}

/// 反间: another character names a suit and takes one of your hand cards. A wrong guess costs 1 damage.
fn fanjian(cx: &mut Cx, picked: Draft) -> Flow {
    let target = picked.targets[0];
    let guess = cx.name_suit(target)?;
    let Some(card) = cx.random_hand_card(cx.owner())? else { return Ok(()) };
    if cx.take_openly(target, card)? != guess {
        cx.damage(target, 1)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yingzi_draws_one_more_and_leaves_the_hand_limit_alone() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhouyu", hp: 2), (), ()], phase: Draw),
            cases: [
                (title: "invoked", steps: [
                    Invoke(who: "P1", skill: "yingzi"),
                    Has(who: "P1", hand_size: 3, hand_limit: 2),
                ]),
                (title: "declined", steps: [Has(who: "P1", hand_size: 2)]),
            ])"#,
        );
    }

    #[test]
    fn fanjian_gives_a_card_openly_and_punishes_a_wrong_guess() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhouyu", hand: ["peach ♥3"]), (), (hp: 1), ()]),
            cases: [
                (title: "right", steps: [
                    Use(who: "P1", skill: "fanjian", on: ["P2"]),
                    CannotSee(who: "P2", cards: ["peach ♥3"]),
                    Refused(step: Pass(who: "P2"), because: "must_answer"),
                    Pick(who: "P2", suit: Heart),
                    Has(who: "P2", hp: 4, hand: ["peach ♥3"]),
                    Sees(who: "P4", cards: ["peach ♥3"]),
                ]),
                (title: "wrong, though the colour is right", steps: [
                    Use(who: "P1", skill: "fanjian", on: ["P2"]),
                    Pick(who: "P2", suit: Diamond),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P2", hand: ["peach ♥3"]),
                ]),
                (title: "the card arrives in time to save a life", steps: [
                    Use(who: "P1", skill: "fanjian", on: ["P3"]),
                    Pick(who: "P3", suit: Club),
                    Use(who: "P3", card: "peach"),
                    Has(who: "P3", hp: 1, hand: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fanjian_is_used_on_another_once_a_phase() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhouyu", hand: ["jink ♦2", "jink ♦3"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "fanjian", on: ["P1"]), because: "not_yourself"),
                Use(who: "P1", skill: "fanjian", on: ["P2"]),
                Pick(who: "P2", suit: Diamond),
                Has(who: "P1", hand_size: 1),
                Refused(step: Use(who: "P1", skill: "fanjian", on: ["P3"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn fanjian_needs_a_hand_card() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhouyu", equipment: ["chitu"]), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "fanjian", on: ["P2"]), because: "needs_cards")])"#,
        );
    }

    #[test]
    fn fanjian_damage_has_no_card() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhouyu", hand: ["slash ♠7"]), (general: "caocao"), ()]),
            steps: [
                Use(who: "P1", skill: "fanjian", on: ["P2"]),
                Pick(who: "P2", suit: Heart),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "jianxiong", were: []),
            ])"#,
        );
    }

    #[test]
    fn yingzi_gives_nothing_when_the_draw_phase_is_skipped() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "zhouyu", judgement: ["supply_shortage"]), (), ()],
                phase: Judgement,
                deck: ["♦2"],
            ),
            steps: [Table(turn: "P1", phase: Play), Asked(for: "yingzi", were: []), Has(who: "P1", hand: [])])"#,
        );
    }
}

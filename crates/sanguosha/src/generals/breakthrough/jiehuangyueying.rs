//! 界黄月英 Jie Huang Yueying

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick = |card: &Played| card.card_type() == CardType::Trick;
    vec![
        Skill::new("jiejizhi")
            .windfall_forecast(|q, it| q.would_use_a_trick(it))
            .purpose(Purpose::user(Draws))
            .trigger(
                Trigger::optional(OnUse::Used, jizhi)
                    .when(move |_, card| any_trick(card) && card.is_itself()),
            ),
        Skill::adding_up("jiejizhi_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| q.total("jiejizhi_effect")))),
        // 奇才: your tricks reach any distance, and others cannot discard your armour.
        Skill::new("jieqicai")
            .locked()
            .modifier(Modifier::any_distance(any_trick))
            .modifier(Modifier::Guards(Box::new(|q, card| q.equipped(q.owner, Slot::Armor) == Some(card)))),
    ]
}

/// 集智: draw a card on using a real trick. If it is basic, you may discard it to raise your hand limit this turn.
fn jizhi(cx: &mut Cx, _: Played) -> Flow {
    let owner = cx.owner();
    let Some(drawn) = cx.draw_one(owner)? else { return Ok(()) };
    let if_basic = Selection::cards(1..=1, Zones::HAND)
        .such(move |q, card| card == drawn && q.type_of(card) == CardType::Basic)
        .forecast(|q| {
            let saves_a_card = q.is_own_phase(Phase::Play) && q.idle_in_hand() > q.hand_limit(q.owner);
            Purpose::user(Helped).provided(saves_a_card)
        })
        .purpose(Purpose::user(Helped).costing_cards().priced(1));
    if cx.may_pay(owner, if_basic, None)? {
        cx.add_up(owner, "jiejizhi_effect", 1, Until::TurnEnd)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jizhi_draws_for_a_trick_and_may_trade_a_basic_card_for_hand_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiehuangyueying", hand: ["duel", "lightning", "slash"]), (), ()],
                deck: ["jink ♦2", "snatch ♠3"],
            ),
            steps: [Use(who: "P1", card: "duel", on: ["P2"]), Invoke(who: "P1", skill: "jiejizhi")],
            cases: [
                (title: "discarded", steps: [
                    Until(who: "P1", asked: "jiejizhi"),
                    Refused(step: Pick(who: "P1", card: "slash"), because: "wrong_card"),
                    Pick(who: "P1", card: "jink"),
                    Has(who: "P1", hand_limit: 4),
                    Pass(who: "P1"),
                    Has(who: "P1", hand_limit: 3),
                ]),
                (title: "kept unseen", steps: [
                    Has(who: "P1", hand_limit: 3, hand: ["lightning", "slash", "jink"]),
                    CannotSee(who: "P2", cards: ["♦2"]),
                ]),
                (title: "not basic", steps: [
                    Use(who: "P1", card: "lightning"),
                    Invoke(who: "P1", skill: "jiejizhi"),
                    Until(who: "P1", asked: "jiejizhi"),
                    Refused(step: Pick(who: "P1", card: "snatch"), because: "wrong_card"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jizhi_ignores_converted_tricks() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["jiejizhi", "qixi"], hand: ["duel ♠A"]), (hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", skill: "qixi", card: "duel", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Asked(for: "jiejizhi", were: []),
            ])"#,
        );
    }

    #[test]
    fn qicai_lifts_the_distance_limit_of_tricks() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiehuangyueying", hand: ["snatch"]), (), (hand: ["jink"]), ()]),
            steps: [
                Use(who: "P1", card: "snatch", on: ["P3"]),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P1", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn qicai_keeps_others_from_discarding_your_armour() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["dismantle", "snatch", "jink"], skills: ["chuli"]),
                    (general: "jiehuangyueying", equipment: ["eight_trigrams"]),
                    (),
                ],
            ),
            cases: [
                (title: "no target", steps: [
                    Refused(step: Use(who: "P1", card: "dismantle", on: ["P2"]), because: "has_no_cards"),
                    Refused(step: Use(who: "P1", skill: "chuli", card: "jink", on: ["P2"]),
                        because: "has_no_cards"),
                ]),
                (title: "it can be taken", steps: [
                    Use(who: "P1", card: "snatch", on: ["P2"]),
                    Pick(who: "P1", card: "eight_trigrams"),
                    Has(who: "P2", equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qicai_guards_only_the_armour_and_only_from_others() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["dismantle", "slash", "peach ♥3"], skills: ["jiefanjian"]),
                    (general: "jiehuangyueying", equipment: ["eight_trigrams ♠2", "dayuan"]),
                    (),
                ],
            ),
            cases: [
                (title: "Dismantle", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Refused(step: Pick(who: "P1", card: "eight_trigrams"), because: "forbidden"),
                    Pick(who: "P1", card: "dayuan"),
                    Has(who: "P2", equipment: ["eight_trigrams"]),
                ]),
                (title: "your own discard", steps: [
                    Use(who: "P1", skill: "jiefanjian", card: "slash ♠", on: ["P2"]),
                    Pick(who: "P2", option: "jiefanjian_discard"),
                    Has(who: "P2", equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qicai_holds_against_the_ice_sword() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♥10"], equipment: ["ice_sword"]),
                    (general: "jiehuangyueying", hand: ["peach"], equipment: ["renwang_shield"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "ice_sword"),
                Pick(who: "P1", card: "hidden"),
                Has(who: "P2", hp: 3, hand: [], equipment: ["renwang_shield"]),
            ])"#,
        );
    }
}

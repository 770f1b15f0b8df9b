//! 陈宫 Chen Gong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gift = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is(card, EffectId::SLASH) || q.is_equipment(card));
    let wary = Trigger::forced(OnDamage::Received, |cx, _| {
        cx.add_effect(cx.owner(), "zhichi_effect", Until::TurnEnd)
    });
    vec![
        Skill::new("mingce")
            .purpose(Purpose::target(Draws).amount(2))
            .option("mingce_slash", Purpose::target(Hurt).by(Way::UnlessJink))
            .option_forecast(|q, victim| victim.map_or(Purpose::UNKNOWN, |it| q.bare_slash(q.owner, it)))
            .option("mingce_draw", Purpose::user(Draws))
            .action(gift.others(1..=1).bearing(|_, _, _| Purpose::target(Draws).amount(2)), mingce)
            .once_per_phase(),
        // 智迟: once damaged outside your turn, Slashes and instant tricks are ineffective on you until it ends.
        Skill::new("zhichi")
            .locked()
            .trigger(wary.when(|q, _| !q.is_own_turn() && !q.has_skill(q.owner, "zhichi_effect"))),
        Skill::new("zhichi_effect")
            .purpose(Purpose::user(Shielded))
            .trigger(Trigger::immune(|_, aim| aim.card.is_slash_or_instant_trick())),
    ]
}

/// 明策: give away a Slash or an equipment card. The receiver Slashes whom you name with no card, or draws a card.
fn mingce(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    cx.give_shown(cx.owner(), seat, &picked.cards)?;
    let victim = cx.name_victim(cx.owner(), seat)?;
    let can_slash = cx.read(|q| victim.is_some_and(|victim| q.may_slash(seat, victim).is_ok()))?;
    match (cx.choose_possible(seat, &[("mingce_slash", can_slash), ("mingce_draw", true)], victim)?, victim) {
        (Some("mingce_slash"), Some(victim)) => cx.use_virtual_on(seat, EffectId::SLASH, victim).map(drop),
        _ => cx.draw(seat, 1),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn mingce_gives_a_slash_or_equipment_for_a_virtual_slash_or_a_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "chengong", hand: ["slash ♠7", "jink"], equipment: ["crossbow"]), (), (), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "mingce", card: "jink", on: ["P2"]), because: "wrong_card"),
            ],
            cases: [
                (title: "the Slash", steps: [
                    Use(who: "P1", skill: "mingce", card: "♠7", on: ["P2"]),
                    Refused(step: Pick(who: "P1", on: ["P4"]), because: "out_of_range"),
                    Pick(who: "P1", on: ["P3"]),
                    Pick(who: "P2", option: "mingce_slash"),
                    Damage([(to: "P3", from: "P2")]),
                    Has(who: "P2", hand: ["♠7"]),
                    Sees(who: "P4", cards: ["♠7"]),
                ]),
                (title: "the draw", steps: [
                    Use(who: "P1", skill: "mingce", card: "crossbow", on: ["P2"]),
                    Pick(who: "P1", on: ["P1"]),
                    Pick(who: "P2", option: "mingce_draw"),
                    Has(who: "P2", hand_size: 2, equipment: []),
                    Refused(step: Use(who: "P1", skill: "mingce", card: "slash", on: ["P3"]),
                        because: "limit_reached"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn with_nobody_in_range_mingces_receiver_draws() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "chengong", hand: ["slash"], equipment: ["dilu"]),
                    (),
                    (equipment: ["jueying"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "mingce", card: "slash", on: ["P2"]),
                Has(who: "P2", hand_size: 2),
                Asked(for: "mingce", were: []),
            ])"#,
        );
    }

    #[test]
    fn zhichi_voids_slashes_and_instant_tricks_for_the_rest_of_anothers_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "slash", "duel", "peach_garden", "indulgence", "fire_slash"],
                        equipment: ["crossbow"], skills: ["qiangxi"]),
                    (general: "chengong", chained: true),
                    (chained: true, hand: ["slash"]),
                ],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "cards", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Use(who: "P1", card: "peach_garden"),
                    Use(who: "P1", card: "indulgence", on: ["P2"]),
                    Has(who: "P2", hp: 2, judgement: ["indulgence"]),
                ]),
                (title: "skills and chains", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P3"]),
                    Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1", nature: Fire), (to: "P2", from: "P1",
                        nature: Fire), (to: "P2", from: "P1")]),
                ]),
                (title: "a later turn", steps: [
                    Pass(who: "P1"),
                    Pick(who: "P1", card: "any"),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Use(who: "P3", card: "slash", on: ["P2"]),
                    Has(who: "P2", hp: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhichi_does_nothing_in_your_own_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "chengong", hand: ["duel", "peach_garden"]), (hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Use(who: "P1", card: "peach_garden"),
                Has(who: "P1", hp: 3),
            ])"#,
        );
    }
}

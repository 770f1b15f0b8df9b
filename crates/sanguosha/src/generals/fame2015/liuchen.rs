//! 刘谌 Liu Chen

use crate::generals::standard::liubei::jijiang;
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let is_due = |q: &Query| q.is_own_phase(Phase::Play) && q.count_kept("zhanjue") < 2;
    let call = Supply::new(EffectId::SLASH, qinwang)
        .when(|q| !q.others_of(Kingdom::Shu).is_empty())
        .costing(Selection::discarding(1..=1, Zones::OWNED));
    vec![
        Skill::new("zhanjue")
            .purpose(Purpose::user(LosesCards).amount(Clause::ALL).and(Purpose::user(Draws)))
            .converts(Conversion::of_whole_hand(EffectId::DUEL).when(is_due))
            .trigger(Trigger::quiet(OnUse::Finished, zhanjue).when(|q, card| q.is_via(card, "zhanjue"))),
        Skill::new("qinwang").lord().purpose(Purpose::of(Whom::Asker, Helped)).costs_cards().supply(call),
    ]
}

/// 战绝: your whole hand serves as a Duel. Then you draw a card, and so does whoever it damaged, until you have drawn two.
fn zhanjue(cx: &mut Cx, duel: Played) -> Flow {
    let owner = cx.owner();
    for seat in [owner].into_iter().chain(cx.in_action_order(|q| q.damaged_by(&duel))?) {
        cx.draw(seat, 1)?;
        cx.add_to_count((seat == owner).into())?;
    }
    Ok(())
}

/// 勤王: discard a card, and the other Shu characters may play a Slash for you. Whoever does draws a card.
fn qinwang(cx: &mut Cx, picked: Draft) -> Flow<Option<Played>> {
    cx.discard(cx.owner(), &picked.cards)?;
    let slash = jijiang(cx)?;
    slash.iter().filter_map(|slash| slash.by).try_for_each(|helper| cx.draw(helper, 1))?;
    Ok(slash)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhanjue_is_a_duel_of_the_whole_hand_until_it_has_drawn_him_two() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liuchen", hand: ["jink", "peach"]), (), (hand: ["nullify"])]),
            cases: [
                (title: "twice", steps: [
                    Use(who: "P1", skill: "zhanjue", on: ["P2"]),
                    Use(who: "P1", skill: "zhanjue", on: ["P2"]),
                    Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                    Has(who: "P1", hand_size: 1),
                    Has(who: "P2", hand_size: 2),
                    Refused(step: Use(who: "P1", skill: "zhanjue", on: ["P2"]), because: "not_now"),
                ]),
                (title: "nullified", steps: [
                    Use(who: "P1", skill: "zhanjue", on: ["P2"]),
                    Use(who: "P3", card: "nullify"),
                    Damage([]),
                    Has(who: "P1", hand_size: 1),
                    Has(who: "P2", hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhanjue_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liuchen"), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "zhanjue", on: ["P2"]), because: "not_offered")])"#,
        );
    }

    #[test]
    fn qinwang_pays_a_card_for_a_slash_whose_supplier_draws_first() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liuchen", role: Lord, hand: ["jink"]),
                    (hand: ["slash"]),
                    (kingdom: Shu, hand: ["slash"]),
                ],
                deck: ["peach"],
            ),
            steps: [Use(who: "P1", skill: "qinwang", card: "jink", on: ["P2"])],
            cases: [
                (title: "supplied", steps: [
                    Play(who: "P3", card: "slash"),
                    Until(who: "P2", asked: "jink"),
                    Has(who: "P3", hand: ["peach"]),
                    Pass(who: "P2"),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", hand_size: 0),
                ]),
                (title: "nobody helps", steps: [
                    Damage([]),
                    Has(who: "P1", hand_size: 0),
                    Asked(for: "slash", were: ["P3"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qinwang_supplies_a_played_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel"]),
                    (general: "liuchen", role: Lord, equipment: ["dilu"]),
                    (kingdom: Shu, hand: ["slash"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", skill: "qinwang", card: "dilu"),
                Play(who: "P3", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
                Has(who: "P3", hand_size: 1),
                Has(who: "P2", equipment: []),
            ])"#,
        );
    }

    #[test]
    fn qinwang_is_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liuchen", hand: ["jink"]), (), (kingdom: Shu, hand: ["slash"])]),
            steps: [
                Refused(step: Use(who: "P1", skill: "qinwang", card: "jink", on: ["P2"]),
                    because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn qinwang_cannot_reach_with_the_weapon_that_pays_for_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liuchen", role: Lord, equipment: ["qinggang_sword"]),
                    (kingdom: Shu, hand: ["slash"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "qinwang", card: "qinggang_sword",
                    on: ["P3"]), because: "out_of_range"),
            ])"#,
        );
    }
}

//! 满宠 Man Chong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("junxing")
            .purpose(Purpose::target(TurnedOver).by(Way::AsChosen))
            .costs_cards()
            .action(Selection::discarding(Selection::ANY_NUMBER, Zones::HAND).others(1..=1), junxing)
            .once_per_phase(),
        Skill::new("yuce")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::offered(OnDamage::Received, yuce).when(has_a_source)),
    ]
}

/// For cards that are about to be seen by all.
fn types_of(cx: &mut Cx, cards: &[Card]) -> Flow<Vec<CardType>> {
    cards.iter().map(|&card| cx.read(|q| q.type_of(card))).collect()
}

fn of_another_type(types: Vec<CardType>) -> Selection {
    Selection::cards(1..=1, Zones::HAND)
        .such(move |q, card| !types.contains(&q.type_of(card)))
        .topic(Topic::Discard)
}

/// 峻刑: discard hand cards. Unless another discards a hand card of a type not among them, they turn over and draw as many.
fn junxing(cx: &mut Cx, picked: Draft) -> Flow {
    let (seat, types) = (picked.targets[0], types_of(cx, &picked.cards)?);
    cx.discard(cx.owner(), &picked.cards)?;
    let purpose = Purpose::user(TurnedOver).by(Way::Instead).costing_cards();
    if cx.may_pay(seat, of_another_type(types).purpose(purpose), None)? {
        return Ok(());
    }
    cx.toggle(seat, Flag::FaceDown)?;
    cx.draw(seat, picked.cards.len())
}

/// 御策: after taking damage, show a hand card. Unless the source discards a hand card of another type, recover 1.
fn yuce(cx: &mut Cx, damage: Damage) -> Flow {
    let (owner, Some(source)) = (cx.owner(), damage.source) else { return Ok(()) };
    let Some(picked) = cx.offer(Selection::cards(1..=1, Zones::HAND), Some(source))? else { return Ok(()) };
    cx.show(owner, &picked.cards, SeatSet::ALL)?;
    let answer =
        of_another_type(types_of(cx, &picked.cards)?).purpose(Purpose::target(Harmed).costing_cards());
    if cx.may_pay(source, answer, Some(owner))? { Ok(()) } else { cx.recover(owner, 1) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn junxing_flips_whoever_discards_no_card_of_another_type() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "manchong", hand: ["slash", "duel"], equipment: ["dilu"]),
                    (hand: ["jink", "indulgence", "crossbow"], equipment: ["chitu"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "junxing", card: "dilu", on: ["P2"]),
                    because: "wrong_zone"),
                Use(who: "P1", skill: "junxing", cards: ["slash", "duel"], on: ["P2"]),
                Until(who: "P2", asked: "junxing"),
                Refused(step: Pick(who: "P2", card: "jink"), because: "wrong_card"),
                Refused(step: Pick(who: "P2", card: "indulgence"), because: "wrong_card"),
                Refused(step: Pick(who: "P2", card: "chitu"), because: "wrong_zone"),
            ],
            cases: [
                (title: "they discard", steps: [
                    Pick(who: "P2", card: "crossbow"),
                    Has(who: "P2", hand_size: 2, face_down: false),
                ]),
                (title: "they do not", steps: [
                    Pass(who: "P2"),
                    Has(who: "P2", hand_size: 5, face_down: true),
                    Has(who: "P1", hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn junxing_is_once_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "manchong", hand: ["slash", "duel"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "junxing", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", skill: "junxing", card: "duel", on: ["P3"]),
                    because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn yuce_recovers_unless_the_source_discards_another_type() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "peach", "duel"]), (general: "manchong", hand: ["jink ♦2"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", skill: "yuce", card: "jink"),
                Until(who: "P1", asked: "yuce"),
                Refused(step: Pick(who: "P1", card: "peach"), because: "wrong_card"),
            ],
            cases: [
                (title: "they discard", steps: [
                    Pick(who: "P1", card: "duel"),
                    Has(who: "P2", hp: 2, hand: ["jink"]),
                    Sees(who: "P3", cards: ["♦2"]),
                ]),
                (title: "they do not", steps: [Pass(who: "P1"), Has(who: "P2", hp: 3, hand: ["jink"])]),
            ])"#,
        );
    }

    #[test]
    fn yuce_needs_a_source_and_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "manchong", hp: 4, max_hp: 4,
                        judgement: ["lightning"], hand: ["jink"], equipment: ["crossbow"]),
                    (general: "manchong"),
                    (),
                ],
                phase: Judgement, deck: ["♠5", "slash", "slash"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P1", amount: 3, nature: Thunder), (to: "P2", from: "P1")]),
                Asked(for: "yuce", were: []),
            ])"#,
        );
    }
}

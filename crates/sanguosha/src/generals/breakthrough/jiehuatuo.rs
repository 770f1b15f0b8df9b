//! 界华佗 Jie Hua Tuo

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let one_a_kingdom =
        Selection::discarding(1..=1, Zones::OWNED).others(Selection::ANY_NUMBER).who(|q, picked, seat| {
            Reason::Unsuitable.unless(picked.iter().all(|&other| q.kingdom(other) != q.kingdom(seat)))?;
            q.might_discard(seat, Zones::OWNED)
        });
    vec![
        Skill::new("chuli")
            .purpose(Purpose::target(LosesCards))
            .costs_cards()
            .action(one_a_kingdom, chuli)
            .once_per_phase(),
    ]
}

/// 除疠: discard a card, and one from each of some others of different kingdoms. Whoever so lost a spade draws a card.
fn chuli(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, mut cured) = (cx.owner(), Vec::new());
    let mut purge = |cx: &mut Cx, holder, card| {
        cured.extend(cx.read(|q| q.face(card).suit == Suit::Spade)?.then_some(holder));
        cx.discard(owner, &[card])
    };
    purge(cx, owner, picked.cards[0])?;
    for seat in cx.ordered(&picked.targets)? {
        if let Some(card) = cx.pick_to_discard(seat, Zones::OWNED)? {
            purge(cx, seat, card)?;
        }
    }
    cx.each_draws(&cured, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn chuli_discards_from_different_kingdoms_and_each_spade_is_replaced() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiehuatuo", hand: ["slash ♠7", "jink ♦2"]),
                    (kingdom: Qun, hand: ["duel ♠A"]),
                    (kingdom: Wei, equipment: ["chitu"]),
                    (kingdom: Wei, hand: ["peach"]),
                    (kingdom: Shu, judgement: ["lightning"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "chuli", card: "♠7", on: ["P3", "P4"]), because: "unsuitable"),
                Refused(step: Use(who: "P1", skill: "chuli", card: "♠7", on: ["P5"]), because: "has_no_cards"),
            ],
            cases: [
                (title: "your spade", steps: [
                    Use(who: "P1", skill: "chuli", card: "♠7", on: ["P3", "P2"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand_size: 1),
                    Has(who: "P2", hand_size: 0),
                    Pick(who: "P1", card: "chitu"),
                    Has(who: "P1", hand_size: 2),
                    Has(who: "P2", hand_size: 1),
                    Has(who: "P3", hand_size: 0, equipment: []),
                ]),
                (title: "your diamond", steps: [
                    Use(who: "P1", skill: "chuli", card: "♦2", on: ["P4"]),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand_size: 1),
                    Has(who: "P4", hand_size: 0),
                    Refused(step: Use(who: "P1", skill: "chuli", card: "♠7", on: ["P2"]), because: "limit_reached"),
                ]),
            ])"#,
        );
    }
}

//! 界大乔 Jie Da Qiao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let diamond = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.face(card).suit == Suit::Diamond)
        .characters(1..=1)
        .who(|q, _, seat| {
            let card = q.paying()[0];
            if indulgence_on(q, seat).is_some() {
                return q.may_discard(card);
            }
            let indulgence = q.card_as(q.plain_kind(EffectId::INDULGENCE), card);
            q.may_use(q.owner, &indulgence)?;
            q.may_target(q.owner, seat, &indulgence)
        })
        .bearing(|q, _, seat| {
            Purpose::target(if indulgence_on(q, seat).is_some() { Helped } else { Hindered })
                .amount(2)
                .and(Purpose::user(Draws))
        });
    vec![
        Skill::new("jieguose")
            .purpose(
                Purpose::user(Draws)
                    .and(Purpose::target(Hindered).by(Way::AsChosen))
                    .and(Purpose::target(Helped).by(Way::AsChosen)),
            )
            .costs_cards()
            .action(diamond, guose)
            .once_per_phase(),
    ]
}

fn indulgence_on(q: &Query, seat: Seat) -> Option<Card> {
    let is_it = |&card: &Card| q.delayed_trick(card).is_some_and(|trick| trick.is(EffectId::INDULGENCE));
    q.cards(seat, Zones::JUDGEMENT).into_iter().find(is_it)
}

/// 国色: use a diamond as Indulgence, or discard one to lift an Indulgence. Then draw a card.
fn guose(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    if cx.read(|q| indulgence_on(q, seat).is_some())? {
        cx.discard(owner, &picked.cards)?;
        let indulgence = cx.read(|q| indulgence_on(q, seat))?;
        cx.discard(owner, indulgence.as_slice())?;
    } else {
        cx.use_as(picked.cards[0], EffectId::INDULGENCE, seat)?;
    }
    cx.draw(owner, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guose_places_or_lifts_an_indulgence_with_a_diamond_and_then_draws() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiedaqiao", hand: ["jink ♦2", "peach ♥3"], equipment: ["crossbow ♦A"]),
                    (),
                    (judgement: ["indulgence ♠6"]),
                ],
                deck: ["slash ♦6"],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jieguose", card: "♥3", on: ["P2"]), because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "jieguose", card: "♦2", on: ["P1"]), because: "not_yourself"),
            ],
            cases: [
                (title: "placed", steps: [
                    Use(who: "P1", skill: "jieguose", card: "♦A", on: ["P2"]),
                    Has(who: "P2", judgement: ["indulgence ♦A"]),
                    Has(who: "P1", hand: ["♦2", "♥3", "♦6"]),
                    Refused(step: Use(who: "P1", skill: "jieguose", card: "♦2", on: ["P3"]),
                        because: "limit_reached"),
                ]),
                (title: "lifted", steps: [
                    Use(who: "P1", skill: "jieguose", card: "♦2", on: ["P3"]),
                    Has(who: "P3", judgement: []),
                    Table(discard: ["♦2", "♠6"]),
                    Has(who: "P1", hand: ["♥3", "♦6"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn guose_lifts_your_own_indulgence_and_obeys_prohibitions() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiedaqiao", hand: ["jink ♦2"], judgement: ["indulgence"]),
                    (general: "luxun"),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jieguose", card: "♦2", on: ["P2"]), because: "forbidden"),
                Use(who: "P1", skill: "jieguose", card: "♦2", on: ["P1"]),
                Has(who: "P1", judgement: [], hand_size: 1),
            ])"#,
        );
    }
}

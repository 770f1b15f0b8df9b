//! 朱然 Zhu Ran

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let one_more_each_time = Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED)
        .which(|q, picked, _| picked.len() < cost(q) && q.count_cards(q.owner, Zones::OWNED) >= cost(q))
        .others(1..=1)
        .who(|q, _, seat| {
            Reason::NeedsCards.unless(q.paying().len() == cost(q))?;
            Reason::OutOfRange.unless(q.in_range(q.owner, seat))
        })
        .bearing(|q, _, _| match cost(q) {
            1 => Purpose::target(LosesCards),
            2 => Purpose::target(LosesCards).by(Way::ToUser),
            3 => Purpose::target(Hurt),
            _ => Purpose::target(Draws).amount(2),
        });
    vec![
        Skill::new("danshou")
            .purpose(Purpose::target(LosesCards))
            .costs_cards()
            .action(one_more_each_time, danshou),
    ]
}

fn cost(q: &Query) -> usize {
    q.times_used("danshou", Span::Phase) + 1
}

/// 胆守: discard one more card with each use in a phase. Somebody in range has a card discarded; then gives you one;
/// then takes 1 damage; and from then on each of you draws two.
fn danshou(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.discard(owner, &picked.cards)?;
    match picked.cards.len() {
        1 => cx.discard_from(seat, Zones::OWNED),
        2 => {
            let gift = Selection::cards(1..=1, Zones::OWNED)
                .purpose(Purpose::of(Whom::Asker, Draws).costing_cards());
            cx.select(seat, gift, None)?.map_or(Ok(()), |gift| cx.give(seat, owner, &gift.cards))
        }
        3 => cx.damage(seat, 1),
        _ => cx.each_draws(&[owner, seat], 2),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn danshou_costs_one_more_each_time_and_climbs_through_its_effects() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhuran", hand: ["♠2", "♠3", "♠4", "♠5", "♠6", "♠7", "♠8", "♠9", "♠10"]),
                    (hand: ["peach"], equipment: ["crossbow"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "danshou", card: "♠2", on: ["P3"]),
                    because: "out_of_range"),
                Refused(step: Use(who: "P1", skill: "danshou", cards: ["♠2", "♠3"], on: ["P2"]),
                    because: "wrong_card"),
                Use(who: "P1", skill: "danshou", card: "♠2", on: ["P2"]),
                Pick(who: "P1", card: "crossbow"),
                Refused(step: Use(who: "P1", skill: "danshou", card: "♠3", on: ["P2"]),
                    because: "needs_cards"),
                Use(who: "P1", skill: "danshou", cards: ["♠3", "♠4"], on: ["P2"]),
                Pick(who: "P2", card: "peach"),
                Has(who: "P2", hand_size: 0, equipment: []),
                Use(who: "P1", skill: "danshou", cards: ["♠5", "♠6", "♠7"], on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Use(who: "P1", skill: "danshou", cards: ["♠8", "♠9", "♠10", "peach"], on: ["P2"]),
                Has(who: "P1", hand_size: 2),
                Has(who: "P2", hand_size: 2),
            ])"#,
        );
    }

    #[test]
    fn danshou_counts_a_use_on_somebody_with_no_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhuran", hand: ["♠2", "♠3", "♠4"]), (), ()]),
            steps: [
                Use(who: "P1", skill: "danshou", card: "♠2", on: ["P2"]),
                Use(who: "P1", skill: "danshou", cards: ["♠3", "♠4"], on: ["P2"]),
                Has(who: "P1", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn danshou_cannot_reach_with_the_weapon_that_pays_for_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhuran", equipment: ["halberd"]), (), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "danshou", card: "halberd", on: ["P3"]),
                    because: "out_of_range"),
            ])"#,
        );
    }
}

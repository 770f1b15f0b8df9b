//! 朱治 Zhu Zhi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let equipped =
        Selection::other().who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::EQUIPMENT)));
    vec![Skill::new("anguo").purpose(Purpose::target(LosesCards)).action(equipped, anguo).once_per_phase()]
}

/// 安国: return a piece of another's equipment to their hand. If they then have fewer characters in range, draw a card.
fn anguo(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    let in_range = move |q: &Query| q.those(|other| q.in_range(seat, other)).len();
    let (card, before) = (cx.pick_from(seat, Zones::EQUIPMENT)?, cx.read(in_range)?);
    cx.take(seat, card.as_slice())?;
    if cx.read(in_range)? < before { cx.draw(cx.owner(), 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn anguo_returns_equipment_and_draws_if_their_reach_shrinks() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhuzhi"), (equipment: ["halberd", "eight_trigrams"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "anguo", on: ["P3"]), because: "has_no_cards"),
                Use(who: "P1", skill: "anguo", on: ["P2"]),
            ],
            cases: [
                (title: "a weapon", steps: [
                    Pick(who: "P1", card: "halberd"),
                    Has(who: "P2", hand: ["halberd"]),
                    Has(who: "P1", hand_size: 1),
                    Refused(step: Use(who: "P1", skill: "anguo", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "armour", steps: [
                    Pick(who: "P1", card: "eight_trigrams"),
                    Has(who: "P2", hand: ["eight_trigrams"]),
                    Has(who: "P1", hand_size: 0),
                ]),
            ])"#,
        );
    }
}

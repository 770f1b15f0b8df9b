//! 朱治 Zhu Zhi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let equipped =
        Selection::other().who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::EQUIPMENT)));
    let at_best = |q: &Query, _: &[Seat], seat| {
        let each = q.cards(seat, Zones::EQUIPMENT).into_iter().map(|card| returning(q, seat, card));
        each.max_by_key(|it| (it.chief().amount, it.has(Whom::User, Draws))).unwrap_or_default()
    };
    vec![
        Skill::new("anguo")
            .purpose(Purpose::target(LosesCards).and(Purpose::target(Draws)))
            .forecast(|q, seat| {
                seat.zip(q.paying().first())
                    .map_or(Purpose::UNKNOWN, |(seat, &card)| returning(q, seat, card))
            })
            .action(equipped.bearing(at_best), anguo)
            .once_per_phase(),
    ]
}

/// They will wear it again in their turn, so only a defence is missed, and most of all before a Slash.
fn returning(q: &Query, seat: Seat, card: Card) -> Purpose {
    let gone = [card];
    let (before, after) = (q.spending(&[]), q.spending(&gone));
    match q.category(card).slot() {
        Some(Slot::Armor | Slot::DefensiveHorse) => Purpose::target(Exposed)
            .times(1 + usize::from(q.has_a_slash_to_come() && after.in_range(q.owner, seat))),
        _ => {
            Purpose::user(Draws).times((count_in_range(&after, seat) < count_in_range(&before, seat)).into())
        }
    }
}

fn count_in_range(q: &Query, seat: Seat) -> usize {
    q.those(|other| q.in_range(seat, other)).len()
}

/// 安国: return a piece of another's equipment to their hand. If they then have fewer characters in range, draw a card.
fn anguo(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    let in_range = move |q: &Query| count_in_range(q, seat);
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

//! 陈群 Chen Qun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let new_type_and_character = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| !q.has_noted("pindi", Note::Type(q.type_of(card))))
        .others(1..=1)
        .who(|q, _, seat| Reason::LimitReached.unless(!q.has_used_on("pindi", seat, Span::Turn)))
        .bearing(|q, _, _| {
            Purpose::target(Draws).by(Way::AsChosen).amount(1 + q.times_used("pindi", Span::Turn) as u8)
        });
    let pardon = |when: OnFlag| Trigger::optional(when, |cx, seat| cx.draw(seat, 1)).for_anyone();
    vec![
        Skill::new("pindi")
            .purpose(Purpose::target(Harmed).by(Way::AsChosen))
            .costs_cards()
            .option("pindi_draw", Purpose::target(Draws))
            .option("pindi_discard", Purpose::target(LosesCards))
            .action(new_type_and_character, pindi),
        // 法恩: whoever turns face up or becomes chained draws a card.
        Skill::new("faen")
            .purpose(Purpose::target(Draws))
            .trigger(pardon(OnFlag::TurnedOver).when(|q, &seat| !q.is_face_down(seat)))
            .trigger(pardon(OnFlag::ChainChanged).when(|q, &seat| q.is_chained(seat))),
    ]
}

/// 品第: discard a card of a new type, and a new character draws or discards one card for each use this turn.
/// If they are wounded, you become chained.
fn pindi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let (count, paid) =
        (cx.read(|q| q.times_used("pindi", Span::Turn))?, cx.read(|q| q.type_of(picked.cards[0]))?);
    cx.note(Note::Type(paid))?;
    cx.discard(owner, &picked.cards)?;
    let has_cards = cx.read(|q| q.has_cards(seat, Zones::OWNED))?;
    match cx.choose_possible(owner, &[("pindi_draw", true), ("pindi_discard", has_cards)], Some(seat))? {
        Some("pindi_discard") => cx.must_discard(seat, count, Zones::OWNED)?,
        _ => cx.draw(seat, count)?,
    }
    if cx.read(|q| q.lives(seat) && q.is_wounded(seat))? {
        cx.set(owner, Flag::Chained, true)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn pindi_grows_with_each_use_and_needs_a_new_type_and_character() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "chenqun", hand: ["slash", "jink", "duel"], equipment: ["dilu"]),
                    (),
                    (hp: 3, hand: ["♠3", "♠4", "♠5"]),
                    (hand: ["peach"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "pindi", card: "slash", on: ["P2"]),
                Has(who: "P2", hand_size: 1),
                Has(who: "P1", chained: false),
                Refused(step: Use(who: "P1", skill: "pindi", card: "jink", on: ["P3"]),
                    because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "pindi", card: "duel", on: ["P2"]),
                    because: "limit_reached"),
                Use(who: "P1", skill: "pindi", card: "duel", on: ["P3"]),
                Pick(who: "P1", option: "pindi_discard"),
                Pick(who: "P3", cards: ["♠3", "♠4"]),
                Has(who: "P3", hand: ["♠5"]),
                Has(who: "P1", chained: true),
                Use(who: "P1", skill: "pindi", card: "dilu", on: ["P4"]),
                Pick(who: "P1", option: "pindi_draw"),
                Has(who: "P4", hand_size: 4),
            ])"#,
        );
    }

    #[test]
    fn faen_draws_for_becoming_chained_but_not_for_being_freed() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "chenqun", hand: ["iron_chain"]), (), (chained: true)]),
            steps: [
                Use(who: "P1", card: "iron_chain", on: ["P2", "P3"]),
                Invoke(who: "P1", skill: "faen"),
                Has(who: "P2", hand_size: 1),
                Has(who: "P3", hand_size: 0),
                Asked(for: "faen", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn faen_does_not_draw_for_somebody_already_chained() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "chenqun", chained: true, hand: ["slash"]), (hp: 3), ()]),
            steps: [Use(who: "P1", skill: "pindi", card: "slash", on: ["P2"]), Asked(for: "faen", were: [])])"#,
        );
    }

    #[test]
    fn faen_draws_for_turning_face_up_in_place_of_a_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "chenqun"), (face_down: true), ()]),
            steps: [
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "faen"),
                Table(turn: "P3"),
                Has(who: "P2", hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn faen_does_not_draw_for_turning_face_down() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "manchong", hand: ["slash"]), (), (general: "chenqun")]),
            steps: [
                Use(who: "P1", skill: "junxing", card: "slash", on: ["P2"]),
                Has(who: "P2", face_down: true),
                Asked(for: "faen", were: []),
            ])"#,
        );
    }
}

//! 神曹操 God Cao Cao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let while_any_has_a_card = |q: &Query, damage: &Damage| {
        if q.others().iter().any(|seat| q.has_cards(seat, Zones::ALL)) { per_point(q, damage) } else { 0 }
    };
    let a_turn_lost =
        |q: &Query| u8::from(!q.is_face_down(q.owner) && q.others().len() < 3 && q.hp(q.owner) > 1);
    vec![
        Skill::new("guixin").purpose(Purpose::user(Helped)).blow_forecast(tribute).trigger(
            Trigger::optional(OnDamage::Received, guixin).times(while_any_has_a_card).price(a_turn_lost),
        ),
        // 飞影: others' distance to you is 1 more.
        Skill::new("feiying").locked().purpose(Purpose::user(Shielded)).modifier(Modifier::FurtherFromOthers),
    ]
}

fn tribute(q: &Query, damage: &Damage) -> Purpose {
    let haul = Purpose::target(Draws).times(q.others().len()).and(Purpose::user(LosesCards));
    haul.and(Purpose::target(TurnedOver)).provided(q.would_survive(damage))
}

/// 归心: for each point of damage taken, take a card from every other character's zones, and turn over.
fn guixin(cx: &mut Cx, _: Damage) -> Flow {
    for seat in cx.in_action_order(|q| q.others())? {
        cx.take_from(seat, Zones::ALL)?;
    }
    cx.toggle(cx.owner(), Flag::FaceDown)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn guixin_takes_a_card_from_any_zone_of_everybody_else_and_flips() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel ♠A", "♦2"]),
                    (general: "shencaocao"),
                    (equipment: ["chitu", "crossbow"]),
                    (),
                    (hand: ["♦3"], judgement: ["indulgence"]),
                ],
            ),
            steps: [Use(who: "P1", card: "duel", on: ["P2"])],
            cases: [
                (title: "invoked", steps: [
                    Invoke(who: "P2", skill: "guixin"),
                    Pick(who: "P2", card: "hidden"),
                    Until(who: "P2", asked: "guixin"),
                    Refused(step: Pass(who: "P2"), because: "must_answer"),
                    Pick(who: "P2", card: "chitu"),
                    Pick(who: "P2", card: "indulgence"),
                    Has(who: "P2", hand: ["♦2", "chitu", "indulgence"], face_down: true),
                    CannotSee(who: "P3", cards: ["♦2"]),
                ]),
                (title: "declined", steps: [Has(who: "P2", hand: [], face_down: false)]),
            ])"#,
        );
    }

    #[test]
    fn guixin_needs_somebody_to_have_a_card() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["duel"]), (general: "shencaocao"), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "guixin", were: []),
            ])"#,
        );
    }

    #[test]
    fn guixin_turns_you_face_up_again() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel"]),
                    (general: "shencaocao", face_down: true),
                    (equipment: ["chitu", "crossbow"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P2", skill: "guixin"),
                Pick(who: "P2", card: "chitu"),
                Has(who: "P2", hand: ["chitu"], face_down: false),
            ])"#,
        );
    }

    #[test]
    fn guixin_is_offered_for_each_point() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash"], equipment: ["chitu", "kirin_bow"]),
                    (general: "shencaocao"),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "guixin"),
                Pick(who: "P2", card: "chitu"),
            ],
            cases: [
                (title: "twice", steps: [
                    Invoke(who: "P2", skill: "guixin"),
                    Pick(who: "P2", card: "kirin_bow"),
                    Has(who: "P2", hand: ["chitu", "kirin_bow"], face_down: false),
                ]),
                (title: "once", steps: [Has(who: "P2", hand: ["chitu"], face_down: true)]),
            ])"#,
        );
    }

    #[test]
    fn feiying_lengthens_only_the_distance_to_you() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "shencaocao"), (), (), ()]),
            steps: [
                Has(who: "P1", distance: {"P2": 2}),
                Has(who: "P4", distance: {"P2": 3}),
                Has(who: "P2", distance: {"P1": 1, "P4": 2}),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "out_of_range"),
            ])"#,
        );
    }

    #[test]
    fn feiying_adds_to_a_horse() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(), (general: "shencaocao", equipment: ["dilu"]), ()]),
            steps: [Has(who: "P1", distance: {"P2": 3}), Has(who: "P2", distance: {"P1": 1})])"#,
        );
    }
}

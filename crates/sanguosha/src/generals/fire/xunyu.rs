//! 荀彧 Xun Yu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let tiger = Selection::nothing().others(1..=1).who(|q, _, seat| {
        Reason::Unsuitable.unless(q.hp(seat) > q.hp(q.owner))?;
        q.may_pindian(seat)
    });
    let while_any_is_short = |q: &Query, damage: &Damage| {
        if q.living().iter().any(|seat| cards_short(q, seat) > 0) { per_point(q, damage) } else { 0 }
    };
    vec![
        Skill::new("quhu")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .action(tiger, quhu)
            .once_per_phase(),
        Skill::new("jieming")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnDamage::Received, jieming).times(while_any_is_short)),
    ]
}

/// 驱虎: pindian with somebody of more HP. They deal 1 damage: if you win, to whom you choose in their range, and else to you.
fn quhu(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, tiger) = (cx.owner(), picked.targets[0]);
    let mut victim = Some(owner);
    if cx.pindian(tiger)? {
        let wolf = Selection::nothing()
            .characters(1..=1)
            .who(move |q, _, seat| Reason::OutOfRange.unless(q.in_range(tiger, seat)));
        victim = cx
            .select(owner, wolf.purpose(Purpose::target(Harmed)), Some(tiger))?
            .map(|picked| picked.targets[0]);
    }
    victim.map_or(Ok(()), |victim| cx.deal(Damage::new(Some(tiger), victim, 1, Nature::Normal)))
}

/// 节命: for each point of damage taken, a character fills their hand to their max HP, five at most.
fn jieming(cx: &mut Cx, _: Damage) -> Flow {
    let Some(picked) = cx.offer(Selection::nothing().characters(1..=1), None)? else { return Ok(()) };
    let seat = picked.targets[0];
    let short = cx.read(|q| cards_short(q, seat))?;
    cx.draw(seat, short)
}

fn cards_short(q: &Query, seat: Seat) -> usize {
    (q.max_hp(seat).clamp(0, 5) as usize).saturating_sub(q.hand(seat).len())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn quhu_has_the_opponent_damage_your_choice_or_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xunyu", hand: ["♦13", "♣7", "♣2"]), (hand: ["♠7"]), (), (), ()]),
            steps: [
                Use(who: "P1", skill: "quhu", on: ["P2"]),
            ],
            cases: [
                (title: "a win", steps: [
                    Pick(who: "P1", card: "♦13"),
                    Pick(who: "P2", card: "♠7"),
                    Refused(step: Pick(who: "P1", on: ["P4"]), because: "out_of_range"),
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P3", from: "P2")]),
                    Table(discard: ["♦13", "♠7"]),
                ]),
                (title: "a tie", steps: [
                    Pick(who: "P1", card: "♣7"),
                    Pick(who: "P2", card: "♠7"),
                    Damage([(to: "P1", from: "P2")]),
                ]),
                (title: "a loss", steps: [
                    Pick(who: "P1", card: "♣2"),
                    Pick(who: "P2", card: "♠7"),
                    Damage([(to: "P1", from: "P2")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn quhu_needs_more_hp_and_a_hand_card_once_a_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xunyu", hand: ["♣2", "♣3"]),
                    (hand: ["♠7"]),
                    (hp: 3, hand: ["any"]),
                    (),
                    (hp: 4, hand: ["any"]),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "quhu", on: ["P3"]), because: "unsuitable"),
                Refused(step: Use(who: "P1", skill: "quhu", on: ["P4"]), because: "has_no_cards"),
                Use(who: "P1", skill: "quhu", on: ["P2"]),
                Pick(who: "P1", card: "♣2"),
                Pick(who: "P2", card: "♠7"),
                Refused(step: Use(who: "P1", skill: "quhu", on: ["P5"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn quhu_makes_the_opponent_the_source_for_retaliation() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xunyu", hand: ["♦13"]),
                    (hand: ["♠7"], equipment: ["chitu"]),
                    (general: "simayi"),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "quhu", on: ["P2"]),
                Pick(who: "P1", card: "♦13"),
                Pick(who: "P2", card: "♠7"),
                Pick(who: "P1", on: ["P3"]),
                Invoke(who: "P3", skill: "fankui"),
                Pick(who: "P3", card: "chitu"),
                Has(who: "P2", equipment: []),
            ])"#,
        );
    }

    #[test]
    fn quhu_gives_the_opponent_the_reward() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xunyu", hand: ["♦13"]), (hand: ["♠7"]), (hp: 1, role: Rebel), (), ()],
            ),
            steps: [
                Use(who: "P1", skill: "quhu", on: ["P2"]),
                Pick(who: "P1", card: "♦13"),
                Pick(who: "P2", card: "♠7"),
                Pick(who: "P1", on: ["P3"]),
                Has(who: "P2", hand_size: 3),
                Has(who: "P1", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn quhu_won_must_pick_a_victim_and_may_pick_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xunyu", hand: ["♦13"]), (hand: ["♠7"]), ()]),
            steps: [
                Use(who: "P1", skill: "quhu", on: ["P2"]),
                Pick(who: "P1", card: "♦13"),
                Pick(who: "P2", card: "♠7"),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
                Refused(step: Pick(who: "P1", on: ["P2"]), because: "out_of_range"),
                Pick(who: "P1", on: ["P1"]),
                Damage([(to: "P1", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn quhu_does_nothing_with_nobody_in_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xunyu", hand: ["♦13"], equipment: ["dilu"]),
                    (hand: ["♠7"]),
                    (equipment: ["jueying"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "quhu", on: ["P2"]),
                Pick(who: "P1", card: "♦13"),
                Pick(who: "P2", card: "♠7"),
                Until(who: "P1", asked: "play"),
                Damage([]),
            ])"#,
        );
    }

    #[test]
    fn jieming_fills_a_hand_to_max_hp_and_five_at_most() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "wine"]),
                    (general: "xunyu"),
                    (max_hp: 8, hp: 2, hand: ["jink"]),
                    (max_hp: 2, hp: 2, hand: ["jink", "jink", "jink"]),
                ],
            ),
            cases: [
                (title: "yourself", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P2"]),
                    Has(who: "P2", hand_size: 3),
                    Asked(for: "jieming", were: ["P2"]),
                ]),
                (title: "five at most", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P3"]),
                    Has(who: "P3", hand_size: 5),
                ]),
                (title: "nobody discards", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P4"]),
                    Has(who: "P4", hand_size: 3),
                ]),
                (title: "a character for each point", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", on: ["P1"]),
                    Pick(who: "P2", on: ["P2"]),
                    Has(who: "P1", hand_size: 4),
                    Has(who: "P2", hand_size: 3),
                ]),
            ])"#,
        );
    }
}

//! 钟会 Zhong Hui

use crate::skill::prelude::*;

const POWER: &str = "power";

pub(super) fn skills() -> Vec<Skill> {
    let outdraws = |q: &Query, seat| seat != q.owner && q.hand(seat).len() + 2 > q.hand(q.owner).len();
    let two_cards = Purpose::target(Draws).amount(2);
    let anyone = Selection::anyone().bearing(move |q, _, seat| {
        if outdraws(q, seat) { Purpose::target(Hurt).and(two_cards) } else { two_cards }
    });
    vec![
        Skill::new("quanji")
            .purpose(Purpose::user(Helped))
            .pile(POWER, true)
            .trigger(Trigger::optional(OnDamage::Received, quanji).times(per_point))
            .modifier(Modifier::HandLimit(Box::new(|q| q.pile(POWER).len() as i16))),
        Skill::new("zili")
            .awakening()
            .option("zili_draw", Purpose::user(Draws).amount(2))
            .option("zili_recover", Purpose::user(Healed))
            .trigger(
                Trigger::forced(OnPhase::Start(Phase::Preparation), zili)
                    .when(|q, _| q.pile(POWER).len() >= 3),
            ),
        Skill::new("paiyi")
            .purpose(two_cards)
            .action(anyone, paiyi)
            .once_per_phase()
            .only_if(|q| !q.pile(POWER).is_empty()),
    ]
}

/// 权计: for each point of damage taken, draw a card and put a hand card aside as a Power. Each raises your hand limit.
fn quanji(cx: &mut Cx, _: Damage) -> Flow {
    cx.draw(cx.owner(), 1)?;
    let one = Selection::cards(1..=1, Zones::HAND).purpose(Purpose::user(Helped).costing_cards());
    cx.select(cx.owner(), one, None)?.map_or(Ok(()), |picked| cx.add_to_pile(POWER, &picked.cards))
}

/// 自立: with three Powers, lose 1 max HP, draw two or recover 1, and gain 排异.
fn zili(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_max_hp(owner, -1)?;
    let wounded = cx.read(|q| q.is_wounded(owner))?;
    match cx.choose_possible(owner, &[("zili_draw", true), ("zili_recover", wounded)], None)? {
        Some("zili_recover") => cx.recover(owner, 1)?,
        _ => cx.draw(owner, 2)?,
    }
    cx.gain_skill(owner, "paiyi")
}

/// 排异: spend a Power, and anyone draws two. If they then hold more than you, deal them 1 damage.
fn paiyi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.spend_pile(owner, POWER, 1)?;
    cx.draw(seat, 2)?;
    if cx.read(|q| q.hand(seat).len() > q.hand(owner).len())? { cx.damage(seat, 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn quanji_stores_a_power_for_each_point_and_raises_the_hand_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["wine", "slash ♠7"]), (general: "zhonghui"), ()], deck: ["♥2", "♦3"]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "quanji"),
                Pick(who: "P2", card: "♥2"),
                Invoke(who: "P2", skill: "quanji"),
                Pick(who: "P2", card: "♦3"),
                Has(who: "P2", hp: 2, hand_size: 0, piles: {"power": ["♥2", "♦3"]}, hand_limit: 4),
            ])"#,
        );
    }

    #[test]
    fn zili_awakens_with_three_powers() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhonghui", hp: 2, piles: {"power": ["♠7", "♠8", "♠9"]}), (), ()],
                phase: Preparation,
            ),
            cases: [
                (title: "recover", steps: [
                    Pick(who: "P1", option: "zili_recover"),
                    Has(who: "P1", hp: 3, max_hp: 3,
                        hand_size: 2, skills: ["quanji", "zili", "paiyi"], spent: ["zili"]),
                ]),
                (title: "draw", steps: [
                    Pick(who: "P1", option: "zili_draw"),
                    Has(who: "P1", hp: 2, max_hp: 3, hand_size: 4),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zili_does_not_offer_recovery_to_the_unwounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhonghui", hp: 3, piles: {"power": ["♠7", "♠8", "♠9"]}), (), ()],
                phase: Preparation,
            ),
            steps: [Has(who: "P1", hp: 3, max_hp: 3, hand_size: 4), Asked(for: "zili", were: [])])"#,
        );
    }

    #[test]
    fn zili_waits_for_the_third_power() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "zhonghui", piles: {"power": ["♠7", "♠8"]}), (), ()],
                phase: Preparation,
            ),
            steps: [Has(who: "P1", max_hp: 4, skills: ["quanji", "zili"])])"#,
        );
    }

    #[test]
    fn paiyi_gives_two_cards_and_hurts_whoever_then_holds_more() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhonghui", skills: ["quanji", "paiyi"], hand: ["jink", "jink"],
                        piles: {"power": ["♠7", "♠8"]}),
                    (hand: ["peach"]),
                    (),
                ],
            ),
            cases: [
                (title: "more", steps: [
                    Use(who: "P1", skill: "paiyi", on: ["P2"]),
                    Pick(who: "P1", card: "♠7"),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P2", hand_size: 3),
                    Has(who: "P1", piles: {"power": ["♠8"]}),
                    Table(discard: ["♠7"]),
                    Refused(step: Use(who: "P1", skill: "paiyi", on: ["P3"]), because: "limit_reached"),
                ]),
                (title: "as many", steps: [
                    Use(who: "P1", skill: "paiyi", on: ["P3"]),
                    Pick(who: "P1", card: "♠7"),
                    Damage([]),
                    Has(who: "P3", hand_size: 2),
                ]),
                (title: "himself", steps: [
                    Use(who: "P1", skill: "paiyi", on: ["P1"]),
                    Pick(who: "P1", card: "♠7"),
                    Damage([]),
                    Has(who: "P1", hand_size: 4),
                ]),
            ])"#,
        );
    }

    #[test]
    fn paiyi_needs_a_power() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhonghui", skills: ["quanji", "paiyi"]), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "paiyi", on: ["P2"]), because: "not_now")])"#,
        );
    }
}

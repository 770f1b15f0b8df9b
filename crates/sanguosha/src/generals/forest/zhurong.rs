//! 祝融 Zhu Rong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers_raid = |q: &Query, card: &Played| {
        card.is(EffectId::BARBARIAN_INVASION)
            && card.by != Some(q.owner)
            && !q.still_processing(&card.cards).is_empty()
    };
    let slashed = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH) && q.lives(damage.victim) && q.may_pindian(damage.victim).is_ok()
    };
    vec![
        Skill::new("juxiang")
            .locked()
            .trigger(Trigger::immune(|_, aim| aim.card.is(EffectId::BARBARIAN_INVASION)))
            .trigger(Trigger::forced(OnUse::Finished, juxiang).for_anyone().when(anothers_raid)),
        Skill::new("lieren")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .trigger(Trigger::optional(OnDamage::Dealt, lieren).when(slashed)),
    ]
}

/// 巨象: Barbarian Invasion has no effect on you, and you take another's once it has resolved.
fn juxiang(cx: &mut Cx, card: Played) -> Flow {
    let left = cx.read(|q| q.still_processing(&card.cards))?;
    cx.take(cx.owner(), &left)
}

/// 烈刃: after your Slash damages its target, pindian with them. If you win, take one of their cards.
fn lieren(cx: &mut Cx, damage: Damage) -> Flow {
    if cx.pindian(damage.victim)? { cx.take_from(damage.victim, Zones::OWNED) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn juxiang_spares_you_barbarian_invasion_and_gives_you_the_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["barbarian_invasion ♠7"]), (), (general: "zhurong"), ()]),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Until(who: "P4", asked: "slash"),
                Has(who: "P3", hand: []),
                Pass(who: "P4"),
                Damage([(to: "P2", from: "P1"), (to: "P4", from: "P1")]),
                Asked(for: "slash", were: ["P2", "P4"]),
                Has(who: "P3", hand: ["barbarian_invasion ♠7"]),
                Table(discard: []),
            ])"#,
        );
    }

    #[test]
    fn juxiang_does_not_return_your_own() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhurong", hand: ["barbarian_invasion"]), (), ()]),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Has(who: "P1", hand: []),
                Table(discard: ["barbarian_invasion"]),
            ])"#,
        );
    }

    #[test]
    fn juxiang_gets_nothing_after_jianxiong() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["barbarian_invasion"]), (general: "caocao"), (general: "zhurong")]),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Invoke(who: "P2", skill: "jianxiong"),
                Has(who: "P2", hand: ["barbarian_invasion"]),
                Has(who: "P3", hand: []),
            ])"#,
        );
    }

    #[test]
    fn juxiang_ignores_one_that_is_judged_or_discarded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "sunquan", hand: ["barbarian_invasion ♠7"], judgement: ["lightning"]),
                    (general: "zhurong"),
                    (),
                ],
                phase: Judgement,
                deck: ["barbarian_invasion ♠K"],
            ),
            steps: [
                Use(who: "P1", skill: "zhiheng", cards: ["barbarian_invasion"]),
                Has(who: "P2", hand: []),
                Table(discard: ["barbarian_invasion", "barbarian_invasion"]),
            ])"#,
        );
    }

    #[test]
    fn juxiang_takes_one_made_by_guhuo() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuji", hand: ["jink ♦2"]), (general: "zhurong"), ()]),
            steps: [
                Use(who: "P1", skill: "guhuo", claim: "barbarian_invasion", card: "jink"),
                Damage([(to: "P3", from: "P1")]),
                Has(who: "P2", hand: ["jink ♦2"]),
            ])"#,
        );
    }

    #[test]
    fn lieren_takes_a_card_for_winning_a_pindian_after_your_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhurong", hand: ["slash ♠7", "peach ♥Q", "jink ♦2", "slash ♣8", "wine"]),
                    (hand: ["slash ♠8", "duel"], equipment: ["crossbow"], judgement: ["lightning"]),
                    (),
                ],
            ),
            cases: [
                (title: "equipment", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lieren"),
                    Pick(who: "P1", card: "peach"),
                    Pick(who: "P2", card: "slash"),
                    Refused(step: Pick(who: "P1", card: "lightning"), because: "not_held"),
                    Pick(who: "P1", card: "crossbow"),
                    Has(who: "P1", hand: ["jink", "slash", "wine", "crossbow"]),
                ]),
                (title: "a hand card, once for two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lieren"),
                    Pick(who: "P1", card: "peach"),
                    Pick(who: "P2", card: "slash"),
                    Pick(who: "P1", card: "hidden"),
                    Has(who: "P1", hand: ["jink", "slash", "duel"]),
                    Invoked(skill: "lieren", times: 1),
                ]),
                (title: "lost", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lieren"),
                    Pick(who: "P1", card: "jink"),
                    Pick(who: "P2", card: "slash"),
                    Has(who: "P2", hand: ["duel"], equipment: ["crossbow"]),
                    Table(discard: ["♠7", "jink", "♠8"]),
                ]),
                (title: "tied", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Invoke(who: "P1", skill: "lieren"),
                    Pick(who: "P1", card: "♣8"),
                    Pick(who: "P2", card: "slash"),
                    Has(who: "P2", hand: ["duel"], equipment: ["crossbow"]),
                    Table(discard: ["♠7", "♣8", "♠8"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lieren_needs_a_slash_and_a_living_target_with_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhurong", hand: ["slash", "duel", "jink"]),
                    (equipment: ["crossbow"]),
                    (),
                    (),
                    (role: Rebel, hp: 1, hand: ["jink"]),
                ],
            ),
            cases: [
                (title: "no hand", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "lieren", were: []),
                ]),
                (title: "dead", steps: [
                    Use(who: "P1", card: "slash", on: ["P5"]),
                    Has(who: "P5", alive: false),
                    Asked(for: "lieren", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn lieren_needs_your_own_hand_card_and_is_not_for_duels() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "zhurong", hand: ["slash", "duel"]), (hand: ["peach"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                Asked(for: "lieren", were: []),
            ])"#,
        );
    }

    #[test]
    fn lieren_is_not_for_chained_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhurong", hand: ["fire_slash", "jink"]),
                    (chained: true),
                    (chained: true, hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire)]),
                Asked(for: "lieren", were: []),
            ])"#,
        );
    }

    #[test]
    fn lieren_is_not_for_redirected_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhurong", hand: ["slash", "jink"]),
                    (general: "xiaoqiao", hand: ["peach ♥3", "duel"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", card: "peach", on: ["P3"]),
                Damage([(to: "P3", from: "P1")]),
                Asked(for: "lieren", were: []),
            ])"#,
        );
    }
}

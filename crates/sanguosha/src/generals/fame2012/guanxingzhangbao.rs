//! 关兴张苞 Guan Xing & Zhang Bao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let such_a_slash = |q: &Query, damage: &Damage| {
        q.is_own_phase(Phase::Play) && damage.card.as_ref().is_some_and(|card| q.is_via(card, "fuhun"))
    };
    vec![
        Skill::new("fuhun")
            .converts(Conversion::of(Zones::HAND, |_, _| true, EffectId::SLASH).taking(|_| 2))
            .trigger(Trigger::forced(OnDamage::Dealt, fuhun).when(such_a_slash)),
    ]
}

/// 父魂: two hand cards serve as a Slash. If that deals damage in your play phase, you have 武圣 and 咆哮 this turn.
fn fuhun(cx: &mut Cx, _: Damage) -> Flow {
    ["wusheng", "paoxiao"].into_iter().try_for_each(|skill| cx.add_effect(cx.owner(), skill, Until::TurnEnd))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn fuhun_earns_wusheng_and_paoxiao_for_the_turn_by_dealing_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanxingzhangbao", hand: ["♠3", "♠4", "peach ♥3", "slash ♣2"],
                        equipment: ["serpent_spear"]),
                    (hand: ["jink"]),
                    (),
                ],
            ),
            cases: [
                (title: "a hit", steps: [
                    Use(who: "P1", skill: "fuhun", cards: ["♠3", "♠4"], on: ["P2"]),
                    Use(who: "P1", skill: "wusheng", card: "♥3", on: ["P2"]),
                    Use(who: "P1", card: "♣2", on: ["P2"]),
                    Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                    Pass(who: "P1"),
                    Has(who: "P1", skills: ["fuhun"], effects: []),
                ]),
                (title: "a miss", steps: [
                    Use(who: "P1", skill: "fuhun", cards: ["♠3", "♠4"], on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Refused(step: Use(who: "P1", card: "♣2", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "a Spear Slash", steps: [
                    Use(who: "P1", skill: "serpent_spear", cards: ["♠3", "♠4"], on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Refused(step: Use(who: "P1", card: "♣2", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "hand cards only", steps: [
                    Refused(step: Use(who: "P1", skill: "fuhun", cards: ["♠3", "serpent_spear"],
                        on: ["P2"]), because: "wrong_zone"),
                ]),
                (title: "two of them", steps: [
                    Refused(step: Use(who: "P1", skill: "fuhun", card: "♠3"), because: "needs_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fuhun_earns_nothing_in_anothers_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["duel", "collateral"]),
                    (general: "guanxingzhangbao", hand: ["♠3", "♠4"], equipment: ["crossbow"]),
                    (),
                ],
            ),
            cases: [
                (title: "played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", skill: "fuhun", cards: ["♠3", "♠4"]),
                    Damage([(to: "P1", from: "P2")]),
                ]),
                (title: "used", steps: [
                    Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
                    Use(who: "P2", skill: "fuhun", cards: ["♠3", "♠4"]),
                    Damage([(to: "P3", from: "P2")]),
                    Has(who: "P2", skills: ["fuhun"], effects: []),
                ]),
            ])"#,
        );
    }
}

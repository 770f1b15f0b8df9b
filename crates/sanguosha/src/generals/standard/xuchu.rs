//! 许褚 Xu Chu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let own_attack =
        |_: &Query, damage: &Damage| damage.is_direct(EffectId::SLASH) || damage.is_direct(EffectId::DUEL);
    vec![
        Skill::new("luoyi")
            .purpose(Purpose::user(Empowered))
            .trigger(Trigger::optional(OnPhase::DrawCount, luoyi)),
        Skill::new("luoyi_effect")
            .locked()
            .blow_forecast(bared)
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(own_attack)),
    ]
}

pub(in crate::generals) fn bared(q: &Query, damage: &Damage) -> Purpose {
    let is_an_attack = damage.is_direct(EffectId::SLASH) || damage.is_direct(EffectId::DUEL);
    Purpose::target(Hurt).provided(is_an_attack && damage.victim != q.owner)
}

/// 裸衣: draw one fewer, and this turn your Slashes and Duels deal 1 more.
fn luoyi(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_amount(-1)?;
    cx.add_effect(owner, "luoyi_effect", Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn luoyi_trades_a_drawn_card_for_harder_slashes_and_duels() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "xuchu", hand: ["slash", "duel", "barbarian_invasion"]),
                    (hand: ["slash"]),
                    (),
                ],
                phase: Draw, deck: ["jink", "peach"],
            ),
            steps: [Invoke(who: "P1", skill: "luoyi"), Has(who: "P1", hand_size: 4)],
            cases: [
                (title: "a Slash and a Duel", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Damage([(to: "P2", from: "P1", amount: 2), (to: "P3", from: "P1", amount: 2)]),
                ]),
                (title: "no other card", steps: [
                    Use(who: "P1", card: "barbarian_invasion"),
                    Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                ]),
                (title: "not a Duel that you lose", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Damage([(to: "P1", from: "P2")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_does_nothing_if_declined() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "xuchu", hand: ["slash"]), (), ()], phase: Draw),
            steps: [
                Has(who: "P1", hand_size: 3),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_does_not_strengthen_a_duel_used_by_another() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["duel"]),
                    (general: "xuchu", hand: ["slash"], effects: [("luoyi_effect", TurnEnd)]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_ends_with_the_turn() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "xuchu", hand: ["slash"], equipment: ["crossbow"]),
                    (hand: ["collateral"]),
                    (),
                ],
                phase: Draw,
            ),
            steps: [
                Invoke(who: "P1", skill: "luoyi"),
                Pass(who: "P1"),
                Use(who: "P2", card: "collateral", on: ["P1", "P3"]),
                Use(who: "P1", card: "slash"),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_adds_to_wine() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "xuchu", hand: ["wine", "slash ♠7"]), (), ()], phase: Draw),
            steps: [
                Invoke(who: "P1", skill: "luoyi"),
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 3)]),
            ])"#,
        );
    }

    #[test]
    fn luoyi_does_not_raise_chained_or_redirected_damage_again() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "xuchu", hand: ["fire_slash ♥4"]),
                    (chained: true),
                    (chained: true),
                    (general: "xiaoqiao", hand: ["♥2"]),
                ],
                phase: Draw,
            ),
            steps: [Invoke(who: "P1", skill: "luoyi")],
            cases: [
                (title: "chained", steps: [
                    Use(who: "P1", card: "♥4", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 2, nature: Fire),
                        (to: "P3", from: "P1", amount: 2, nature: Fire)]),
                ]),
                (title: "redirected", steps: [
                    Use(who: "P1", card: "♥4", on: ["P4"]),
                    Pick(who: "P4", skill: "tianxiang", card: "♥2", on: ["P1"]),
                    Damage([(to: "P1", from: "P1", amount: 2, nature: Fire)]),
                ]),
            ])"#,
        );
    }
}

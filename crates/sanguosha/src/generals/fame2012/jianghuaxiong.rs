//! 将华雄 General Hua Xiong

use crate::skill::prelude::*;

/// 恃勇: lose 1 max HP after damage from a Slash that is red or strengthened by Wine.
pub(super) fn skills() -> Vec<Skill> {
    let weakness = |q: &Query, damage: &Damage| {
        Purpose::target(Harmed).provided(damage.victim == q.owner && heavy(q, damage))
    };
    let wither = Trigger::forced(OnDamage::Received, |cx, _| cx.change_max_hp(cx.owner(), -1));
    vec![
        Skill::new("shiyong")
            .locked()
            .purpose(Purpose::user(Withered))
            .blow_forecast(weakness)
            .trigger(wither.when(heavy)),
    ]
}

fn heavy(_: &Query, damage: &Damage) -> bool {
    damage
        .card
        .as_ref()
        .is_some_and(|card| card.is_slash_of(Colour::Red) || card.is(EffectId::SLASH) && damage.strengthened)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shiyong_costs_1_max_hp_for_a_red_or_drunken_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash ♥10", "slash ♠7", "wine", "duel ♦A"]), (general: "jianghuaxiong"), ()],
            ),
            cases: [
                (title: "red", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Has(who: "P2", hp: 5, max_hp: 5),
                ]),
                (title: "black", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Has(who: "P2", hp: 5, max_hp: 6),
                ]),
                (title: "Wine", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Has(who: "P2", hp: 4, max_hp: 5),
                ]),
                (title: "both", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Has(who: "P2", hp: 4, max_hp: 5),
                ]),
                (title: "a red Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Has(who: "P2", hp: 5, max_hp: 6),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shiyong_counts_chained_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["thunder_slash", "wine", "fire_slash"]),
                    (chained: true),
                    (general: "jianghuaxiong", chained: true),
                ],
            ),
            cases: [
                (title: "red", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Has(who: "P3", hp: 5, max_hp: 5),
                ]),
                (title: "Wine", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "thunder_slash", on: ["P2"]),
                    Has(who: "P3", hp: 4, max_hp: 5),
                ]),
            ])"#,
        );
    }
}

//! 于禁 Yu Jin

use crate::skill::prelude::*;

/// 毅重: while you wear no armour, black Slashes are ineffective on you.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("yizhong").locked().purpose(Purpose::user(Shielded)).trigger(Trigger::immune(
        |q, aim| aim.card.is_slash_of(Colour::Black) && q.equipped(q.owner, Slot::Armor).is_none(),
    ))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yizhong_stops_black_slashes_even_from_the_qinggang_sword() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7", "slash ♥10", "duel ♠A"], equipment: ["qinggang_sword"]),
                    (general: "yujin"),
                    (),
                ],
            ),
            cases: [
                (title: "black", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Damage([]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "red, or no Slash", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yizhong_needs_an_empty_armour_slot() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash ♠7"]), (general: "yujin", equipment: ["silver_lion"]), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Damage([(to: "P2", from: "P1")])])"#,
        );
    }
}

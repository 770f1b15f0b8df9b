//! 界曹操 Jie Cao Cao

use crate::generals::standard::caocao::{jianxiong, trick_thrown_back};
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiejianxiong")
            .purpose(Purpose::user(Draws))
            .blow_forecast(trick_thrown_back)
            .trigger(Trigger::optional(OnDamage::Received, jiejianxiong)),
    ]
}

/// 奸雄: after taking damage, take the card behind it and draw a card.
fn jiejianxiong(cx: &mut Cx, damage: Damage) -> Flow {
    jianxiong(cx, damage)?;
    cx.draw(cx.owner(), 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jianxiong_takes_the_cards_behind_the_damage_and_draws_one() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7", "jink ♦2", "jink ♦3"], equipment: ["serpent_spear"]),
                    (general: "jiecaocao"),
                    (),
                ],
                deck: ["peach"],
            ),
            cases: [
                (title: "one card", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiejianxiong"),
                    Has(who: "P2", hand: ["slash ♠7", "peach"]),
                ]),
                (title: "two cards", steps: [
                    Use(who: "P1", skill: "serpent_spear", cards: ["♦2", "♦3"], on: ["P2"]),
                    Invoke(who: "P2", skill: "jiejianxiong"),
                    Has(who: "P2", hand: ["♦2", "♦3", "peach"]),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P2", hand: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jianxiong_draws_once_for_the_whole_damage_even_with_nothing_to_take() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["wine", "slash"], skills: ["qiangxi"]), (general: "jiecaocao"), ()],
                deck: ["peach"],
            ),
            cases: [
                (title: "no card", steps: [
                    Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiejianxiong"),
                    Has(who: "P2", hand: ["peach"]),
                ]),
                (title: "two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "jiejianxiong"),
                    Has(who: "P2", hp: 2, hand: ["slash", "peach"]),
                    Asked(for: "jiejianxiong", were: ["P2"]),
                ]),
            ])"#,
        );
    }
}

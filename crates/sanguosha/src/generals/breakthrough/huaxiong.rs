//! 华雄 Hua Xiong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let reward = |q: &Query, damage: &Damage| {
        let is_wounded = damage.source.is_some_and(|source| q.is_wounded(source));
        Purpose::user(if is_wounded { Healed } else { Draws })
            .provided(damage.victim == q.owner && by_a_red_slash(q, damage))
    };
    vec![
        Skill::new("yaowu")
            .locked()
            .blow_forecast(reward)
            .option("yaowu_draw", Purpose::user(Draws))
            .option("yaowu_recover", Purpose::user(Healed))
            .trigger(Trigger::forced(OnDamage::Receiving, yaowu).when(by_a_red_slash)),
    ]
}

fn by_a_red_slash(q: &Query, damage: &Damage) -> bool {
    has_a_source(q, damage) && damage.card.as_ref().is_some_and(|card| card.is_slash_of(Colour::Red))
}

/// 耀武: whoever damages you with a red Slash recovers 1 HP or draws a card.
fn yaowu(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let wounded = cx.read(|q| q.is_wounded(source))?;
    match cx.choose_possible(source, &[("yaowu_draw", true), ("yaowu_recover", wounded)], None)? {
        Some("yaowu_recover") => cx.recover(source, 1),
        _ => cx.draw(source, 1),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yaowu_rewards_the_source_of_a_red_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hp: 3, hand: ["slash ♥10", "slash ♠7", "duel ♦A"]), (general: "huaxiong"), ()]),
            cases: [
                (title: "recovering, before the damage", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Until(who: "P1", asked: "yaowu"),
                    Has(who: "P2", hp: 6),
                    Pick(who: "P1", option: "yaowu_recover"),
                    Has(who: "P1", hp: 4, hand_size: 2),
                    Has(who: "P2", hp: 5),
                ]),
                (title: "drawing", steps: [
                    Use(who: "P1", card: "♥10", on: ["P2"]),
                    Pick(who: "P1", option: "yaowu_draw"),
                    Has(who: "P1", hp: 3, hand_size: 3),
                ]),
                (title: "other cards", steps: [
                    Use(who: "P1", card: "♠7", on: ["P2"]),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Invoked(skill: "yaowu", times: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yaowu_counts_chained_damage_and_the_unwounded_simply_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["fire_slash"]), (general: "huaxiong", chained: true), (chained: true)]),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P3"]),
                Has(who: "P1", hand_size: 1),
                Asked(for: "yaowu", were: []),
            ])"#,
        );
    }
}

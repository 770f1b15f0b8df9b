//! 潘璋马忠 Pan Zhang & Ma Zhong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let armed = |q: &Query, damage: &Damage| damage.is_from(EffectId::SLASH) && weapon(q, damage).is_some();
    vec![
        Skill::new("duodao")
            .purpose(Purpose::target(Harmed).and(Purpose::user(Draws)))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Received, duodao).when(armed)),
        // 暗箭: your Slash deals 1 more to a target who does not have you in range.
        Skill::new("anjian")
            .locked()
            .blow_forecast(|q, damage| {
                Purpose::target(Hurt).provided(damage.victim != q.owner && from_afar(q, damage))
            })
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(from_afar)),
    ]
}

fn from_afar(q: &Query, damage: &Damage) -> bool {
    damage.is_direct(EffectId::SLASH) && !q.in_range(damage.victim, q.owner)
}

fn weapon(q: &Query, damage: &Damage) -> Option<Card> {
    q.equipped(damage.source?, Slot::Weapon)
}

/// 夺刀: after a Slash damages you, discard a card to take its source's weapon.
fn duodao(cx: &mut Cx, damage: Damage) -> Flow {
    if cx.offer_for(Selection::cards(1..=1, Zones::OWNED), damage.source)?.is_none() {
        return Ok(());
    }
    let weapon = cx.read(|q| weapon(q, &damage))?;
    cx.take(cx.owner(), weapon.as_slice())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn duodao_trades_a_card_for_the_weapon_behind_a_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel"], equipment: ["crossbow"]),
                    (general: "panzhangmazhong", hand: ["peach"]),
                    (),
                ],
            ),
            cases: [
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pick(who: "P2", skill: "duodao", card: "peach"),
                    Has(who: "P2", hand: ["crossbow"]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "duodao", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn duodao_needs_a_weapon_to_take() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "panzhangmazhong", hand: ["peach"]), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "duodao", were: [])])"#,
        );
    }

    #[test]
    fn anjian_adds_1_against_a_victim_who_cannot_reach_him() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "panzhangmazhong", hand: ["fire_slash", "duel"], equipment: ["halberd"]),
                    (chained: true),
                    (chained: true),
                    (),
                ],
            ),
            cases: [
                (title: "out of their range", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P3"]),
                    Damage([(to: "P3", from: "P1", amount: 2, nature: Fire),
                        (to: "P2", from: "P1", amount: 2, nature: Fire)]),
                ]),
                (title: "in range and not raised along the chain", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire)]),
                ]),
                (title: "not a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
            ])"#,
        );
    }
}

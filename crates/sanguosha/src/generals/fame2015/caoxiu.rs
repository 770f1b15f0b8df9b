//! 曹休 Cao Xiu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let armed = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH) && q.equipped(q.owner, Slot::Weapon).is_some()
    };
    vec![
        // 千驹: your distance to others is less by your lost HP.
        Skill::new("qianju")
            .locked()
            .modifier(Modifier::DistanceToOthers(Box::new(|q, _| -(q.lost_hp(q.owner) as i16)))),
        Skill::new("qingxi")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::optional(OnDamage::Dealing, qingxi).when(armed)),
    ]
}

/// 倾袭: your Slash deals 1 more, unless its target discards as many hand cards as your weapon's range, and then that weapon.
fn qingxi(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let Some(weapon) = cx.read(|q| q.equipped(q.owner, Slot::Weapon))? else { return Ok(()) };
    let range = cx.read(|q| usize::from(q.printed_range(weapon)))?;
    if !cx.may_discard(victim, range, Zones::HAND)? {
        return cx.change_amount(1);
    }
    let still_there = cx.read(|q| q.lying_in(Zone::Equipment(q.owner), [weapon]))?;
    cx.discard(victim, &still_there)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qianju_shortens_his_distance_by_his_lost_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caoxiu", hp: 2), (), (), (), (), (), (), ()]),
            steps: [
                Has(who: "P1", distance: {"P2": 1, "P4": 1, "P5": 2}),
                Has(who: "P5", distance: {"P1": 4}),
            ])"#,
        );
    }

    #[test]
    fn qingxi_adds_1_unless_the_victim_discards_the_weapons_range_and_the_weapon() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caoxiu", hand: ["slash", "duel"], equipment: ["qinggang_sword"]),
                    (hand: ["♥3", "♥4"], equipment: ["dilu"]),
                    (),
                ],
            ),
            cases: [
                (title: "paid", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "qingxi"),
                    Until(who: "P2", asked: "qingxi"),
                    Refused(step: Pick(who: "P2", card: "♥3"), because: "needs_cards"),
                    Refused(step: Pick(who: "P2", cards: ["♥3", "dilu"]), because: "wrong_zone"),
                    Pick(who: "P2", cards: ["♥3", "♥4"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", equipment: []),
                ]),
                (title: "not paid", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "qingxi"),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                    Has(who: "P1", equipment: ["qinggang_sword"]),
                ]),
                (title: "not a Duel", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Asked(for: "qingxi", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qingxi_needs_a_weapon() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caoxiu", hand: ["slash"]), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "qingxi", were: [])])"#,
        );
    }

    #[test]
    fn qingxi_leaves_the_piercing_of_a_discarded_qinggang_sword() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caoxiu", hand: ["wine", "slash"], equipment: ["qinggang_sword"]),
                    (hand: ["♥3", "♥4"], equipment: ["silver_lion"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "qingxi"),
                Pick(who: "P2", cards: ["♥3", "♥4"]),
                Damage([(to: "P2", from: "P1", amount: 2)]),
            ])"#,
        );
    }

    #[test]
    fn qingxi_leaves_a_discarded_weapon_no_other_effect() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caoxiu", hand: ["slash"], equipment: ["guding_blade"]),
                    (hand: ["♥3", "♥4"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "qingxi"),
                Pick(who: "P2", cards: ["♥3", "♥4"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn qingxi_is_not_offered_along_a_chain() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caoxiu", hand: ["fire_slash"], equipment: ["crossbow"]),
                    (chained: true),
                    (chained: true),
                ],
            ),
            steps: [Use(who: "P1", card: "fire_slash", on: ["P2"]), Asked(for: "qingxi", were: ["P1"])])"#,
        );
    }

    #[test]
    fn qingxi_cannot_be_paid_with_too_few_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caoxiu", hand: ["slash"], equipment: ["qinggang_sword"]),
                    (hand: ["♥3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "qingxi"),
                Damage([(to: "P2", from: "P1", amount: 2)]),
                Has(who: "P2", hand_size: 1),
            ])"#,
        );
    }
}

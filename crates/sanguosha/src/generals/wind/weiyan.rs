//! 魏延 Wei Yan

use crate::skill::prelude::*;

/// 狂骨: recover 1 for each point of damage that you deal at distance 1 or less.
pub(super) fn skills() -> Vec<Skill> {
    let close_by = |q: &Query, damage: &Damage| {
        let applies = q.is_wounded(q.owner) && damage.distance.is_some_and(|distance| distance <= 1);
        if applies { per_point(q, damage) } else { 0 }
    };
    let recover = Trigger::forced(OnDamage::Dealt, |cx, _| cx.recover(cx.owner(), 1));
    vec![Skill::new("kuanggu").locked().purpose(Purpose::user(Helped)).trigger(recover.times(close_by))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn kuanggu_recovers_for_each_point_dealt_at_distance_one() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "weiyan", hp: 1, hand: ["slash", "wine", "duel"], equipment: ["kirin_bow"]),
                    (),
                    (),
                    (),
                    (hand: ["slash"]),
                ],
            ),
            cases: [
                (title: "one point", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P1", hp: 2),
                    Asked(for: "kuanggu", were: []),
                ]),
                (title: "two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P1", hp: 3),
                    Invoked(skill: "kuanggu", times: 2),
                ]),
                (title: "by a trick", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "range is not distance", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P1", hp: 1),
                ]),
            ])"#,
        );
    }

    #[test]
    fn kuanggu_stops_at_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "weiyan", hp: 3, hand: ["slash", "wine"]), (), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn kuanggu_measures_the_distance_just_before_the_hp_is_removed() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "weiyan", hp: 1, hand: ["slash"], equipment: ["kirin_bow"]),
                    (hp: 1),
                    (hp: 1),
                    (),
                    (equipment: ["dilu"]),
                ],
            ),
            cases: [
                (title: "a killing blow counts", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P2", alive: false),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "but not a distant one", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Has(who: "P3", alive: false),
                    Has(who: "P1", hp: 1),
                ]),
                (title: "a horse just shot is gone", steps: [
                    Use(who: "P1", card: "slash", on: ["P5"]),
                    Invoke(who: "P1", skill: "kirin_bow"),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P1", hp: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn kuanggu_counts_chained_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "weiyan", hp: 1, hand: ["fire_slash"]),
                    (chained: true),
                    (chained: true),
                    (),
                    (chained: true),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Damage([
                    (to: "P2", from: "P1", nature: Fire),
                    (to: "P3", from: "P1", nature: Fire),
                    (to: "P5", from: "P1", nature: Fire),
                ]),
                Has(who: "P1", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn kuanggu_counts_damage_to_yourself() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "weiyan", hp: 3, hand: ["fire_attack", "jink"]), (), ()]),
            steps: [
                Use(who: "P1", card: "fire_attack", on: ["P1"]),
                Pick(who: "P1", card: "jink"),
                Pick(who: "P1", card: "jink"),
                Damage([(to: "P1", from: "P1", nature: Fire)]),
                Has(who: "P1", hp: 3),
            ])"#,
        );
    }
}

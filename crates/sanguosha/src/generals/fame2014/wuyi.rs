//! 吴懿 Wu Yi

use crate::skill::prelude::*;

/// 奔袭: in your turn, each card that you have used brings you 1 nearer to others. Once all are at distance 1,
/// their armour does nothing and your Slashes may have one more target.
pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("benxi")
            .locked()
            .modifier(Modifier::DistanceToOthers(Box::new(|q, _| -ground_covered(q))))
            .modifier(Modifier::Disarms(Box::new(|q, seat| seat != q.owner && has_closed_in(q))))
            .modifier(Modifier::ExtraTargets(Box::new(|q, card| {
                (card.is(EffectId::SLASH) && has_closed_in(q)).into()
            }))),
    ]
}

fn ground_covered(q: &Query) -> i16 {
    let is_own = |deed: &Deed| matches!(*deed, Deed::Finished { seat, .. } if seat == q.owner);
    if q.is_own_turn() { q.deeds(Span::Turn).filter(is_own).take(99).count() as i16 } else { 0 }
}

fn has_closed_in(q: &Query) -> bool {
    q.is_own_turn() && q.others().iter().all(|seat| q.distance(q.owner, seat) == 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn benxi_closes_in_with_each_card_finished() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "wuyi", hand: ["dilu", "jueying", "slash ♠7", "snatch"]),
                    (equipment: ["renwang_shield"]),
                    (hand: ["jink"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Has(who: "P1", distance: {"P3": 2, "P4": 3}),
                Refused(step: Use(who: "P1", card: "snatch", on: ["P3"]), because: "out_of_range"),
                Use(who: "P1", card: "dilu"),
                Has(who: "P1", distance: {"P3": 1, "P4": 2}),
            ],
            cases: [
                (title: "not yet all", steps: [
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3"]), because: "too_many"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([]),
                ]),
                (title: "all at distance 1", steps: [
                    Use(who: "P1", card: "jueying"),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3", "P4"]), because: "too_many"),
                    Use(who: "P1", card: "slash", on: ["P2", "P4"]),
                    Damage([(to: "P2", from: "P1"), (to: "P4", from: "P1")]),
                ]),
                (title: "his turn only", steps: [
                    Pass(who: "P1"),
                    Has(who: "P1", distance: {"P3": 2, "P4": 3}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn benxi_does_not_count_the_card_under_way() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "wuyi", hand: ["slash ♠7"]), (equipment: ["renwang_shield"]), (), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([]),
                Has(who: "P1", distance: {"P3": 1}),
            ])"#,
        );
    }
}

//! 徐晃 Xu Huang

use crate::skill::prelude::*;

/// 断粮: a black basic or equipment card serves as Supply Shortage, and yours reach distance 2.
pub(super) fn skills() -> Vec<Skill> {
    let material = |q: &Query, face: Face| {
        face.is_black() && matches!(q.category_of(face), Category::Basic | Category::Equipment(_))
    };
    vec![
        Skill::new("duanliang")
            .converts(Conversion::of(Zones::OWNED, material, EffectId::SUPPLY_SHORTAGE))
            .modifier(Modifier::ExtraReach(Box::new(|_, card| card.is(EffectId::SUPPLY_SHORTAGE).into()))),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn duanliang_uses_a_black_basic_or_equipment_card_as_supply_shortage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xuhuang",
                     hand: ["slash ♣4", "crossbow ♣A", "dismantle ♠3", "indulgence ♠6",
                     "jink ♦2"], equipment: ["jueying"]),
                    (),
                    (),
                ],
                deck: ["♥"],
            ),
            cases: [
                (title: "a basic card, which skips the draw", steps: [
                    Use(who: "P1", skill: "duanliang", cards: ["♣4"], on: ["P2"]),
                    Pass(who: "P1"),
                    Table(turn: "P2", phase: Play),
                    Has(who: "P2", hand: [], judgement: []),
                ]),
                (title: "held equipment", steps: [
                    Use(who: "P1", skill: "duanliang", cards: ["crossbow"], on: ["P2"]),
                    Has(who: "P2", judgement: ["supply_shortage ♣A"]),
                ]),
                (title: "worn equipment", steps: [
                    Use(who: "P1", skill: "duanliang", cards: ["jueying"], on: ["P2"]),
                    Has(who: "P2", judgement: ["supply_shortage ♠5"]),
                ]),
                (title: "no tricks and nothing red", steps: [
                    Refused(step: Use(who: "P1", skill: "duanliang", cards: ["dismantle"], on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "duanliang", cards: ["indulgence"], on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "duanliang", cards: ["jink"], on: ["P2"]),
                        because: "wrong_card"),
                ]),
                (title: "no second one joins it", steps: [
                    Use(who: "P1", skill: "duanliang", cards: ["♣4"], on: ["P2"]),
                    Refused(step: Use(who: "P1", skill: "duanliang", cards: ["crossbow"], on: ["P2"]),
                        because: "already_has"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn duanliang_lets_every_supply_shortage_reach_distance_two() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xuhuang", hand: ["slash ♣4", "supply_shortage", "snatch"]),
                    (),
                    (hand: ["jink"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "duanliang", cards: ["slash"], on: ["P4"]),
                    because: "out_of_range"),
                Refused(step: Use(who: "P1", card: "supply_shortage", on: ["P4"]), because: "out_of_range"),
                Refused(step: Use(who: "P1", card: "snatch", on: ["P3"]), because: "out_of_range"),
                Use(who: "P1", skill: "duanliang", cards: ["slash"], on: ["P3"]),
                Use(who: "P1", card: "supply_shortage", on: ["P5"]),
                Has(who: "P3", judgement: ["supply_shortage"]),
                Has(who: "P5", judgement: ["supply_shortage"]),
            ])"#,
        );
    }

    #[test]
    fn duanliang_gets_no_reach_from_a_horse_that_it_spends() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xuhuang", hand: ["slash ♣4"], equipment: ["dayuan"]), (), (), (), (), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "duanliang", cards: ["dayuan"], on: ["P4"]),
                    because: "out_of_range"),
                Use(who: "P1", skill: "duanliang", cards: ["slash"], on: ["P4"]),
                Has(who: "P4", judgement: ["supply_shortage"]),
            ])"#,
        );
    }

    #[test]
    fn duanliang_makes_a_black_trick_for_weimu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xuhuang", hand: ["slash ♣4"]), (general: "jiaxu"), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "duanliang", cards: ["slash"], on: ["P2"]),
                    because: "forbidden"),
            ])"#,
        );
    }
}

//! 贾诩 Jia Xu, in Kingdom Wars

use crate::skill::prelude::*;

/// 帷幕: you stop being the target of a black trick.
pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("gzweimu")
            .locked()
            .purpose(Purpose::user(Shielded))
            .cancels(|_, card| card.colour == Some(Colour::Black) && card.card_type() == CardType::Trick),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn weimu_cancels_a_black_trick_for_him_alone() {
        check_at_six(
            &[
                r#"(hand: ["barbarian_invasion"])"#,
                r#"(generals: ["gzjiaxu", "[gzmateng]"], hand: ["jink"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "barbarian_invasion"),
            Damage([
                (to: "P3", from: "P1"),
                (to: "P4", from: "P1"),
                (to: "P5", from: "P1"),
                (to: "P6", from: "P1"),
            ]),
            Asked(for: "nullify", about: "P2", were: [])"#,
        );
    }

    #[test]
    fn weimu_cancels_delayed_tricks_and_his_own() {
        check_at_six(
            &[
                r#"(hand: ["indulgence ♣6", "indulgence ♥6"])"#,
                r#"(generals: ["gzjiaxu", "[gzmateng]"], hand: ["jink"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "♣6", on: ["P2"]),
            Use(who: "P1", card: "♥6", on: ["P2"]),
            Has(who: "P2", judgement: ["indulgence ♥6"]),
            Table(discard: ["indulgence ♣6"])"#,
        );
        check_at_six(
            &[r#"(generals: ["gzjiaxu", "[gzmateng]"], hand: ["lightning"])"#],
            "",
            r#"Use(who: "P1", card: "lightning"),
            Has(who: "P1", judgement: []),
            Table(discard: ["lightning"])"#,
        );
    }

    #[test]
    fn he_can_be_the_victim_of_a_black_collateral() {
        check_at_six(
            &[
                r#"(hand: ["collateral"])"#,
                r#"(generals: ["gzjiaxu", "[gzmateng]"], hand: ["jink"])"#,
                r#"(hand: ["slash"], equipment: ["crossbow"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "collateral", on: ["P3", "P2"]),
            Use(who: "P3", card: "slash"),
            Damage([(to: "P2", from: "P3")])"#,
        );
    }

    #[test]
    fn a_lightning_travels_past_him_unless_he_stays_hidden() {
        check_at_six(
            &[r#"(judgement: ["lightning"])"#, r#"(generals: ["gzjiaxu", "[gzmateng]"], hand: ["jink"])"#],
            r#"phase: Judgement, deck: ["jink"]"#,
            r#"Has(who: "P2", judgement: []),
            Has(who: "P3", judgement: ["lightning"])"#,
        );
        check_at_six(
            &[r#"(judgement: ["lightning"])"#, r#"(generals: ["[gzjiaxu]", "[gzmateng]"])"#],
            r#"phase: Judgement, deck: ["jink"]"#,
            r#"Invoke(who: "P2", skill: "gzweimu"),
            Has(who: "P3", judgement: ["lightning"]),
            Has(who: "P2", generals: ["gzjiaxu", "[gzmateng]"])"#,
        );
        check_at_six(
            &[r#"(judgement: ["lightning"])"#, r#"(generals: ["[gzjiaxu]", "[gzmateng]"])"#],
            r#"phase: Judgement, deck: ["jink"]"#,
            r#"Has(who: "P2", judgement: ["lightning"], unknown: true),
            Asked(for: "gzweimu", secretly: true, were: ["P2"])"#,
        );
    }

    #[test]
    fn a_trick_that_is_there_already_is_judged_as_usual() {
        check_at_six(
            &[r#"(generals: ["[gzjiaxu]", "[gzmateng]"], judgement: ["supply_shortage"])"#],
            r#"phase: None, deck: ["jink"]"#,
            r#"Reveal(who: "P1", generals: ["gzjiaxu"]),
            Has(who: "P1", hand: [], judgement: []),
            Invoked(skill: "gzweimu", times: 0)"#,
        );
    }
}

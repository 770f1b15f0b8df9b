//! 貂蝉 Diao Chan, in Kingdom Wars

use crate::skill::prelude::*;

/// 离间: discard a card, and the first man picked uses a Duel on the second, which can be nullified.
pub(super) fn skills() -> Vec<Skill> {
    vec![crate::generals::standard::diaochan::lijian("gzlijian", |cx, challenger, rival| {
        cx.use_virtual_on(challenger, EffectId::DUEL, rival).map(drop)
    })]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn lijian_duel_can_be_nullified() {
        check_at_six(
            &[
                r#"(generals: ["[gzdiaochan]", "[gzmateng]"], hand: ["jink"])"#,
                "(role: Wei)",
                r#"(role: Shu, hand: ["nullify"])"#,
            ],
            "",
            r#"Use(who: "P1", skill: "gzlijian", card: "jink", on: ["P2", "P3"]),
            Use(who: "P3", card: "nullify"),
            Damage([]),
            Has(who: "P1", generals: ["gzdiaochan", "[gzmateng]"], hand: [])"#,
        );
    }

    #[test]
    fn lijian_takes_two_known_men_once_a_phase() {
        check_at_six(
            &[
                r#"(generals: ["gzdiaochan", "[gzmateng]"], hand: ["jink", "slash"])"#,
                "(role: Wei)",
                "(role: Shu)",
            ],
            "",
            r#"Refused(step: Use(who: "P1", skill: "gzlijian", card: "jink", on: ["P2", "P4"]), because: "unsuitable"),
            Use(who: "P1", skill: "gzlijian", card: "jink", on: ["P2", "P3"]),
            Damage([(to: "P3", from: "P2")]),
            Refused(step: Use(who: "P1", skill: "gzlijian", card: "slash", on: ["P2", "P3"]), because: "limit_reached")"#,
        );
    }

    #[test]
    fn kongcheng_cancels_the_duel_and_the_cost_stays_paid() {
        check_at_six(
            &[
                r#"(generals: ["gzdiaochan", "[gzmateng]"], hand: ["jink"])"#,
                "(role: Wei)",
                r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#,
            ],
            "",
            r#"Use(who: "P1", skill: "gzlijian", card: "jink", on: ["P2", "P3"]),
            Damage([]),
            Has(who: "P1", hand: []),
            Asked(for: "nullify", were: [])"#,
        );
    }
}

//! 刘备 Liu Bei, in Kingdom Wars

use crate::skill::prelude::*;

/// 仁德: give away hand cards, and recover 1 on first reaching three in the phase.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("gzrende").purpose(Purpose::target(Draws)).action(
        Selection::cards(Selection::ANY_NUMBER, Zones::HAND).others(1..=1),
        crate::generals::standard::liubei::rende::<3>,
    )]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn rende_heals_once_on_the_third_card() {
        check_at_six(
            &[
                r#"(generals: ["gzliubei", "[gzzhaoyun]"], hp: 1, hand: ["slash", "slash", "jink", "jink", "jink", "jink"])"#,
            ],
            "",
            r#"Use(who: "P1", skill: "gzrende", cards: ["slash", "slash"], on: ["P2"]),
            Has(who: "P1", hp: 1),
            Use(who: "P1", skill: "gzrende", card: "jink", on: ["P3"]),
            Has(who: "P1", hp: 2),
            Use(who: "P1", skill: "gzrende", cards: ["jink", "jink", "jink"], on: ["P3"]),
            Has(who: "P1", hp: 2),
            Has(who: "P3", hand_size: 4)"#,
        );
    }
}

//! 孙权 Sun Quan, in Kingdom Wars

use crate::skill::prelude::*;

/// 制衡: discard at most as many cards as your max HP, and draw as many.
pub(super) fn skills() -> Vec<Skill> {
    let few_enough = Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED)
        .at_most(|q| q.max_hp(q.owner).try_into().unwrap_or(0));
    vec![
        Skill::new("gzzhiheng")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .action(few_enough, crate::generals::standard::sunquan::zhiheng)
            .once_per_phase(),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn zhiheng_is_bounded_by_max_hp_and_not_by_hp_once_a_phase() {
        check_at_six(
            &[
                r#"(generals: ["[gzsunquan]", "[gzganning]"], hp: 1, hand: ["slash", "slash", "slash", "slash", "slash"])"#,
            ],
            "",
            r#"Refused(step: Use(who: "P1", skill: "gzzhiheng", cards: ["slash", "slash", "slash", "slash", "slash"]), because: "too_many"),
            Use(who: "P1", skill: "gzzhiheng", cards: ["slash", "slash", "slash", "slash"]),
            Has(who: "P1", generals: ["gzsunquan", "[gzganning]"], hand_size: 5),
            Refused(step: Use(who: "P1", skill: "gzzhiheng", card: "any"), because: "limit_reached")"#,
        );
    }

    #[test]
    fn the_cost_is_the_cards_declared_though_a_reward_comes_first() {
        check_at_six(
            &[r#"(generals: ["[gzsunquan]", "gzzhoutai"], hand: ["jink"])"#],
            r#"deck: ["slash", "slash", "peach"]"#,
            r#"Use(who: "P1", skill: "gzzhiheng", card: "jink"),
            Until(who: "P1", asked: "companions"),
            Has(who: "P1", hand: ["jink"]),
            Pick(who: "P1", option: "companions_draw"),
            Has(who: "P1", hand: ["slash", "slash", "peach"])"#,
        );
    }
}

//! 黄月英 Huang Yueying, in Kingdom Wars

use crate::skill::prelude::*;

/// 集智: draw a card when you use an instant trick that is not converted.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnUse::Used, |cx, _| cx.draw(cx.owner(), 1));
    vec![
        Skill::new("gzjizhi")
            .purpose(Purpose::user(Helped))
            .trigger(draw.when(|_, card| card.category == Category::Trick && card.is_itself())),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn jizhi_draws_for_a_real_instant_trick_and_either_nullify() {
        check_at_six(
            &[
                r#"(generals: ["gzhuangyueying", "[gzzhaoyun]"], hand: ["ex_nihilo", "guowuxie", "indulgence"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "indulgence", on: ["P2"]),
            Use(who: "P1", card: "ex_nihilo"),
            Invoke(who: "P1", skill: "gzjizhi"),
            Use(who: "P1", card: "guowuxie"),
            Invoke(who: "P1", skill: "gzjizhi"),
            Has(who: "P1", hand_size: 2),
            Asked(for: "gzjizhi", were: ["P1", "P1"])"#,
        );
    }

    #[test]
    fn jizhi_earns_nothing_from_a_conversion_or_a_recast() {
        check_at_six(
            &[r#"(generals: ["gzhuangyueying", "gzpangtong"], hand: ["slash ♣2", "iron_chain"])"#],
            "",
            r#"Use(who: "P1", skill: "lianhuan", card: "♣2", on: ["P2"]),
            Use(who: "P1", card: "iron_chain"),
            Has(who: "P1", hand_size: 1),
            Asked(for: "gzjizhi", were: [])"#,
        );
    }

    #[test]
    fn a_cancelled_trick_has_earned_jizhi() {
        check_at_six(
            &[
                r#"(generals: ["gzhuangyueying", "[gzzhaoyun]"], hand: ["duel"])"#,
                r#"(generals: ["gzzhugeliang", "[gzguanyu]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "duel", on: ["P2"]),
            Invoke(who: "P1", skill: "gzjizhi"),
            Damage([]),
            Has(who: "P1", hand_size: 1)"#,
        );
    }
}

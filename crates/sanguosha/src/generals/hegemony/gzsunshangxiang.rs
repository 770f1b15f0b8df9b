//! 孙尚香 Sun Shangxiang, in Kingdom Wars

use crate::skill::prelude::*;

/// 枭姬: draw two after any cards leave your equipment zone.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 2));
    vec![
        Skill::new("gzxiaoji")
            .purpose(Purpose::user(Helped))
            .trigger(draw.when(|q, moves| moves.iter().any(|each| each.from == Zone::Equipment(q.owner)))),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn xiaoji_fires_for_each_of_ice_swords_discards() {
        check_at_six(
            &[
                r#"(hand: ["slash"], equipment: ["ice_sword"])"#,
                r#"(generals: ["gzsunshangxiang", "[gzganning]"], equipment: ["chitu", "crossbow"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P1", skill: "ice_sword"),
            Pick(who: "P1", card: "chitu"),
            Invoke(who: "P2", skill: "gzxiaoji"),
            Pick(who: "P1", card: "crossbow"),
            Invoke(who: "P2", skill: "gzxiaoji"),
            Has(who: "P2", hand_size: 4)"#,
        );
    }

    #[test]
    fn jieyin_cannot_choose_one_who_has_no_gender() {
        check_at_six(
            &[
                r#"(generals: ["[gzsunshangxiang]", "[gzganning]"], hand: ["slash", "jink"])"#,
                "(hp: 1)",
                "(role: Wei, hp: 1)",
            ],
            "",
            r#"Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P2"]), because: "unsuitable"),
            Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P3"]),
            Has(who: "P3", hp: 2),
            Has(who: "P1", gender: Female)"#,
        );
    }
}

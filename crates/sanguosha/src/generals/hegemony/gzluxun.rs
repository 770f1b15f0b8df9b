//! 陆逊 Lu Xun, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 谦逊: you stop being the target of a Snatch or an Indulgence.
        Skill::new("gzqianxun")
            .locked()
            .purpose(Purpose::user(Shielded))
            .cancels(|_, card| card.is(EffectId::SNATCH) || card.is(EffectId::INDULGENCE)),
        // 度势: four times a phase, a red hand card serves as Await at Ease.
        Skill::new("duoshi").converts(
            Conversion::of(Zones::HAND, |_, face| face.is_red(), EffectId::AWAIT_AT_EASE)
                .when(|q| q.times_used("duoshi", Span::Phase) < 4),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn qianxun_while_hidden_may_be_used_or_declined() {
        check_at_six(
            &[r#"(hand: ["indulgence"])"#, r#"(generals: ["[gzluxun]", "[gzganning]"])"#],
            "",
            r#"Use(who: "P1", card: "indulgence", on: ["P2"]),
            Invoke(who: "P2", skill: "gzqianxun"),
            Has(who: "P2", generals: ["gzluxun", "[gzganning]"], judgement: [])"#,
        );
        check_at_six(
            &[r#"(hand: ["indulgence"])"#, r#"(generals: ["[gzluxun]", "[gzganning]"])"#],
            "",
            r#"Use(who: "P1", card: "indulgence", on: ["P2"]),
            Has(who: "P2", unknown: true, judgement: ["indulgence"])"#,
        );
    }

    #[test]
    fn qianxun_lets_other_tricks_through() {
        check_at_six(
            &[r#"(hand: ["supply_shortage"])"#, r#"(generals: ["gzluxun", "[gzganning]"])"#],
            "",
            r#"Use(who: "P1", card: "supply_shortage", on: ["P2"]),
            Has(who: "P2", judgement: ["supply_shortage"])"#,
        );
    }

    #[test]
    fn duoshi_takes_a_red_hand_card_and_counts_one_that_is_nullified() {
        check_at_six(
            &[
                r#"(generals: ["gzluxun", "[gzganning]"], hand: ["♦2", "♦3", "♦6", "♦9", "♦10", "♠7"], equipment: ["chitu"])"#,
                r#"(hand: ["nullify"])"#,
            ],
            r#"deck: ["♣", "♣", "♣", "♣", "♣", "♣"]"#,
            r#"Refused(step: Use(who: "P1", skill: "duoshi", card: "♠7"), because: "wrong_card"),
            Refused(step: Use(who: "P1", skill: "duoshi", card: "chitu"), because: "wrong_zone"),
            Use(who: "P1", skill: "duoshi", card: "♦2"),
            Use(who: "P2", card: "nullify"),
            Use(who: "P1", skill: "duoshi", card: "♦3"),
            Pick(who: "P1", cards: ["♣", "♣"]),
            Use(who: "P1", skill: "duoshi", card: "♦6"),
            Pick(who: "P1", cards: ["♣", "♣"]),
            Use(who: "P1", skill: "duoshi", card: "♦9"),
            Pick(who: "P1", cards: ["♣", "♣"]),
            Refused(step: Use(who: "P1", skill: "duoshi", card: "♦10"), because: "not_now")"#,
        );
    }
}

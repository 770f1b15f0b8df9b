//! 甄姬 Zhen Ji, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("gzluoshen")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), luoshen)),
    ]
}

/// 洛神: judge for as long as the card is black and you wish to go on. Then take all the black cards at once.
fn luoshen(cx: &mut Cx, owner: Seat) -> Flow {
    let mut black = Cards::new();
    while let Some(card) = cx.judge_and_hold(owner, Test::colour(Colour::Black))? {
        // One that was taken meanwhile can come back as a retrial.
        black.extend((!black.contains(&card)).then_some(card));
        if !cx.confirm(owner, Topic::Again, None)? {
            break;
        }
    }
    let left = cx.read(|q| q.still_processing(&black))?;
    cx.take(owner, &left)?;
    cx.clear(&left)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn luoshen_takes_the_black_cards_together_at_the_end() {
        check_at_six(
            &[r#"(generals: ["[gzzhenji]", "[gzcaoren]"])"#],
            r#"phase: Preparation, deck: ["slash ♠7", "slash ♣2", "jink", "peach", "peach"]"#,
            r#"Invoke(who: "P1", skill: "gzluoshen"),
            Invoke(who: "P1", skill: "gzluoshen"),
            Until(who: "P1", asked: "gzluoshen"),
            Has(who: "P1", hand: []),
            Table(processing: ["♠7", "♣2"]),
            Invoke(who: "P1", skill: "gzluoshen"),
            Has(who: "P1", hand: ["♠7", "♣2", "peach", "peach"]),
            Table(discard: ["jink"])"#,
        );
    }

    #[test]
    fn only_the_final_card_of_a_judgement_is_kept_and_none_can_feed_guicai() {
        check_at_six(
            &[r#"(generals: ["gzzhenji", "gzsimayi"], hand: ["slash ♣3"])"#],
            r#"phase: Preparation, deck: ["slash ♠7", "jink", "peach", "peach"]"#,
            r#"Invoke(who: "P1", skill: "gzluoshen"),
            Play(who: "P1", card: "♣3"),
            Invoke(who: "P1", skill: "gzluoshen"),
            Has(who: "P1", hand: ["♣3", "peach", "peach"]),
            Asked(for: "guicai", were: ["P1"])"#,
        );
    }

    #[test]
    fn tiandu_may_take_any_of_them_at_once() {
        check_at_six(
            &[r#"(generals: ["gzzhenji", "gzguojia"])"#],
            r#"phase: Preparation, deck: ["slash ♠7", "jink", "peach", "peach"]"#,
            r#"Invoke(who: "P1", skill: "gzluoshen"),
            Invoke(who: "P1", skill: "tiandu"),
            Until(who: "P1", asked: "gzluoshen"),
            Has(who: "P1", hand: ["♠7"]),
            Invoke(who: "P1", skill: "gzluoshen"),
            Invoke(who: "P1", skill: "tiandu"),
            Has(who: "P1", hand: ["♠7", "jink", "peach", "peach"])"#,
        );
    }
}

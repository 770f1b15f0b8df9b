//! 甘夫人 Lady Gan, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let points = |q: &Query, recovery: &Recovery| {
        if q.allies().is_empty() { 0 } else { recovery.amount.try_into().unwrap_or(0) }
    };
    vec![
        Skill::new("shushen")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnRecovery::After, shushen).times(points)),
        Skill::new("shenzhi")
            .purpose(Purpose::user(Healed))
            .forecast(|q, _| {
                let (hand, hp) = (q.hand(q.owner), q.hp(q.owner));
                let heals = q.is_wounded(q.owner) && hand.len() as i16 >= hp;
                q.at_the_cost_of(hand, Purpose::user(Healed).provided(heals))
            })
            .trigger(
                Trigger::offered(OnPhase::Start(Phase::Preparation), shenzhi)
                    .when(|q, _| q.has_cards(q.owner, Zones::HAND)),
            ),
    ]
}

/// 淑慎: for each point that you recover, an ally draws a card.
fn shushen(cx: &mut Cx, _: Recovery) -> Flow {
    let ally = Selection::other().among(|q, seat| q.is_ally(seat));
    cx.offer_target(ally, None)?.map_or(Ok(()), |ally| cx.draw(ally, 1))
}

/// 神智: discard your hand. If that was at least as many cards as your HP, recover 1.
fn shenzhi(cx: &mut Cx, owner: Seat) -> Flow {
    let hand = cx.read(|q| q.cards(owner, Zones::HAND))?;
    if !cx.offer_plainly()? {
        return Ok(());
    }
    cx.discard(owner, &hand)?;
    if cx.read(|q| hand.len() as i16 >= q.hp(owner))? { cx.recover(owner, 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn shushen_gives_an_ally_a_card_for_each_point() {
        check_at_six(
            &[
                r#"(generals: ["gzganfuren", "[gzzhaoyun]"], hp: 2, hand: ["peach"])"#,
                "(role: Shu)",
                "(kingdom: Shu)",
            ],
            "",
            r#"Use(who: "P1", card: "peach"),
            Until(who: "P1", asked: "shushen"),
            Refused(step: Pick(who: "P1", on: ["P3"]), because: "unsuitable"),
            Pick(who: "P1", on: ["P2"]),
            Has(who: "P2", hand_size: 1),
            Asked(for: "shushen", were: ["P1"])"#,
        );
        check_at_six(
            &[
                r#"(generals: ["gzganfuren", "gzpangtong"], hp: 1)"#,
                "(role: Shu)",
                "()",
                "()",
                "()",
                r#"(hand: ["slash"])"#,
            ],
            r#"turn: "P6""#,
            r#"Use(who: "P6", card: "slash", on: ["P1"]),
            Invoke(who: "P1", skill: "niepan"),
            Pick(who: "P1", on: ["P2"]),
            Pick(who: "P1", on: ["P2"]),
            Pick(who: "P1", on: ["P2"]),
            Has(who: "P2", hand_size: 3),
            Asked(for: "shushen", were: ["P1", "P1", "P1"])"#,
        );
    }

    #[test]
    fn shushen_is_judged_by_the_side_that_revealing_would_bring() {
        check_at_six(
            &[r#"(generals: ["[gzganfuren]", "[gzzhaoyun]"], hp: 2, hand: ["peach"])"#, "(role: Shu)"],
            "",
            r#"Use(who: "P1", card: "peach"),
            Pick(who: "P1", on: ["P2"]),
            Has(who: "P1", role: Shu),
            Has(who: "P2", hand_size: 1)"#,
        );
        check_at_six(
            &[
                r#"(generals: ["[gzganfuren]", "[gzzhaoyun]"], hp: 2, hand: ["peach"])"#,
                "(role: Shu)",
                "(role: Shu)",
                "(role: Shu)",
            ],
            "",
            r#"Use(who: "P1", card: "peach"),
            Has(who: "P1", unknown: true),
            Asked(for: "shushen", were: [])"#,
        );
    }

    #[test]
    fn shushen_counts_the_recovery_that_comes_with_revealing_her() {
        check_at_six(
            &[r#"(generals: ["[gzganfuren]", "gzliubei"], hp: 1)"#, "(role: Shu)"],
            "phase: None",
            r#"Reveal(who: "P1", generals: ["gzganfuren"]),
            Pick(who: "P1", option: "companions_recover"),
            Pick(who: "P1", on: ["P2"]),
            Has(who: "P2", hand_size: 1)"#,
        );
    }

    #[test]
    fn shenzhi_heals_if_the_hand_was_as_large_as_her_hp() {
        check_at_six(
            &[r#"(generals: ["gzganfuren", "[gzzhaoyun]"], hp: 2, hand: ["slash", "jink"])"#],
            "phase: Preparation",
            r#"Invoke(who: "P1", skill: "shenzhi"),
            Has(who: "P1", hp: 3, hand_size: 2)"#,
        );
        check_at_six(
            &[r#"(generals: ["gzganfuren", "[gzzhaoyun]"], hp: 2, hand: ["slash"])"#],
            "phase: Preparation",
            r#"Invoke(who: "P1", skill: "shenzhi"),
            Has(who: "P1", hp: 2, hand_size: 2)"#,
        );
        check_at_six(
            &[r#"(generals: ["gzganfuren", "[gzzhaoyun]"], hp: 2)"#],
            "phase: Preparation",
            r#"Asked(for: "shenzhi", were: [])"#,
        );
    }

    #[test]
    fn shenzhi_costs_the_hand_that_it_was_declared_with_and_reads_hp_afterwards() {
        check_at_six(
            &[r#"(generals: ["[gzganfuren]", "gzliubei"], hp: 1, hand: ["jink"])"#],
            "phase: Preparation",
            r#"Invoke(who: "P1", skill: "shenzhi"),
            Pick(who: "P1", option: "companions_draw"),
            Has(who: "P1", hp: 2, hand_size: 4),
            Table(discard: ["jink"])"#,
        );
        check_at_six(
            &[r#"(generals: ["[gzganfuren]", "gzliubei"], hp: 1, hand: ["jink"])"#],
            "phase: Preparation",
            r#"Invoke(who: "P1", skill: "shenzhi"),
            Pick(who: "P1", option: "companions_recover"),
            Has(who: "P1", hp: 2)"#,
        );
    }
}

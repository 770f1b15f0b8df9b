//! 马腾 Ma Teng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xiongyi")
            .limited()
            .purpose(Purpose::user(Draws).amount(3))
            .forecast(|q, _| {
                let heals = q.is_wounded(q.owner) && is_of_the_fewest(q);
                // It is worth keeping for as long as allies may yet appear, and its owner live to see them.
                let can_wait = q.hp(q.owner) > 2 && q.others().iter().any(|seat| !q.is_known(seat));
                Purpose::user(Draws)
                    .amount(3)
                    .and(Purpose::user(Helped).times(2 * q.allies().len()))
                    .and(Purpose::user(Healed).provided(heals))
                    .priced(if can_wait { 5 } else { 2 })
            })
            .action(Selection::nothing(), xiongyi),
    ]
}

/// Whether no side has fewer living characters than the owner's.
fn is_of_the_fewest(q: &Query) -> bool {
    q.others().iter().all(|seat| !q.is_known(seat) || q.on_behalf_of(seat).allies().len() >= q.allies().len())
}

/// 雄异: you and each ally draw three. Then recover 1 if no side is smaller than yours.
fn xiongyi(cx: &mut Cx, _: Draft) -> Flow {
    for seat in cx.in_action_order(|q| q.allies().with(q.owner))? {
        cx.draw(seat, 3)?;
    }
    if cx.read(is_of_the_fewest)? { cx.recover(cx.owner(), 1) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn xiongyi_is_limited_and_a_careerist_always_qualifies() {
        check_at_six(
            &[
                r#"(generals: ["gzmateng", "[gzpangde]"], role: Careerist, hp: 2)"#,
                "(role: Qun)",
                "(role: Wei)",
            ],
            "",
            r#"Use(who: "P1", skill: "xiongyi"),
            Has(who: "P1", hp: 3, hand_size: 3, spent: ["xiongyi"]),
            Has(who: "P2", hand: []),
            Refused(step: Use(who: "P1", skill: "xiongyi"), because: "limit_reached")"#,
        );
    }

    #[test]
    fn a_living_careerist_is_a_side_of_one() {
        check_at_six(
            &[r#"(generals: ["gzmateng", "[gzpangde]"], hp: 2)"#, "(role: Qun)", "(role: Careerist)"],
            "",
            r#"Use(who: "P1", skill: "xiongyi"),
            Has(who: "P1", hp: 2),
            Has(who: "P3", hand: [])"#,
        );
    }

    #[test]
    fn a_dead_side_does_not_count() {
        check_at_six(
            &[
                r#"(generals: ["gzmateng", "[gzpangde]"], hp: 2)"#,
                "(role: Qun)",
                "(role: Wei, dead: true)",
                "(kingdom: Shu)",
            ],
            "",
            r#"Use(who: "P1", skill: "xiongyi"),
            Has(who: "P1", hp: 3)"#,
        );
    }
}

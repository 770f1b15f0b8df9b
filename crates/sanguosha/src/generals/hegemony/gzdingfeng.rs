//! 丁奉 Ding Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let could_add = |q: &Query, card: &Played| {
        card.is(EffectId::SLASH) && q.others().iter().any(|seat| is_beside(q, seat).is_ok())
    };
    let brings_in_reach = |q: &Query, _: &[Seat], seat| {
        Purpose::target(Hurt)
            .by(Way::UnlessJink)
            .provided(q.has_a_slash_to_come() && q.distance(q.owner, seat) > 1)
    };
    vec![
        Skill::new("duanbing")
            .purpose(Purpose::target(Hurt).by(Way::UnlessJink))
            .trigger(Trigger::offered(OnUse::TargetsChosen, duanbing).when(could_add)),
        Skill::new("fenxun")
            .purpose(Purpose::target(Exposed).by(Way::InPassing))
            .costs_cards()
            .action(Selection::discarding(1..=1, Zones::OWNED).others(1..=1).bearing(brings_in_reach), fenxun)
            .once_per_phase(),
        Skill::new("fenxun_effect").modifier(Modifier::next_to_named("fenxun_effect")),
    ]
}

fn is_beside(q: &Query, seat: Seat) -> Result<(), Reason> {
    q.may_add(seat)?;
    Reason::OutOfRange.unless(q.distance(q.owner, seat) == 1)
}

/// 短兵: your Slash may have one more target, at distance 1.
fn duanbing(cx: &mut Cx, _: Played) -> Flow {
    let beside = Selection::other().who(|q, _, seat| is_beside(q, seat));
    cx.offer_target(beside, None)?.map_or(Ok(()), |seat| cx.add_target(seat))
}

/// 奋迅: discard a card, and for this turn your distance to a character is 1.
fn fenxun(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.add_effect_naming(cx.owner(), "fenxun_effect", picked.targets[0], Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn duanbing_adds_one_target_who_is_not_one_already() {
        check_at_six(
            &[r#"(generals: ["gzdingfeng", "[gzganning]"], hand: ["slash"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Until(who: "P1", asked: "duanbing"),
            Refused(step: Pick(who: "P1", on: ["P2"]), because: "already_picked"),
            Pick(who: "P1", on: ["P6"]),
            Damage([(to: "P2", from: "P1"), (to: "P6", from: "P1")]),
            Asked(for: "duanbing", were: ["P1"])"#,
        );
    }

    #[test]
    fn duanbing_is_for_a_slash_that_collateral_asks_for_too() {
        check_at_six(
            &[
                r#"(hand: ["collateral"])"#,
                r#"(generals: ["gzdingfeng", "[gzganning]"], hand: ["slash"], equipment: ["qinggang_sword"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "collateral", on: ["P2", "P4"]),
            Use(who: "P2", card: "slash"),
            Pick(who: "P2", on: ["P3"]),
            Damage([(to: "P3", from: "P2"), (to: "P4", from: "P2")])"#,
        );
    }

    #[test]
    fn fenxun_overrides_horses_one_way_and_for_one_turn() {
        check_at_six(
            &[
                r#"(generals: ["gzdingfeng", "[gzganning]"], hand: ["jink", "snatch"])"#,
                "()",
                "()",
                r#"(equipment: ["jueying"], hand: ["peach"])"#,
            ],
            "",
            r#"Use(who: "P1", skill: "fenxun", card: "jink", on: ["P4"]),
            Has(who: "P1", distance: {"P4": 1, "P3": 2}),
            Has(who: "P4", distance: {"P1": 3}),
            Refused(step: Use(who: "P1", skill: "fenxun", card: "snatch", on: ["P3"]), because: "limit_reached"),
            Use(who: "P1", card: "snatch", on: ["P4"]),
            Pick(who: "P1", card: "hidden"),
            Pass(who: "P1"),
            Has(who: "P1", hand: ["peach"], distance: {"P4": 4})"#,
        );
    }
}

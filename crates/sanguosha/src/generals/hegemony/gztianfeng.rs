//! 田丰 Tian Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let emptied = |q: &Query, moves: &Moves| {
        q.has_begun() && moves.iter().any(|each| each.emptied_hand && each.from == Zone::Hand(q.owner))
    };
    let by_own_side = |q: &Query, &dying: &Seat| {
        dying != q.owner
            && q.endangerer_of(dying).is_some_and(|source| source == q.owner || q.is_ally(source))
    };
    vec![
        Skill::new("sijian")
            .purpose(Purpose::target(LosesCards))
            .trigger(Trigger::offered(OnMove::After, sijian).when(emptied)),
        // 随势: draw a card when your side makes another start dying, and lose 1 HP when an ally dies.
        Skill::new("suishi")
            .locked()
            .trigger(
                Trigger::forced(OnDeath::EnteredDying, |cx, _| cx.draw(cx.owner(), 1))
                    .for_anyone()
                    .when(by_own_side)
                    .purpose(Purpose::user(Draws))
                    .topic(Topic::Draw),
            )
            .trigger(
                Trigger::forced(OnDeath::Died, |cx, _| cx.lose_hp(cx.owner(), 1))
                    .for_anyone()
                    .when(|q, &dead| q.is_ally(dead))
                    .purpose(Purpose::user(Hurt)),
            ),
    ]
}

/// 死谏: when you lose your last hand card, discard a card of another character's.
fn sijian(cx: &mut Cx, _: Moves) -> Flow {
    let holder = Selection::other().who(|q, _, seat| q.might_discard(seat, Zones::OWNED));
    cx.offer_target(holder, None)?.map_or(Ok(()), |seat| cx.discard_from(seat, Zones::OWNED))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn sijian_comes_before_the_last_card_resolves() {
        check_at_six(
            &[r#"(generals: ["[gztianfeng]", "[gzmateng]"], hand: ["slash"])"#, r#"(hand: ["jink"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P1", on: ["P2"]),
            Pick(who: "P1", card: "hidden"),
            Damage([(to: "P2", from: "P1")]),
            Has(who: "P2", hand: []),
            Has(who: "P1", generals: ["gztianfeng", "[gzmateng]"])"#,
        );
    }

    #[test]
    fn sijian_is_not_for_a_card_that_leaves_others_behind_or_for_his_death() {
        check_at_six(
            &[
                r#"(hand: ["slash", "jink"])"#,
                r#"(generals: ["gztianfeng", "[gzmateng]"], hp: 1, hand: ["duel"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Has(who: "P2", alive: false),
            Asked(for: "sijian", were: [])"#,
        );
        check_at_six(
            &[r#"(generals: ["gztianfeng", "[gzmateng]"], hand: ["slash", "jink"])"#, r#"(hand: ["jink"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Asked(for: "sijian", were: [])"#,
        );
    }

    #[test]
    fn suishi_draws_before_the_rescue_when_his_side_makes_another_start_dying() {
        check_at_six(
            &[
                r#"(role: Qun, hand: ["slash"])"#,
                "(kingdom: Wei, hp: 1)",
                r#"(generals: ["gztianfeng", "[gzmateng]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Until(who: "P1", asked: "peach"),
            Has(who: "P3", hand_size: 1)"#,
        );
        check_at_six(
            &[
                r#"(kingdom: Qun, hand: ["slash"])"#,
                "(kingdom: Wei, hp: 1)",
                r#"(generals: ["gztianfeng", "[gzmateng]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Has(who: "P3", hand: [])"#,
        );
    }

    #[test]
    fn a_successful_buqu_gives_no_card() {
        check_at_six(
            &[
                r#"(generals: ["gztianfeng", "[gzmateng]"], hand: ["slash", "jink"])"#,
                r#"(generals: ["gzzhoutai", "gzganning"], hp: 1)"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P2", skill: "buqu"),
            Has(who: "P1", hand: ["jink"]),
            Has(who: "P2", hp: 0)"#,
        );
    }

    #[test]
    fn suishi_costs_hp_for_one_who_becomes_his_ally_by_dying_unless_he_is_hidden() {
        check_at_six(
            &[
                r#"(role: Wei, hand: ["slash"])"#,
                "(kingdom: Qun, hp: 1)",
                r#"(generals: ["gztianfeng", "[gzmateng]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Has(who: "P3", hp: 2)"#,
        );
        check_at_six(
            &[
                r#"(role: Wei, hand: ["slash"])"#,
                "(kingdom: Qun, hp: 1)",
                r#"(generals: ["[gztianfeng]", "[gzmateng]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Has(who: "P3", hp: 3),
            Asked(for: "suishi", secretly: true, were: ["P3"])"#,
        );
    }
}

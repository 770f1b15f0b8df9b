//! 吴国太 Wu Guotai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let near_equals = Selection::nothing()
        .characters(2..=2)
        .who(|q, picked, seat| {
            let Some(&first) = picked.first() else { return Ok(()) };
            let [one, other] = [first, seat].map(|it| q.count_cards(it, Zones::EQUIPMENT));
            Reason::HasNoCards.unless(one + other > 0)?;
            Reason::Unsuitable.unless(one.abs_diff(other) <= q.lost_hp(q.owner))
        })
        .bearing(|q, picked, seat| {
            let worn = |seat| q.count_cards(seat, Zones::EQUIPMENT);
            let more = picked.first().map_or(0, |&first| worn(first).saturating_sub(worn(seat)));
            Purpose::of(Whom::Second, Equipped).times(more).and(Purpose::target(LosesCards).times(more))
        });
    let holds_a_card = |q: &Query, &seat: &Seat| q.hp(seat) <= 0 && q.has_cards(seat, Zones::HAND);
    vec![
        // 甘露: two characters swap their equipment, if its amounts differ by no more than your lost HP.
        Skill::new("ganlu")
            .purpose(Purpose::of(Whom::Second, Equipped).amount(Clause::ALL).and(Purpose::target(LosesCards)))
            .action(near_equals, |cx, picked| cx.swap_equipment([picked.targets[0], picked.targets[1]]))
            .once_per_phase(),
        Skill::new("buyi")
            .purpose(Purpose::target(Healed))
            .forecast(|q, about| match (q.paying(), about) {
                (&[own], _) => Purpose::user(Healed).provided(q.type_of(own) != CardType::Basic),
                (_, Some(_)) => Purpose::target(Healed).by(Way::ByJudgement),
                (_, None) => Purpose::user(Healed).by(Way::ByJudgement),
            })
            .trigger(Trigger::optional(OnDeath::EnteredDying, buyi).for_anyone().when(holds_a_card)),
    ]
}

/// 补益: show one of a dying character's hand cards. Unless it is basic, they discard it and recover 1.
fn buyi(cx: &mut Cx, seat: Seat) -> Flow {
    let Some(card) = cx.pick_from(seat, Zones::HAND)? else { return Ok(()) };
    cx.show(seat, &[card], SeatSet::ALL)?;
    if cx.read(|q| q.type_of(card) == CardType::Basic)? {
        return Ok(());
    }
    cx.discard(seat, &[card])?;
    cx.recover(seat, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn ganlu_swaps_equipment_that_differs_by_no_more_than_lost_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "wuguotai", hp: 2),
                    (equipment: ["crossbow", "dilu"]),
                    (equipment: ["halberd"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "ganlu", on: ["P1", "P2"]), because: "unsuitable"),
                Refused(step: Use(who: "P1", skill: "ganlu", on: ["P1", "P4"]), because: "has_no_cards"),
            ],
            cases: [
                (title: "two others", steps: [
                    Use(who: "P1", skill: "ganlu", on: ["P2", "P3"]),
                    Has(who: "P2", equipment: ["halberd"]),
                    Has(who: "P3", equipment: ["crossbow", "dilu"]),
                    Refused(step: Use(who: "P1", skill: "ganlu", on: ["P2", "P3"]), because: "limit_reached"),
                ]),
                (title: "yourself", steps: [
                    Use(who: "P1", skill: "ganlu", on: ["P1", "P3"]),
                    Has(who: "P1", equipment: ["halberd"]),
                    Has(who: "P3", equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn after_ganlu_each_has_lost_their_cards_and_gained_none() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "wuguotai"),
                    (hp: 2, equipment: ["silver_lion"], skills: ["xiaoji"]),
                    (equipment: ["vine_armor"], skills: ["qingjian"], hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "ganlu", on: ["P2", "P3"]),
                Invoke(who: "P2", skill: "xiaoji"),
                Has(who: "P2", hp: 3, hand_size: 2, equipment: ["vine_armor"]),
                Has(who: "P3", equipment: ["silver_lion"]),
                Asked(for: "qingjian", were: []),
            ])"#,
        );
    }

    #[test]
    fn buyi_heals_for_a_card_that_is_not_basic_before_any_peach_despite_wansha() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiaxu", hand: ["slash", "wine"]),
                    (hp: 1, hand: ["duel"]),
                    (general: "wuguotai"),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P3", skill: "buyi"),
                Pick(who: "P3", card: "hidden"),
                Has(who: "P2", hp: 1, hand: []),
                Asked(for: "peach", were: []),
            ])"#,
        );
    }

    #[test]
    fn buyi_shows_a_basic_card_to_no_avail_and_comes_once_for_each_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "peach"]), (hp: 1, hand: ["jink ♦2"]), (general: "wuguotai")]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P3", skill: "buyi"),
                Pick(who: "P3", card: "hidden"),
                Use(who: "P1", card: "peach"),
                Has(who: "P2", hp: 1, hand: ["jink"]),
                Sees(who: "P1", cards: ["♦2"]),
                Asked(for: "buyi", were: ["P3", "P3"]),
            ])"#,
        );
    }

    #[test]
    fn buyi_picks_knowingly_from_your_own_hand_and_needs_a_hand_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel"]),
                    (general: "wuguotai", hp: 1, hand: ["jink", "snatch"]),
                    (hp: 1),
                ],
            ),
            cases: [
                (title: "your own", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "buyi"),
                    Pick(who: "P2", card: "snatch"),
                    Has(who: "P2", hp: 1, hand: ["jink"]),
                ]),
                (title: "no hand", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Asked(for: "buyi", were: []),
                ]),
            ])"#,
        );
    }
}

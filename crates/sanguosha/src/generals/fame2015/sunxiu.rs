//! 孙休 Sun Xiu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let holder =
        Selection::other().who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)));
    let near_the_lord =
        |q: &Query, from, to| q.others_of(Kingdom::Wu).contains(from) && q.distance(q.owner, to) == 1;
    vec![
        Skill::new("yanzhu")
            .purpose(Purpose::target(LosesCards))
            .option("yanzhu_discard", Purpose::user(LosesCards))
            .option("yanzhu_give", Purpose::user(LosesCards).amount(2))
            .action(holder, yanzhu)
            .once_per_phase(),
        Skill::new("xingxue")
            .purpose(Purpose::target(Helped))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), xingxue)),
        // 诏缚: whoever is at distance 1 from you is in the range of every other Wu character.
        Skill::new("zhaofu").lord().locked().modifier(Modifier::InRange(Box::new(near_the_lord))),
    ]
}

/// 宴诛: another character discards a card, or gives you all their equipment, after which you lose this skill.
fn yanzhu(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let worn = cx.read(|q| q.cards(seat, Zones::EQUIPMENT))?;
    if cx.choose_possible(seat, &[("yanzhu_discard", true), ("yanzhu_give", !worn.is_empty())], None)?
        != Some("yanzhu_give")
    {
        return cx.must_discard(seat, 1, Zones::OWNED);
    }
    cx.give(seat, owner, &worn)?;
    cx.forfeit_skill(owner, "yanzhu")
}

/// 兴学: up to as many characters as your HP, or without 宴诛 your max HP, each draw a card and put one on the deck.
fn xingxue(cx: &mut Cx, owner: Seat) -> Flow {
    let most = cx.read(|q| if q.owns_skill(owner, "yanzhu") { q.hp(owner) } else { q.max_hp(owner) })?;
    let Some(picked) = cx.offer(Selection::nothing().characters(1..=most.max(0) as usize), None)? else {
        return Ok(());
    };
    for seat in cx.ordered(&picked.targets)? {
        cx.draw(seat, 1)?;
        let one = Selection::cards(1..=1, Zones::OWNED)
            .topic(Topic::Store)
            .purpose(Purpose::user(Helped).costing_cards());
        if let Some(picked) = cx.select(seat, one, None)? {
            cx.slip_onto_deck(seat, picked.cards[0])?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yanzhu_takes_a_discard_or_all_equipment_and_is_then_lost() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "sunxiu"),
                    (hand: ["jink"], equipment: ["dilu", "crossbow"]),
                    (),
                    (hand: ["peach", "duel"]),
                ],
            ),
            cases: [
                (title: "a discard", steps: [
                    Use(who: "P1", skill: "yanzhu", on: ["P2"]),
                    Pick(who: "P2", option: "yanzhu_discard"),
                    Pick(who: "P2", card: "dilu"),
                    Has(who: "P2", equipment: ["crossbow"]),
                    Refused(step: Use(who: "P1", skill: "yanzhu", on: ["P4"]), because: "limit_reached"),
                ]),
                (title: "equipment", steps: [
                    Use(who: "P1", skill: "yanzhu", on: ["P2"]),
                    Pick(who: "P2", option: "yanzhu_give"),
                    Has(who: "P1", hand: ["dilu", "crossbow"], skills: ["xingxue"]),
                ]),
                (title: "none to give", steps: [
                    Use(who: "P1", skill: "yanzhu", on: ["P4"]),
                    Pick(who: "P4", card: "duel"),
                    Has(who: "P4", hand: ["peach"]),
                ]),
                (title: "no cards", steps: [
                    Refused(step: Use(who: "P1", skill: "yanzhu", on: ["P3"]), because: "has_no_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xingxue_has_up_to_his_hp_draw_and_put_back_in_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "sunxiu", hp: 2, hand: ["♠7"]), (), (equipment: ["dilu"])],
                phase: Finish, deck: ["♥2"],
            ),
            steps: [
                Until(who: "P1", asked: "xingxue"),
                Refused(step: Pick(who: "P1", on: ["P1", "P2", "P3"]), because: "too_many"),
                Pick(who: "P1", on: ["P1", "P3"]),
                Pick(who: "P1", card: "♠7"),
                Pick(who: "P3", card: "dilu"),
                Has(who: "P1", hand: ["♥2"]),
                Has(who: "P3", hand: ["♠7"], equipment: []),
                Has(who: "P2", hand_size: 2),
                CannotSee(who: "P2", cards: ["♠7"]),
            ])"#,
        );
    }

    #[test]
    fn xingxue_goes_by_max_hp_without_yanzhu() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "sunxiu", hp: 1, skills: ["xingxue"]), (), (), ()], phase: Finish),
            steps: [
                Until(who: "P1", asked: "xingxue"),
                Refused(step: Pick(who: "P1", on: ["P1", "P2", "P3", "P4"]), because: "too_many"),
                Pick(who: "P1", on: ["P1", "P2", "P3"]),
            ])"#,
        );
    }

    #[test]
    fn zhaofu_puts_his_neighbours_in_the_range_of_other_wu_characters() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wu, hand: ["slash", "snatch"]),
                    (),
                    (hand: ["jink"]),
                    (general: "sunxiu", role: Lord),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Has(who: "P1", distance: {"P3": 2}),
                Refused(step: Use(who: "P1", card: "snatch", on: ["P3"]), because: "out_of_range"),
                Refused(step: Use(who: "P1", card: "slash", on: ["P4"]), because: "out_of_range"),
                Refused(step: Use(who: "P1", card: "slash", on: ["P6"]), because: "out_of_range"),
                Use(who: "P1", card: "slash", on: ["P5"]),
                Damage([(to: "P5", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn zhaofu_measures_from_him_and_puts_nobody_in_their_own_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "handang"),
                    (),
                    (kingdom: Wu),
                    (general: "sunxiu", role: Lord),
                    (equipment: ["dilu"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "his neighbour", steps: [
                    Use(who: "P1", skill: "jiefan", on: ["P3"]),
                    Has(who: "P3", hand_size: 3),
                ]),
                (title: "behind a horse", steps: [
                    Use(who: "P1", skill: "jiefan", on: ["P5"]),
                    Has(who: "P5", hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhaofu_does_nothing_for_another_kingdom() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(kingdom: Wei, hand: ["slash"]), (), (), (general: "sunxiu", role: Lord), (), ()],
            ),
            steps: [Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "out_of_range")])"#,
        );
    }

    #[test]
    fn zhaofu_is_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(kingdom: Wu, hand: ["slash"]), (), (), (general: "sunxiu"), (), ()]),
            steps: [Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "out_of_range")])"#,
        );
    }

    #[test]
    fn yanzhu_once_lost_cannot_be_borrowed_again() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zuoci", avatars: ["sunxiu", "guanyu"], shape: ("sunxiu", "yanzhu")),
                    (equipment: ["dilu"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "yanzhu", on: ["P2"]),
                Pick(who: "P2", option: "yanzhu_give"),
                Pass(who: "P1"),
                Until(who: "P1", asked: "huashen"),
                Refused(step: Pick(who: "P1", general: "sunxiu", skill: "yanzhu"), because: "not_offered"),
                Pick(who: "P1", general: "sunxiu", skill: "xingxue"),
            ])"#,
        );
    }
}

//! 关银屏 Guan Yinping

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let in_range = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| q.face(card).is_red())
        .others(Selection::ANY_NUMBER)
        .who(|q, picked, seat| {
            Reason::TooMany.unless(picked.len() < q.lost_hp(q.owner))?;
            Reason::OutOfRange.unless(q.in_range(q.owner, seat))
        })
        .bearing(|_, _, _| Purpose::target(Hurt).and(Purpose::target(Draws).by(Way::ByJudgement)));
    let roar =
        Trigger::forced(OnTarget::Offset, |cx, _| cx.add_up(cx.owner(), "huxiao_effect", 1, Until::PhaseEnd));
    vec![
        Skill::new("xueji")
            .purpose(Purpose::target(Hurt).and(Purpose::target(Draws).by(Way::InPassing)))
            .costs_cards()
            .action(in_range, xueji)
            .once_per_phase()
            .only_if(|q| q.is_wounded(q.owner)),
        // 虎啸: each Slash of yours that is offset in your play phase earns you one more.
        Skill::new("huxiao")
            .locked()
            .trigger(roar.when(|q, aim| aim.card.is(EffectId::SLASH) && q.is_own_phase(Phase::Play))),
        Skill::adding_up("huxiao_effect").modifier(Modifier::more_slashes(|q| q.total("huxiao_effect"))),
        Skill::new("wuji").awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Finish), wuji).when(|q, &owner| q.damage_dealt(owner) >= 3),
        ),
    ]
}

/// 血祭: discard a red card, and deal 1 damage to up to as many in your range as you have lost HP. Each then draws a card.
fn xueji(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.damage_each(cx.owner(), &picked.targets)?;
    cx.each_draws(&picked.targets, 1)
}

/// 武继: after dealing 3 damage in your turn, gain 1 max HP, recover 1, and lose 虎啸.
fn wuji(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_max_hp(owner, 1)?;
    cx.recover(owner, 1)?;
    cx.lose_skill(owner, "huxiao")
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xueji_damages_up_to_lost_hp_in_range_who_then_draw() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanyinping", hp: 1, hand: ["jink", "peach", "duel ♠A"],
                        equipment: ["serpent_spear"]),
                    (hp: 1, role: Loyalist),
                    (),
                    (),
                    (),
                    (),
                    (),
                    (role: Lord),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "xueji", card: "duel", on: ["P2"]), because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "xueji", card: "jink", on: ["P2", "P3", "P4"]),
                    because: "too_many"),
                Refused(step: Use(who: "P1", skill: "xueji", card: "jink", on: ["P5"]), because: "out_of_range"),
                Use(who: "P1", skill: "xueji", card: "jink", on: ["P3", "P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
                Has(who: "P2", hand_size: 0),
                Has(who: "P3", hand_size: 1),
                Refused(step: Use(who: "P1", skill: "xueji", card: "peach", on: ["P3"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn xueji_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "guanyinping", hand: ["jink"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "xueji", card: "jink", on: ["P2"]), because: "not_now"),
            ])"#,
        );
    }

    #[test]
    fn xueji_judges_range_without_the_weapon_that_pays_for_it() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "guanyinping", hp: 2, hand: ["jink"], equipment: ["kirin_bow"]), (), (), ()],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "xueji", card: "kirin_bow", on: ["P3"]),
                    because: "out_of_range"),
                Use(who: "P1", skill: "xueji", card: "jink", on: ["P3"]),
            ])"#,
        );
    }

    #[test]
    fn xueji_goes_on_without_a_source_after_its_owner_dies() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "guanyinping", hp: 1, hand: ["jink"]), (general: "xiahoudun"), (), ()],
                deck: ["♠7"],
            ),
            steps: [
                Use(who: "P1", skill: "xueji", card: "jink", on: ["P2", "P4"]),
                Invoke(who: "P2", skill: "ganglie"),
                Damage([(to: "P2", from: "P1"), (to: "P1", from: "P2"), (to: "P4")]),
                Has(who: "P4", hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn huxiao_allows_one_more_slash_for_each_that_is_offset() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanyinping", hand: ["slash", "slash", "slash", "slash"]),
                    (hand: ["jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                Pass(who: "P1"),
                Has(who: "P1", effects: []),
            ])"#,
        );
    }

    #[test]
    fn wuji_awakens_after_three_points_of_damage_in_the_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "guanyinping", hp: 2, hand: ["wine", "slash", "duel"]), (), ()]),
            steps: [Use(who: "P1", card: "wine"), Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "three", steps: [
                    Use(who: "P1", card: "duel", on: ["P3"]),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Has(who: "P1", hp: 3, max_hp: 4, skills: ["xueji", "wuji"]),
                ]),
                (title: "two", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Has(who: "P1", hp: 2, max_hp: 3, skills: ["xueji", "huxiao", "wuji"]),
                ]),
            ])"#,
        );
    }
}

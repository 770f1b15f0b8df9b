//! 夏侯渊 Xiahou Yuan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let can_slash = |q: &Query| q.may_use(q.owner, &q.virtual_card(EffectId::SLASH)).is_ok();
    vec![
        Skill::new("shensu")
            .purpose(Purpose::target(Hurt).by(Way::UnlessJink))
            .trigger(
                Trigger::offered(OnPhase::Before(Phase::Judgement), skip_the_draw)
                    .when(move |q, _| can_slash(q) && !q.is_skipped(Phase::Draw)),
            )
            .trigger(
                Trigger::offered(OnPhase::Before(Phase::Play), skip_the_play).when(move |q, _| can_slash(q)),
            ),
    ]
}

fn slash_target(skipped: Phase, cost: Selection, price: usize) -> Selection {
    cost.others(1..=1)
        .topic(Topic::Phase(skipped))
        .who(|q, _, seat| q.may_slash(q.owner, seat))
        .purpose(Purpose::target(Hurt).by(Way::UnlessJink).costing_cards().priced(price))
}

/// 神速, first option: skip your judgement and draw phases to use a Slash at any distance.
fn skip_the_draw(cx: &mut Cx, owner: Seat) -> Flow {
    let price = cx.read(|q| if q.has_cards(owner, Zones::JUDGEMENT) { 0 } else { 3 })?;
    let Some(picked) = cx.offer(slash_target(Phase::Judgement, Selection::nothing(), price), None)? else {
        return Ok(());
    };
    cx.prevent()?;
    cx.skip_phase(Phase::Draw)?;
    cx.use_virtual(EffectId::SLASH, &picked.targets)
}

/// 神速, second option: skip your play phase and discard an equipment card to do the same.
fn skip_the_play(cx: &mut Cx, owner: Seat) -> Flow {
    let equipment =
        Selection::discarding(1..=1, Zones::OWNED).which(|q, _, card| q.category(card).slot().is_some());
    let price = cx.read(|q| q.hand(owner).len().saturating_sub(1))?;
    let Some(picked) = cx.offer(slash_target(Phase::Play, equipment, price), None)? else { return Ok(()) };
    cx.prevent()?;
    cx.discard(owner, &picked.cards)?;
    cx.use_virtual(EffectId::SLASH, &picked.targets)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shensu_trades_the_judgement_and_the_draw_for_a_slash_at_any_distance() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahouyuan", hand: ["slash"], judgement: ["indulgence"]),
                    (),
                    (hand: ["jink"]),
                    (),
                    (),
                ],
                phase: Preparation,
            ),
            cases: [
                (title: "it hits, and the delayed trick stays unjudged", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P1", hand: ["slash"], judgement: ["indulgence"]),
                    Table(turn: "P1", phase: Play, discard: []),
                ]),
                (title: "it may be dodged", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                ]),
                (title: "not at yourself", steps: [
                    Until(who: "P1", asked: "shensu"),
                    Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shensu_trades_the_play_phase_and_an_equipment_card_for_a_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahouyuan", hand: ["crossbow", "peach"], equipment: ["dilu"]),
                    (),
                    (),
                    (),
                    (),
                ],
                phase: Draw,
                deck: ["jink", "jink"],
            ),
            steps: [
                Until(who: "P1", asked: "shensu"),
            ],
            cases: [
                (title: "from the hand", steps: [
                    Pick(who: "P1", card: "crossbow", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Table(turn: "P2", discard: ["crossbow"]),
                ]),
                (title: "from the equipment", steps: [
                    Pick(who: "P1", card: "dilu", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                    Has(who: "P1", equipment: []),
                    Table(turn: "P2"),
                ]),
                (title: "no other card pays", steps: [
                    Refused(step: Pick(who: "P1", card: "peach", on: ["P3"]), because: "wrong_card"),
                    Refused(step: Pick(who: "P1"), because: "needs_cards"),
                ]),
                (title: "declined", steps: [
                    Pass(who: "P1"),
                    Table(turn: "P1", phase: Play),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shensu_may_take_both_options_in_a_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xiahouyuan", hand: ["crossbow"]), (), ()], phase: Preparation),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", card: "crossbow", on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
                Has(who: "P1", hand: []),
                Table(turn: "P2"),
            ])"#,
        );
    }

    #[test]
    fn shensu_cannot_skip_a_play_phase_that_indulgence_has_skipped() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xiahouyuan", hand: ["crossbow"], judgement: ["indulgence"]), (), ()],
                phase: Preparation,
                deck: ["♠"],
            ),
            steps: [
                Until(who: "P1", asked: "shensu"),
                Pass(who: "P1"),
                Table(turn: "P2"),
                Asked(for: "shensu", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn shensu_does_not_count_towards_the_slash_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "xiahouyuan", hand: ["slash"]), (), ()], phase: Preparation),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn shensu_makes_a_colourless_normal_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "xiahouyuan", hand: ["dayuan"]),
                    (equipment: ["renwang_shield"]),
                    (equipment: ["vine_armor"]),
                ],
                phase: Preparation,
            ),
            cases: [
                (title: "Renwang Shield does not stop it", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "nor when a black card pays", steps: [
                    Pick(who: "P1", card: "dayuan", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "Vine does", steps: [
                    Pick(who: "P1", on: ["P3"]),
                    Damage([]),
                    Asked(for: "jink", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn shensu_has_the_effect_of_the_weapon() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "xiahouyuan", equipment: ["guding_blade"]), (), ()],
                phase: Preparation,
            ),
            cases: [
                (title: "worn", steps: [
                    Pick(who: "P1", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 2)]),
                ]),
                (title: "but not once it has paid", steps: [
                    Pick(who: "P1", card: "guding_blade", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }
}

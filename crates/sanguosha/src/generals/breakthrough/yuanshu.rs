//! 袁术 Yuan Shu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let draws_the_blow = |q: &Query, user, target, card: &Played| {
        card.is(EffectId::SLASH)
            && target != q.owner
            && q.hand(q.owner).len() as i16 > q.hp(q.owner)
            && q.in_range(user, q.owner)
    };
    vec![
        Skill::new("wangzun").purpose(Purpose::user(Draws)).forecast(|q, _| presumption(q)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Preparation), wangzun)
                .for_anyone()
                .when(|q, &seat| q.is_lord(seat)),
        ),
        Skill::adding_up("wangzun_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| -q.total("wangzun_effect")))),
        // 同疾: while you hold more cards than your HP, whoever has you in range can Slash nobody else.
        Skill::new("tongji").locked().modifier(Modifier::Restrains(Box::new(draws_the_blow))),
    ]
}

/// The lord is about to draw two, and may use as many.
fn presumption(q: &Query) -> Purpose {
    let lord = q.living().iter().find(|&seat| q.is_lord(seat));
    let pinches = lord.is_some_and(|lord| q.hand(lord).len() >= q.hand_limit(lord) || q.hp(lord) <= 2);
    let at_stake = if lord.is_some_and(|lord| q.hp(lord) <= 2) { 2 } else { 1 };
    Purpose::user(Draws).and(Purpose::target(LosesCards).times(at_stake).provided(pinches))
}

/// 妄尊: as the lord's turn is prepared, draw a card, and the lord's hand limit is 1 lower this turn.
fn wangzun(cx: &mut Cx, lord: Seat) -> Flow {
    cx.draw(cx.owner(), 1)?;
    cx.add_up(lord, "wangzun_effect", 1, Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wangzun_draws_a_card_at_the_cost_of_the_lords_hand_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(role: Lord), (general: "yuanshu"), ()], phase: Preparation),
            steps: [
                Invoke(who: "P2", skill: "wangzun"),
                Has(who: "P2", hand_size: 1),
                Has(who: "P1", hand_limit: 3),
                Pass(who: "P1"),
                Has(who: "P1", hand_limit: 4),
                Asked(for: "wangzun", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn wangzun_works_on_yourself_as_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuanshu", role: Lord), (), ()], phase: Preparation),
            steps: [Invoke(who: "P1", skill: "wangzun"), Has(who: "P1", hand_size: 3, hand_limit: 3)])"#,
        );
    }

    #[test]
    fn wangzun_never_fires_without_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(), (general: "yuanshu"), ()], mode: Landlord, phase: Preparation),
            steps: [
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Asked(for: "wangzun", were: []),
            ])"#,
        );
    }

    #[test]
    fn tongji_draws_the_slashes_of_those_who_have_you_in_range() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "slash", "duel"], equipment: ["crossbow"]),
                    (general: "yuanshu", hp: 1, hand: ["jink", "jink"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "slash", on: ["P4"]), because: "forbidden"),
                Use(who: "P1", card: "duel", on: ["P4"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Use(who: "P1", card: "slash", on: ["P4"]),
                Damage([(to: "P4", from: "P1"), (to: "P4", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn tongji_does_not_bind_your_own_slashes() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "yuanshu", hp: 1, hand: ["slash", "jink", "jink"]), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Damage([(to: "P2", from: "P1")])])"#,
        );
    }

    #[test]
    fn tongji_covers_a_target_added_by_a_skill() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "chengpu", hand: ["fire_slash"]),
                    (general: "yuanshu", hp: 1, hand: ["jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Damage([]),
                Asked(for: "lihuo", were: []),
            ])"#,
        );
    }

    #[test]
    fn tongji_covers_the_halberd_and_liuli() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"], equipment: ["halberd"]),
                    (general: "yuanshu", hp: 1, hand: ["jink", "jink"], skills: ["tongji", "liuli"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "slash", on: ["P2", "P3"]), because: "forbidden"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Asked(for: "liuli", were: []),
            ])"#,
        );
    }

    #[test]
    fn tongji_judges_range_without_a_weapon_spent_on_the_slash() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanyu", equipment: ["kirin_bow"], hand: ["slash"]),
                    (),
                    (general: "yuanshu", hp: 1, hand: ["jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "forbidden"),
                Use(who: "P1", skill: "wusheng", card: "kirin_bow", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn tongji_binds_a_slash_that_a_card_asks_for() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"]),
                    (hand: ["slash"], equipment: ["crossbow"]),
                    (general: "yuanshu", hp: 1, hand: ["jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", card: "collateral", on: ["P2", "P1"]), because: "forbidden"),
                Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
            ])"#,
        );
    }
}

//! 黄忠 Huang Zhong

use crate::skill::prelude::*;

/// 烈弓: in your play phase, your Slash cannot be dodged by a target who holds at least as many cards
/// as your HP, or no more than your attack range.
pub(super) fn skills() -> Vec<Skill> {
    let in_his_sights = |q: &Query, aim: &Aim| {
        let held = q.hand(aim.target).len() as i16;
        aim.card.is(EffectId::SLASH)
            && aim.responses > 0
            && q.is_own_phase(Phase::Play)
            && (held >= q.hp(q.owner) || held <= q.range(q.owner).into())
    };
    let no_jink =
        Trigger::optional(OnTarget::Targeted, |cx, _| cx.amend_target(|target| target.responses = 0));
    vec![Skill::new("liegong").purpose(Purpose::target(Harmed)).trigger(no_jink.when(in_his_sights))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn liegong_forbids_a_jink_to_a_large_or_a_small_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "huangzhong", hp: 3, hand: ["slash"], equipment: ["chitu"]),
                    (hand: ["jink", "jink", "jink"]),
                    (hand: ["jink"]),
                    (hand: ["jink", "jink"]),
                    (),
                ],
            ),
            cases: [
                (title: "as many cards as your HP", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liegong"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "no more than your range", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P1", skill: "liegong"),
                    Damage([(to: "P3", from: "P1")]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "in between, as a horse adds no range", steps: [
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Use(who: "P4", card: "jink"),
                    Damage([]),
                    Asked(for: "liegong", were: []),
                ]),
                (title: "declined", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                    Asked(for: "liegong", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liegong_takes_its_range_from_the_weapon() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "huangzhong", hand: ["slash"], equipment: ["stone_axe"]),
                    (hand: ["jink", "jink", "jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "liegong"),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "jink", were: []),
            ])"#,
        );
    }

    #[test]
    fn liegong_is_decided_for_each_target() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "huangzhong", hand: ["slash"], equipment: ["halberd"]),
                    (hand: ["jink"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Invoke(who: "P1", skill: "liegong"),
                Use(who: "P3", card: "jink"),
                Damage([(to: "P2", from: "P1")]),
                Asked(for: "liegong", were: ["P1", "P1"]),
                Asked(for: "jink", were: ["P3"]),
            ])"#,
        );
    }

    #[test]
    fn liegong_is_not_for_the_turns_of_others() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["collateral"], skills: ["tiaoxin", "luanwu"]),
                    (general: "huangzhong", hand: ["slash"], equipment: ["crossbow"]),
                    (hand: ["jink"]),
                ],
            ),
            cases: [
                (title: "Collateral", steps: [
                    Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
                    Use(who: "P2", card: "slash"),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                    Asked(for: "liegong", were: []),
                ]),
                (title: "tiaoxin", steps: [
                    Use(who: "P1", skill: "tiaoxin", on: ["P2"]),
                    Use(who: "P2", card: "slash"),
                    Damage([(to: "P1", from: "P2")]),
                    Asked(for: "liegong", were: []),
                ]),
                (title: "luanwu", steps: [
                    Use(who: "P1", skill: "luanwu"),
                    Use(who: "P2", card: "slash", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                    Asked(for: "liegong", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn liegong_is_not_for_your_other_phases() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(skills: ["liegong", "shensu"]), (hand: ["jink"]), ()], phase: Preparation),
            steps: [
                Pick(who: "P1", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Damage([]),
                Asked(for: "liegong", were: []),
            ])"#,
        );
    }

    #[test]
    fn liegong_stops_eight_trigrams_but_not_renwang_shield() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "huangzhong", hand: ["slash ♠7"]),
                    (equipment: ["eight_trigrams"]),
                    (equipment: ["renwang_shield"]),
                ],
            ),
            cases: [
                (title: "Eight Trigrams", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P1", skill: "liegong"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: []),
                ]),
                (title: "Renwang Shield", steps: [
                    Use(who: "P1", card: "slash", on: ["P3"]),
                    Invoke(who: "P1", skill: "liegong"),
                    Damage([]),
                ]),
            ])"#,
        );
    }
}

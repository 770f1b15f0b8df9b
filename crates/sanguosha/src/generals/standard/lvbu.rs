//! 吕布 Lü Bu

use crate::skill::prelude::*;

/// 无双: it takes two Jinks to dodge your Slash, and two Slashes each time to keep up with you in a Duel.
pub(super) fn skills() -> Vec<Skill> {
    let attacking = Trigger::forced(OnTarget::Targeted, |cx, _| cx.amend_target(Target::needs_two));
    let challenged =
        Trigger::forced(OnTarget::BecameTarget, |cx, _| cx.amend_target(|target| target.users_responses = 2));
    vec![
        Skill::new("wushuang")
            .locked()
            .blow_forecast(|q, damage| {
                let is_a_duel = damage.is_direct(EffectId::DUEL) && damage.victim != q.owner;
                Purpose::target(Exposed).by(Way::InDuel).provided(is_a_duel || q.would_slash(damage))
            })
            .trigger(attacking.when(|_, aim| aim.card.is(EffectId::SLASH) || aim.card.is(EffectId::DUEL)))
            .trigger(challenged.when(|_, aim| aim.card.is(EffectId::DUEL))),
    ]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn wushuang_slash_takes_two_jinks() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"]),
                    (hand: ["jink", "jink"], equipment: ["eight_trigrams"]),
                    (),
                ],
                deck: ["♥", "♦"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "two", steps: [
                    Use(who: "P2", card: "jink"),
                    Use(who: "P2", card: "jink"),
                    Has(who: "P2", hp: 4, hand: []),
                ]),
                (title: "one is spent in vain", steps: [
                    Use(who: "P2", card: "jink"),
                    Has(who: "P2", hp: 3, hand: ["jink"]),
                ]),
                (title: "without a first, no second is asked for", steps: [
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "jink", were: ["P2"]),
                ]),
                (title: "Eight Trigrams for each", steps: [
                    Use(who: "P2", skill: "eight_trigrams"),
                    Use(who: "P2", skill: "eight_trigrams"),
                    Has(who: "P2", hp: 4, hand_size: 2),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wushuang_applies_to_every_target() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["slash"], equipment: ["halberd"]),
                    (hand: ["jink"]),
                    (hand: ["jink"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Use(who: "P2", card: "jink"),
                Use(who: "P3", card: "jink"),
                Damage([(to: "P2", from: "P1"), (to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn wushuang_duel_takes_two_slashes_each_time() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "lvbu", hand: ["duel", "slash"]), (hand: ["slash", "slash", "slash"]), ()],
            ),
            steps: [Use(who: "P1", card: "duel", on: ["P2"]), Play(who: "P2", card: "slash")],
            cases: [
                (title: "one", steps: [Damage([(to: "P2", from: "P1")])]),
                (title: "two", steps: [Play(who: "P2", card: "slash"), Damage([(to: "P1", from: "P2")])]),
                (title: "again after your one", steps: [
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Play(who: "P2", card: "slash"),
                    Has(who: "P2", hp: 3, hand: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wushuang_binds_a_challenger_too() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["duel", "slash", "slash"]), (general: "lvbu", hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Play(who: "P1", card: "slash"),
            ],
            cases: [
                (title: "one", steps: [Damage([(to: "P1", from: "P2")])]),
                (title: "two", steps: [Play(who: "P1", card: "slash"), Damage([(to: "P2", from: "P1")])]),
            ])"#,
        );
    }

    #[test]
    fn wushuang_on_both_sides_binds_both() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvbu", hand: ["duel", "slash"]),
                    (skills: ["wushuang"], hand: ["slash", "slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Play(who: "P2", card: "slash"),
                Play(who: "P1", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
                Asked(for: "slash", were: ["P2", "P2", "P1", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn wushuang_leaves_other_cards_alone() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "lvbu", hand: ["arrow_barrage", "jink"]), (hand: ["jink", "slash"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "arrow_barrage"),
                Play(who: "P2", card: "jink"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Use(who: "P2", card: "slash", on: ["P1"]),
                Use(who: "P1", card: "jink"),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }
}

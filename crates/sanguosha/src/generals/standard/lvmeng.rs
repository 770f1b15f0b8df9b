//! 吕蒙 Lü Meng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let restrained = |q: &Query, _: &Seat| {
        !q.has_presented(EffectId::SLASH, Phase::Play) && q.hand(q.owner).len() > q.hand_limit(q.owner)
    };
    vec![
        Skill::new("keji")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Before(Phase::Discard), keji).when(restrained)),
    ]
}

/// 克己: skip your discard phase if you neither used nor played a Slash in your play phase.
fn keji(cx: &mut Cx, _: Seat) -> Flow {
    cx.prevent()
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn keji_skips_the_discard_phase_after_a_play_phase_without_a_slash() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "lvmeng", hp: 1, hand: ["slash", "duel", "jink", "jink"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            cases: [
                (title: "no Slash", steps: [
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "keji"),
                    Table(turn: "P2"),
                    Has(who: "P1", hand_size: 4),
                ]),
                (title: "declined", steps: [
                    Pass(who: "P1"),
                    Until(who: "P1", asked: "discard"),
                    Asked(for: "keji", were: ["P1"]),
                ]),
                (title: "a Slash used", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Pass(who: "P1"),
                    Until(who: "P1", asked: "discard"),
                    Asked(for: "keji", were: []),
                ]),
                (title: "a Slash played", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Pass(who: "P1"),
                    Until(who: "P1", asked: "discard"),
                    Asked(for: "keji", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn keji_ignores_the_slashes_of_others() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "lvmeng", hp: 2, hand: ["duel", "jink", "jink"]), (hand: ["slash"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "keji"),
                Table(turn: "P2"),
                Has(who: "P1", hp: 1, hand_size: 2),
            ])"#,
        );
    }

    #[test]
    fn keji_is_earned_by_a_skipped_play_phase() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "lvmeng", hp: 1, judgement: ["indulgence"]), (), ()],
                phase: Judgement, deck: ["♠"],
            ),
            steps: [Invoke(who: "P1", skill: "keji"), Table(turn: "P2"), Has(who: "P1", hand_size: 2)])"#,
        );
    }

    #[test]
    fn keji_forgets_an_earlier_turn() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "lvmeng", hp: 1, hand: ["slash"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pass(who: "P1"),
                Pass(who: "P2"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "keji"),
                Table(turn: "P2"),
                Has(who: "P1", hand_size: 2),
            ])"#,
        );
    }

    #[test]
    fn keji_is_lost_to_an_elemental_slash() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "lvmeng", hp: 1, hand: ["fire_slash", "♣2", "♣3"]), (), ()]),
            steps: [
                Use(who: "P1", card: "fire_slash", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Until(who: "P1", asked: "discard"),
                Asked(for: "keji", were: []),
            ])"#,
        );
    }
}

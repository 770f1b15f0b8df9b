//! 廖化 Liao Hua

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 当先: your turn starts with an extra play phase.
        Skill::new("dangxian")
            .locked()
            .trigger(Trigger::forced(OnTurn::Start, |cx, _| cx.insert_phase(Phase::Play))),
        Skill::new("fuli").limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnDeath::Rescue, fuli).when(|q, &dying| dying == q.owner && q.hp(dying) <= 0),
        ),
    ]
}

/// 伏枥: once a game, while dying, recover to as many HP as there are kingdoms, and turn over.
fn fuli(cx: &mut Cx, owner: Seat) -> Flow {
    let short = cx.read(|q| q.kingdom_count() - q.hp(owner))?;
    cx.recover(owner, short)?;
    cx.toggle(owner, Flag::FaceDown)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn dangxian_gives_a_play_phase_before_the_draw_with_its_own_slash_limit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liaohua", hand: ["slash", "slash"]), (), ()], phase: None),
            steps: [
                Table(phase: Play),
                Has(who: "P1", hand_size: 2),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Has(who: "P1", hand_size: 3),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn dangxian_comes_before_zhuikong() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liaohua", hand: ["♠7"]), (general: "fuhuanghou", hp: 2, hand: ["♠K"]), ()],
                phase: None,
            ),
            steps: [
                Table(phase: Play),
                Asked(for: "zhuikong", were: []),
                Pass(who: "P1"),
                Asked(for: "zhuikong", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn dangxian_is_lost_with_a_turn_spent_face_down() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(), (general: "liaohua", face_down: true), ()]),
            steps: [Pass(who: "P1"), Table(turn: "P3"), Has(who: "P2", face_down: false)])"#,
        );
    }

    #[test]
    fn fuli_recovers_to_the_kingdom_count_and_flips_once_a_game() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "duel"], kingdom: Wei),
                    (general: "liaohua", hp: 1),
                    (kingdom: Wu),
                    (kingdom: Wu),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "fuli"),
                Has(who: "P2", hp: 3, face_down: true, spent: ["fuli"]),
                Asked(for: "peach", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn fuli_stops_at_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash"], kingdom: Wei),
                    (general: "liaohua", hp: 1, max_hp: 2),
                    (kingdom: Wu),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "fuli"),
                Has(who: "P2", hp: 2),
            ])"#,
        );
    }

    #[test]
    fn fuli_is_not_offered_once_spent() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "liaohua", hp: 1, spent: ["fuli"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "fuli", were: []),
            ])"#,
        );
    }

    #[test]
    fn fuli_is_not_for_anothers_dying() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liaohua", hand: ["slash"]), (hp: 1), (), ()]),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Asked(for: "fuli", were: [])])"#,
        );
    }
}

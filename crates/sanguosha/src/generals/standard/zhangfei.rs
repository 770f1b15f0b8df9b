//! 张飞 Zhang Fei

use crate::skill::prelude::*;

/// 咆哮: use any number of Slashes.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("paoxiao").locked().modifier(Modifier::any_number_of(EffectId::SLASH))]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn paoxiao_lifts_the_slash_limit_but_not_the_range() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "zhangfei", hand: ["slash", "slash", "slash"]), (), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "out_of_range"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P4"]),
                Damage([(to: "P2", from: "P1"), (to: "P2", from: "P1"), (to: "P4", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn paoxiao_does_nothing_for_anyone_else() {
        check(
            r#"(format: 1,
            position: (seats: [(hand: ["slash", "slash"]), (general: "zhangfei"), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn paoxiao_gets_the_bonus_of_wine_on_the_next_slash_only() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "zhangfei", hand: ["wine", "slash", "slash"]), (), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([(to: "P2", from: "P1", amount: 2), (to: "P2", from: "P1")]),
            ])"#,
        );
    }
}

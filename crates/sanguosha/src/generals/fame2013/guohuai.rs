//! 郭淮 Guo Huai

use crate::skill::prelude::*;

/// 精策: as your play phase ends, draw two if you have used as many cards this turn as your HP.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnPhase::End(Phase::Play), |cx, owner| cx.draw(owner, 2))
        .when(|q, &owner| q.cards_used(owner).count() as i16 >= q.hp(owner));
    vec![Skill::new("jingce").purpose(Purpose::user(Draws).amount(2)).trigger(draw)]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jingce_draws_two_after_as_many_uses_as_his_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guohuai", hp: 3,
                        hand: ["crossbow", "slash", "slash", "duel", "iron_chain", "nullify"]),
                    (hand: ["slash"]),
                    (),
                ],
                deck: ["jink", "jink", "jink"],
            ),
            steps: [Use(who: "P1", card: "crossbow")],
            cases: [
                (title: "three", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Invoke(who: "P1", skill: "jingce"),
                    Until(who: "P1", asked: "discard"),
                    Has(who: "P1", hand_size: 5),
                ]),
                (title: "a Nullify counts", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Use(who: "P1", card: "nullify"),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Asked(for: "jingce", were: ["P1"]),
                ]),
                (title: "played and recast cards do not", steps: [
                    Use(who: "P1", card: "iron_chain"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", card: "slash"),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Asked(for: "jingce", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jingce_counts_a_virtual_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guohuai", hp: 1),
                    (general: "liufeng", piles: {"revolt": ["♠7", "♠8"]}),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "xiansi", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Asked(for: "jingce", were: ["P1"]),
            ])"#,
        );
    }
}

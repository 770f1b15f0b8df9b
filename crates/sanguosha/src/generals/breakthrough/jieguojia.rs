//! 界郭嘉 Jie Guo Jia

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jieyiji")
            .purpose(Purpose::user(Draws).amount(2))
            .trigger(Trigger::optional(OnDamage::Received, yiji).times(per_point)),
    ]
}

/// 遗计: for each point of damage taken, draw two cards. You may then give away up to two hand cards.
fn yiji(cx: &mut Cx, _: Damage) -> Flow {
    cx.draw(cx.owner(), 2)?;
    cx.share_hand(1..=2)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yiji_draws_two_and_may_give_away_up_to_two_of_any_hand_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash"]), (general: "jieguojia", hand: ["duel ♠A"]), ()],
                deck: ["jink ♦2", "peach ♥3"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Invoke(who: "P2", skill: "jieyiji")],
            cases: [
                (title: "none", steps: [Has(who: "P2", hand: ["duel", "jink", "peach"])]),
                (title: "one", steps: [
                    Pick(who: "P2", card: "duel", on: ["P3"]),
                    Has(who: "P2", hand: ["jink", "peach"]),
                    Has(who: "P3", hand: ["duel"]),
                    CannotSee(who: "P1", cards: ["duel ♠A"]),
                ]),
                (title: "to two, in one move", steps: [
                    Pick(who: "P2", card: "duel", on: ["P3"]),
                    Until(who: "P2", asked: "jieyiji"),
                    Has(who: "P3", hand: []),
                    Pick(who: "P2", card: "jink", on: ["P1"]),
                    Has(who: "P1", hand: ["jink"]),
                    Has(who: "P3", hand: ["duel"]),
                    Asked(for: "jieyiji", were: ["P2", "P2", "P2"]),
                ]),
                (title: "not three", steps: [
                    Until(who: "P2", asked: "jieyiji"),
                    Refused(step: Pick(who: "P2", cards: ["duel", "jink", "peach"], on: ["P3"]),
                        because: "too_many"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yiji_is_offered_for_each_point() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["wine", "slash"]), (general: "jieguojia"), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "jieyiji"),
                Invoke(who: "P2", skill: "jieyiji"),
                Has(who: "P2", hand_size: 4),
            ])"#,
        );
    }
}

//! 黄盖 Huang Gai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("kurou")
            .purpose(Purpose::user(Draws).and(Purpose::user(Hurt)))
            .action(Selection::nothing(), kurou),
    ]
}

/// 苦肉: lose 1 HP and draw two.
fn kurou(cx: &mut Cx, _: Draft) -> Flow {
    cx.lose_hp(cx.owner(), 1)?;
    cx.draw(cx.owner(), 2)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn kurou_trades_hp_for_two_cards_as_often_as_you_like() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "huanggai"), (), ()], deck: ["peach", "jink", "duel", "snatch"]),
            steps: [
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", hp: 3, hand: ["peach", "jink"]),
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", hp: 2, hand_size: 4),
                Damage([]),
                CannotSee(who: "P2", cards: ["peach", "jink", "duel", "snatch"]),
            ])"#,
        );
    }

    #[test]
    fn kurou_at_one_hp_draws_only_after_a_rescue() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "huanggai", role: Rebel, hp: 1), (hand: ["peach"]), ()],
                deck: ["jink", "jink", "duel"],
            ),
            steps: [
                Use(who: "P1", skill: "kurou"),
                Until(who: "P1", asked: "peach"),
                Has(who: "P1", hp: 0, hand: []),
            ],
            cases: [
                (title: "rescued", steps: [
                    Use(who: "P2", card: "peach"),
                    Has(who: "P1", hp: 1, hand: ["jink", "jink"]),
                ]),
                (title: "dead, with no cards drawn and no reward", steps: [
                    Pass(who: "P1"),
                    Has(who: "P1", alive: false),
                    Has(who: "P2", hand: ["peach", "jink", "jink"]),
                    Table(turn: "P2", deck_top: ["duel"]),
                ]),
            ])"#,
        );
    }
}

//! 郭嘉 Guo Jia

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let card_is_left = |q: &Query, judgement: &Judgement| {
        !judgement.is_kept && !q.still_processing(&[judgement.card]).is_empty()
    };
    vec![
        Skill::new("tiandu")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnJudgement::AfterResult, tiandu).when(card_is_left)),
        Skill::new("yiji")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnDamage::Received, yiji).times(per_point)),
    ]
}

/// 天妒: take your own judgement card.
fn tiandu(cx: &mut Cx, judgement: Judgement) -> Flow {
    cx.take(cx.owner(), &[judgement.card])
}

/// 遗计: for each point of damage taken, look at the top two cards and give each to anyone.
fn yiji(cx: &mut Cx, _: Damage) -> Flow {
    let cards = cx.look_at_deck(2)?;
    let shares = cx.ask_shares(cards)?;
    cx.hand_out(&shares)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn tiandu_takes_your_own_judgement_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "guojia", judgement: ["indulgence"]), (judgement: ["indulgence"]), ()],
                phase: Judgement, deck: ["peach ♥3", "jink", "jink", "peach ♥4"],
            ),
            cases: [
                (title: "taken, and it still counts", steps: [
                    Invoke(who: "P1", skill: "tiandu"),
                    Has(who: "P1", hand: ["peach ♥3", "jink", "jink"]),
                    Table(turn: "P1", phase: Play),
                ]),
                (title: "declined", steps: [Table(discard: ["peach ♥3", "indulgence"])]),
                (title: "nobody else's", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Table(turn: "P2"),
                    Asked(for: "tiandu", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn tiandu_takes_only_the_final_card() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "guojia", judgement: ["indulgence"]),
                    (general: "simayi", hand: ["peach ♥3"]),
                    (),
                ],
                phase: Judgement, deck: ["slash ♠7"],
            ),
            steps: [
                Play(who: "P2", card: "peach"),
                Invoke(who: "P1", skill: "tiandu"),
                Table(discard: ["slash ♠7", "indulgence"]),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn tiandu_comes_before_the_lightning_strikes() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "guojia", judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["slash ♠7"],
            ),
            steps: [
                Invoke(who: "P1", skill: "tiandu"),
                Until(who: "P1", asked: "peach"),
                Has(who: "P1", hp: 0, hand: ["slash ♠7"]),
            ])"#,
        );
    }

    #[test]
    fn yiji_hands_out_the_top_two_cards_in_private() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"]), (general: "guojia"), (), ()],
                deck: ["peach ♥3", "jink ♦3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "yiji"),
                Sees(who: "P2", cards: ["peach ♥3", "jink ♦3"]),
            ],
            cases: [
                (title: "both kept", steps: [
                    Share(who: "P2", cards: [("peach", "P2"), ("jink", "P2")]),
                    Has(who: "P2", hand: ["peach", "jink"]),
                    CannotSee(who: "P1", cards: ["peach ♥3", "jink ♦3"]),
                ]),
                (title: "one each to two others", steps: [
                    Share(who: "P2", cards: [("peach", "P3"), ("jink", "P4")]),
                    Has(who: "P3", hand: ["peach ♥3"]),
                    Has(who: "P4", hand: ["jink ♦3"]),
                    CannotSee(who: "P3", cards: ["jink ♦3"]),
                    CannotSee(who: "P4", cards: ["peach ♥3"]),
                    CannotSee(who: "P1", cards: ["peach ♥3", "jink ♦3"]),
                ]),
                (title: "both must be given", steps: [
                    Refused(step: Share(who: "P2", cards: [("peach", "P3")]), because: "needs_targets"),
                    Refused(step: Pass(who: "P2"), because: "must_answer"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yiji_gives_a_separate_pair_for_each_point() {
        check(
            r#"(format: 1,
            position: (
                seats: [(general: "guojia", max_hp: 4, hp: 4, judgement: ["lightning"]), (), ()],
                phase: Judgement, deck: ["♠5", "peach", "peach", "jink", "jink", "duel", "duel"],
            ),
            steps: [
                Invoke(who: "P1", skill: "yiji"),
                CannotSee(who: "P1", cards: ["jink"]),
                Share(who: "P1", cards: [("peach", "P2"), ("peach", "P2")]),
                Invoke(who: "P1", skill: "yiji"),
                Share(who: "P1", cards: [("jink", "P3"), ("jink", "P3")]),
                Invoke(who: "P1", skill: "yiji"),
                Share(who: "P1", cards: [("duel", "P2"), ("duel", "P3")]),
                Has(who: "P2", hand: ["peach", "peach", "duel"]),
                Asked(for: "yiji", were: ["P1", "P1", "P1", "P1", "P1", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn yiji_cards_for_others_never_enter_your_hand() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"]), (skills: ["yiji", "lianying"]), ()],
                deck: ["peach", "jink"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "yiji"),
                Share(who: "P2", cards: [("peach", "P3"), ("jink", "P3")]),
                Asked(for: "lianying", were: []),
            ])"#,
        );
    }

    #[test]
    fn yiji_comes_only_after_a_rescue() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"]), (general: "guojia", hp: 1), (hand: ["peach"])],
                deck: ["peach", "peach"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "not rescued", steps: [Has(who: "P2", alive: false), Asked(for: "yiji", were: [])]),
                (title: "rescued", steps: [
                    Use(who: "P3", card: "peach"),
                    Invoke(who: "P2", skill: "yiji"),
                    Share(who: "P2", cards: [("peach", "P2"), ("peach", "P2")]),
                    Has(who: "P2", hp: 1, hand_size: 2),
                ]),
            ])"#,
        );
    }
}

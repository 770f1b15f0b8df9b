//! 孙尚香 Sun Shangxiang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let wounded_man = Selection::discarding(2..=2, Zones::HAND).others(1..=1).who(|q, _, seat| {
        Reason::Unsuitable.unless(q.is_male(seat))?;
        Reason::NotWounded.unless(q.is_wounded(seat))
    });
    vec![
        Skill::new("jieyin")
            .purpose(Purpose::target(Healed))
            .costs_cards()
            .action(wounded_man, jieyin)
            .once_per_phase(),
        // 枭姬: draw two for each card that leaves your equipment zone.
        Skill::new("xiaoji").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 2))
                .times(|q, moves| moves.iter().filter(|each| each.from == Zone::Equipment(q.owner)).count()),
        ),
    ]
}

/// 结姻: discard two hand cards. You and a wounded man each recover 1.
fn jieyin(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.recover(cx.owner(), 1)?;
    cx.recover(picked.targets[0], 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn jieyin_heals_you_and_a_wounded_man_once_a_phase() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "sunshangxiang", hp: 1, hand: ["slash", "slash", "jink", "jink"],
                     equipment: ["chitu"]),
                    (hp: 2, gender: Female),
                    (hp: 2),
                    (),
                ],
            ),
            cases: [
                (title: "both recover", steps: [
                    Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P3"]),
                    Has(who: "P1", hp: 2, hand: ["slash", "jink"]),
                    Has(who: "P3", hp: 3),
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P3"]),
                        because: "limit_reached"),
                ]),
                (title: "the target", steps: [
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P2"]),
                        because: "unsuitable"),
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P4"]),
                        because: "not_wounded"),
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P1"]),
                        because: "not_yourself"),
                ]),
                (title: "the cost", steps: [
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash"]), because: "needs_cards"),
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "jink", "jink"]),
                        because: "too_many"),
                    Refused(step: Use(who: "P1", skill: "jieyin", cards: ["slash", "chitu"], on: ["P3"]),
                        because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jieyin_does_not_need_you_to_be_wounded() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "sunshangxiang", hand: ["slash", "jink"]), (hp: 2), ()]),
            steps: [
                Use(who: "P1", skill: "jieyin", cards: ["slash", "jink"], on: ["P2"]),
                Has(who: "P1", hp: 3),
                Has(who: "P2", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn xiaoji_draws_two_when_equipment_is_replaced() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "sunshangxiang", hand: ["crossbow", "dilu"], equipment: ["halberd"]),
                    (),
                    (),
                ],
                deck: ["peach", "jink"],
            ),
            steps: [
                Use(who: "P1", card: "dilu"),
                Asked(for: "xiaoji", were: []),
                Use(who: "P1", card: "crossbow"),
                Invoke(who: "P1", skill: "xiaoji"),
                Has(who: "P1", hand: ["peach", "jink"]),
                Asked(for: "xiaoji", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn xiaoji_counts_what_is_taken_from_the_equipment_but_not_from_the_hand() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["snatch"]),
                    (general: "sunshangxiang", hand: ["crossbow"], equipment: ["chitu"]),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "snatch", on: ["P2"])],
            cases: [
                (title: "equipped", steps: [
                    Pick(who: "P1", card: "chitu"),
                    Invoke(who: "P2", skill: "xiaoji"),
                    Has(who: "P2", hand_size: 3),
                ]),
                (title: "in the hand", steps: [
                    Pick(who: "P1", card: "hidden"),
                    Asked(for: "xiaoji", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xiaoji_draws_for_each_card_of_one_move() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "sunshangxiang", hand: ["slash"], equipment: ["stone_axe", "chitu", "dilu"]),
                    (hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P2", card: "jink"),
                Pick(who: "P1", cards: ["chitu", "dilu"]),
                Invoke(who: "P1", skill: "xiaoji"),
                Invoke(who: "P1", skill: "xiaoji"),
                Has(who: "P1", hand_size: 4),
                Asked(for: "xiaoji", were: ["P1", "P1"]),
            ])"#,
        );
    }

    #[test]
    fn xiaoji_is_not_offered_on_death() {
        check(
            r#"(format: 1,
            position: (
                seats: [(hand: ["slash"]), (general: "sunshangxiang", hp: 1, equipment: ["chitu"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "xiaoji", were: []),
            ])"#,
        );
    }
}

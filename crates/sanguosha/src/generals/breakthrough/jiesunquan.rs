//! 界孙权 Jie Sun Quan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let by_a_stronger_subject = |q: &Query, &Recovery { seat, .. }: &Recovery| {
        q.others_of(Kingdom::Wu).contains(seat)
            && q.current() == Some(seat)
            && q.hp(seat) >= q.hp(q.owner)
            && q.is_wounded(q.owner)
    };
    vec![
        Skill::new("jiezhiheng")
            .purpose(
                Purpose::user(Draws)
                    .by(Way::AsChosen)
                    .amount(Clause::ALL)
                    .and(Purpose::user(LosesCards).by(Way::AsChosen)),
            )
            .costs_cards()
            .forecast(|q, _| Purpose::user(Draws).times(yield_of(q, q.paying())))
            .action(Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED), zhiheng)
            .once_per_phase(),
        Skill::new("jiejiuyuan")
            .lord()
            .purpose(Purpose::target(Healed))
            .trigger(Trigger::offered(OnRecovery::Before, jiuyuan).for_anyone().when(by_a_stronger_subject)),
    ]
}

/// 制衡: discard any cards and draw as many, or one more if they included your whole hand.
fn zhiheng(cx: &mut Cx, picked: Draft) -> Flow {
    let owner = cx.owner();
    let count = cx.read(|q| yield_of(q, &picked.cards))?;
    cx.discard(owner, &picked.cards)?;
    cx.draw(owner, count)
}

fn yield_of(q: &Query, cards: &[Card]) -> usize {
    let hand = q.hand(q.owner);
    cards.len() + usize::from(!hand.is_empty() && hand.iter().all(|card| cards.contains(card)))
}

/// 救援: in their own turn, a Wu character with at least your HP may forgo a recovery. You recover 1, and they draw a card.
fn jiuyuan(cx: &mut Cx, recovery: Recovery) -> Flow {
    if !cx.offer_to(recovery.seat)? {
        return Ok(());
    }
    cx.prevent()?;
    cx.recover(cx.owner(), 1)?;
    cx.draw(recovery.seat, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhiheng_draws_one_more_for_the_whole_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiesunquan", hand: ["slash", "jink"], equipment: ["crossbow"]), (), ()],
            ),
            cases: [
                (title: "part", steps: [
                    Use(who: "P1", skill: "jiezhiheng", cards: ["slash", "crossbow"]),
                    Has(who: "P1", hand_size: 3),
                    Refused(step: Use(who: "P1", skill: "jiezhiheng", card: "jink"), because: "limit_reached"),
                ]),
                (title: "whole", steps: [
                    Use(who: "P1", skill: "jiezhiheng", cards: ["slash", "jink"]),
                    Has(who: "P1", hand_size: 3),
                ]),
                (title: "whole and more", steps: [
                    Use(who: "P1", skill: "jiezhiheng", cards: ["slash", "jink", "crossbow"]),
                    Has(who: "P1", hand_size: 4),
                ]),
            ])"#,
        );
    }

    #[test]
    fn zhiheng_draws_no_more_for_an_empty_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiesunquan", equipment: ["crossbow"]), (), ()]),
            steps: [Use(who: "P1", skill: "jiezhiheng", card: "crossbow"), Has(who: "P1", hand_size: 1)])"#,
        );
    }

    #[test]
    fn jiuyuan_lets_a_wu_character_with_as_much_hp_pass_a_recovery_to_the_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wu, hp: 2, hand: ["peach", "peach"]),
                    (general: "jiesunquan", role: Lord, hp: 2),
                    (),
                ],
                deck: ["jink"],
            ),
            steps: [Use(who: "P1", card: "peach")],
            cases: [
                (title: "declined", steps: [Has(who: "P1", hp: 3), Has(who: "P2", hp: 2)]),
                (title: "accepted", steps: [
                    Invoke(who: "P1", skill: "jiejiuyuan"),
                    Has(who: "P1", hp: 2, hand: ["peach", "jink"]),
                    Has(who: "P2", hp: 3),
                    Use(who: "P1", card: "peach"),
                    Has(who: "P1", hp: 3),
                    Asked(for: "jiejiuyuan", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jiuyuan_is_only_for_wu_characters_in_their_own_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Shu, hp: 3, hand: ["peach_garden"]),
                    (kingdom: Wu, hp: 3),
                    (general: "jiesunquan", role: Lord, hp: 1),
                ],
            ),
            steps: [
                Use(who: "P1", card: "peach_garden"),
                Has(who: "P2", hp: 4),
                Asked(for: "jiejiuyuan", were: []),
            ])"#,
        );
    }

    #[test]
    fn jiuyuan_needs_the_lord_wounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wu, hp: 4, max_hp: 5, hand: ["peach"]),
                    (general: "jiesunquan", role: Lord),
                    (),
                ],
            ),
            steps: [Use(who: "P1", card: "peach"), Has(who: "P1", hp: 5), Asked(for: "jiejiuyuan", were: [])])"#,
        );
    }

    #[test]
    fn jiuyuan_needs_the_subject_wounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(kingdom: Wu, hand: ["peach_garden"]), (general: "jiesunquan", role: Lord, hp: 1), ()],
            ),
            steps: [
                Use(who: "P1", card: "peach_garden"),
                Has(who: "P2", hp: 2),
                Asked(for: "jiejiuyuan", were: []),
            ])"#,
        );
    }

    #[test]
    fn jiuyuan_takes_the_whole_recovery_and_gives_only_one() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (kingdom: Wu, hp: 1, skills: ["tishen"]),
                    (general: "jiesunquan", role: Lord, hp: 1),
                    (),
                ],
                phase: Preparation,
            ),
            steps: [
                Invoke(who: "P1", skill: "tishen"),
                Invoke(who: "P1", skill: "jiejiuyuan"),
                Has(who: "P1", hp: 1, hand_size: 3),
                Has(who: "P2", hp: 2),
            ])"#,
        );
    }
}

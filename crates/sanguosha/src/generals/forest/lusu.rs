//! 鲁肃 Lu Su

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let affordable = Selection::nothing().others(2..=2).who(|q, picked, seat| {
        let cost = picked.first().map_or(0, |&first| difference(q, [first, seat]));
        Reason::NeedsCards.unless(
            cost <= q
                .cards(q.owner, Zones::OWNED)
                .iter()
                .filter(|&&card| q.may_discard(card).is_ok())
                .count(),
        )
    });
    vec![
        Skill::new("haoshi")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::DrawCount, haoshi)),
        Skill::new("haoshi_effect").unlisted().purpose(Purpose::target(Draws)).trigger(
            Trigger::quiet(OnPhase::End(Phase::Draw), give_half).when(|q, _| q.hand(q.owner).len() > 5),
        ),
        Skill::new("dimeng")
            .purpose(
                Purpose::of(Whom::Second, Draws)
                    .amount(Clause::ALL)
                    .and(Purpose::target(LosesCards).amount(Clause::ALL)),
            )
            .action(affordable, dimeng)
            .once_per_phase(),
    ]
}

/// 好施: draw two more.
fn haoshi(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_amount(2)?;
    cx.add_effect(owner, "haoshi_effect", Until::PhaseEnd)
}

/// If you then hold six or more, give half to whoever else holds fewest.
fn give_half(cx: &mut Cx, owner: Seat) -> Flow {
    let half = cx.read(|q| q.hand(owner).len() / 2)?;
    let poorest = Selection::cards(half..=half, Zones::HAND).others(1..=1).who(|q, _, seat| {
        Reason::Unsuitable.unless(q.others().iter().all(|other| q.hand(other).len() >= q.hand(seat).len()))
    });
    cx.select(owner, poorest, None)?.map_or(Ok(()), |picked| cx.give(owner, picked.targets[0], &picked.cards))
}

fn difference(q: &Query, [first, second]: [Seat; 2]) -> usize {
    q.hand(first).len().abs_diff(q.hand(second).len())
}

/// 缔盟: discard as many cards as two others' hands differ by, and they swap hands.
fn dimeng(cx: &mut Cx, picked: Draft) -> Flow {
    let seats = [picked.targets[0], picked.targets[1]];
    let cost = cx.read(|q| difference(q, seats))?;
    cx.must_discard(cx.owner(), cost, Zones::OWNED)?;
    cx.swap_hands(seats)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn haoshi_gives_half_of_a_large_hand_to_whoever_holds_fewest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lusu", hand: ["peach", "duel", "wine"]),
                    (hand: ["jink", "jink"]),
                    (hand: ["jink"]),
                    (hand: ["jink"]),
                ],
                phase: Draw,
                deck: ["slash", "slash", "slash", "slash"],
            ),
            steps: [
                Invoke(who: "P1", skill: "haoshi"),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
                Refused(step: Pick(who: "P1", cards: ["peach", "duel", "wine"], on: ["P2"]),
                    because: "unsuitable"),
                Refused(step: Pick(who: "P1", cards: ["peach", "duel", "wine", "slash"], on: ["P3"]),
                    because: "too_many"),
            ],
            cases: [
                (title: "one of those tied", steps: [
                    Pick(who: "P1", cards: ["peach", "duel", "wine"], on: ["P3"]),
                    Has(who: "P3", hand: ["jink", "peach", "duel", "wine"]),
                    Has(who: "P1", hand_size: 4),
                    CannotSee(who: "P2", cards: ["peach"]),
                ]),
                (title: "or the other", steps: [
                    Pick(who: "P1", cards: ["slash", "slash", "wine"], on: ["P4"]),
                    Has(who: "P4", hand: ["jink", "slash", "slash", "wine"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn haoshi_gives_three_of_six() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "lusu", hand: ["peach", "duel"]), (), ()],
                phase: Draw,
                deck: ["slash"],
            ),
            steps: [
                Invoke(who: "P1", skill: "haoshi"),
                Pick(who: "P1", cards: ["peach", "duel", "slash"], on: ["P2"]),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn haoshi_gives_nothing_at_five_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "lusu", hand: ["peach"]), (), ()], phase: Draw),
            steps: [
                Invoke(who: "P1", skill: "haoshi"),
                Has(who: "P1", hand_size: 5),
                Table(phase: Play),
            ])"#,
        );
    }

    #[test]
    fn haoshi_gives_nothing_if_declined() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "lusu", hand: ["any", "any", "any", "any", "any"]), (), ()],
                phase: Draw,
            ),
            steps: [
                Has(who: "P1", hand_size: 7),
                Table(phase: Play),
            ])"#,
        );
    }

    #[test]
    fn dimeng_swaps_two_hands_for_their_difference() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lusu", hand: ["duel"], equipment: ["dilu"]),
                    (hand: ["jink ♦2", "peach ♥3"]),
                    (),
                    (hand: ["slash ♠7", "slash ♠8"]),
                    (hand: ["wine", "wine", "wine"]),
                ],
            ),
            cases: [
                (title: "one may be empty", steps: [
                    Use(who: "P1", skill: "dimeng", on: ["P2", "P3"]),
                    Has(who: "P1", hand: [], equipment: []),
                    Has(who: "P2", hand: []),
                    Has(who: "P3", hand: ["jink", "peach"]),
                    CannotSee(who: "P1", cards: ["jink ♦2", "peach ♥3"]),
                ]),
                (title: "free for equal hands, once", steps: [
                    Use(who: "P1", skill: "dimeng", on: ["P2", "P4"]),
                    Has(who: "P2", hand: ["slash", "slash"]),
                    Has(who: "P4", hand: ["jink", "peach"]),
                    Has(who: "P1", hand: ["duel"]),
                    CannotSee(who: "P1", cards: ["jink ♦2", "slash ♠7"]),
                    Refused(step: Use(who: "P1", skill: "dimeng", on: ["P2", "P4"]),
                        because: "limit_reached"),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "dimeng", on: ["P3", "P5"]), because: "needs_cards"),
                    Refused(step: Use(who: "P1", skill: "dimeng", on: ["P1", "P2"]), because: "not_yourself"),
                    Refused(step: Use(who: "P1", skill: "dimeng", on: ["P2"]), because: "needs_targets"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn dimeng_lets_you_pick_the_cost() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lusu", hand: ["duel", "peach"], equipment: ["dilu"]),
                    (hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "dimeng", on: ["P2", "P3"]),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
                Pick(who: "P1", card: "dilu"),
                Has(who: "P1", hand: ["duel", "peach"], equipment: []),
                Has(who: "P3", hand: ["jink"]),
            ])"#,
        );
    }

    #[test]
    fn dimeng_makes_each_lose_their_whole_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "lusu"),
                    (general: "luxun", hand: ["jink", "jink"]),
                    (general: "dengai", hand: ["peach", "peach"]),
                ],
                deck: ["duel", "slash ♠7"],
            ),
            steps: [
                Use(who: "P1", skill: "dimeng", on: ["P2", "P3"]),
                Invoke(who: "P2", skill: "lianying"),
                Invoke(who: "P3", skill: "tuntian"),
                Has(who: "P2", hand: ["peach", "peach", "duel"]),
                Has(who: "P3", hand: ["jink", "jink"], piles: {"fields": ["♠7"]}),
                Asked(for: "tuntian", were: ["P3"]),
            ])"#,
        );
    }
}

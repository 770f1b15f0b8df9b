//! 神周瑜 God Zhou Yu

use crate::skill::prelude::*;

const FOUR_SUITS: usize = 4;

pub(super) fn skills() -> Vec<Skill> {
    let discarded_two =
        |q: &Query, _: &Seat| q.discarded().filter(|&(_, from)| from == Zone::Hand(q.owner)).count() >= 2;
    // A character is picked once for each point that they are to take.
    let shares = Selection::discarding(0..=FOUR_SUITS, Zones::HAND)
        .which(|q, picked, card| q.is_new_suit(picked, card))
        .characters(1..=3)
        .repeating_with(FOUR_SUITS)
        .who(|q, _, _| Reason::NeedsCards.unless([0, FOUR_SUITS].contains(&q.paying().len())))
        .whole(|_, picked| {
            let distinct = picked.targets.iter().copied().collect::<SeatSet>().len();
            Reason::NeedsTargets.unless(picked.cards.is_empty() || distinct < picked.targets.len())
        });
    vec![
        Skill::new("qinyin")
            .option("qinyin_recover", Purpose::of(Whom::Everyone, Healed))
            .option("qinyin_lose", Purpose::of(Whom::Others, Hurt).by(Way::UnlessSlash))
            .trigger(Trigger::offered(OnPhase::End(Phase::Discard), qinyin).when(discarded_two)),
        Skill::new("yeyan")
            .limited()
            .purpose(Purpose::target(Harmed))
            .costs_cards()
            .price(3)
            .action(shares, yeyan),
    ]
}

/// 琴音: after discarding two or more in your discard phase, have everyone recover 1 or everyone lose 1 HP.
fn qinyin(cx: &mut Cx, _: Seat) -> Flow {
    let Some(tune) = cx.offer_options(&["qinyin_recover", "qinyin_lose"])? else { return Ok(()) };
    for seat in cx.in_action_order(|q| q.living())? {
        if tune == "qinyin_recover" { cx.recover(seat, 1)? } else { cx.lose_hp(seat, 1)? }
    }
    Ok(())
}

/// 业炎: share out up to 3 fire damage. To give anybody 2 or more, first discard four hand cards of different suits and lose 3 HP.
fn yeyan(cx: &mut Cx, picked: Draft) -> Flow {
    let owner = cx.owner();
    if !picked.cards.is_empty() {
        cx.discard(owner, &picked.cards)?;
        cx.lose_hp(owner, 3)?;
    }
    for seat in cx.in_action_order(|_| picked.targets.iter().copied().collect())? {
        let share = picked.targets.iter().filter(|&&each| each == seat).count();
        cx.deal(Damage::new(Some(owner), seat, share as i16, Nature::Fire))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qinyin_heals_or_drains_everybody_after_two_discards() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhouyu", hp: 2, hand: ["♣2", "♣3", "♣4", "♣5"]), (hp: 3), ()]),
            steps: [Pass(who: "P1"), Pick(who: "P1", cards: ["♣2", "♣3"])],
            cases: [
                (title: "recovery", steps: [
                    Pick(who: "P1", option: "qinyin_recover"),
                    Has(who: "P1", hp: 3),
                    Has(who: "P2", hp: 4),
                    Has(who: "P3", hp: 4),
                ]),
                (title: "loss", steps: [
                    Pick(who: "P1", option: "qinyin_lose"),
                    Has(who: "P1", hp: 1),
                    Has(who: "P2", hp: 2),
                    Has(who: "P3", hp: 3),
                    Damage([]),
                    Asked(for: "qinyin", were: ["P1"]),
                ]),
                (title: "declined", steps: [Has(who: "P1", hp: 2), Has(who: "P2", hp: 3)]),
            ])"#,
        );
    }

    #[test]
    fn qinyin_needs_two_hand_cards_discarded_in_the_discard_phase() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhouyu", skills: ["qinyin", "zhiheng"], hp: 2, hand: ["♣2", "♣3", "♣4"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "zhiheng", cards: ["♣2", "♣3"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Pick(who: "P1", card: "♣4"),
                Table(turn: "P2"),
                Asked(for: "qinyin", were: []),
            ])"#,
        );
    }

    #[test]
    fn qinyin_starts_with_you_and_settles_each_dying_in_turn() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhouyu", hp: 2, hand: ["♣2", "♣3", "♣4", "♣5"]),
                    (role: Rebel, hp: 1),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", cards: ["♣2", "♣3"]),
                Pick(who: "P1", option: "qinyin_lose"),
                Until(who: "P1", asked: "peach", about: "P2"),
                Has(who: "P1", hp: 1),
                Has(who: "P3", hp: 4),
                Pass(who: "P1"),
                Has(who: "P2", alive: false),
                Has(who: "P3", hp: 3),
                Has(who: "P1", hand: ["♣4", "♣5"]),
            ])"#,
        );
    }

    #[test]
    fn qinyin_can_end_the_game_partway() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhouyu", role: Rebel, hp: 2, hand: ["♣2", "♣3", "♣4", "♣5"]),
                    (role: Lord, hp: 1),
                    (role: Renegade),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", cards: ["♣2", "♣3"]),
                Pick(who: "P1", option: "qinyin_lose"),
                Table(over: true, winners: ["P1"]),
                Has(who: "P3", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn yeyan_is_free_while_nobody_takes_more_than_one() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhouyu"), (), (), (), ()]),
            cases: [
                (title: "three, in action order", steps: [
                    Use(who: "P1", skill: "yeyan", on: ["P4", "P2", "P3"]),
                    Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire),
                        (to: "P4", from: "P1", nature: Fire)]),
                    Has(who: "P1", hp: 4, spent: ["yeyan"]),
                ]),
                (title: "one, and never again", steps: [
                    Use(who: "P1", skill: "yeyan", on: ["P3"]),
                    Damage([(to: "P3", from: "P1", nature: Fire)]),
                    Refused(step: Use(who: "P1", skill: "yeyan", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "yourself", steps: [
                    Use(who: "P1", skill: "yeyan", on: ["P1"]),
                    Damage([(to: "P1", from: "P1", nature: Fire)]),
                ]),
                (title: "no more than three", steps: [
                    Refused(step: Use(who: "P1", skill: "yeyan", on: ["P2", "P3", "P4", "P5"]),
                        because: "too_many"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yeyan_costs_four_suits_and_three_hp_for_a_larger_share() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhouyu", hand: ["♠7", "♥2", "♣3", "♦4", "♦5"], equipment: ["zixing"]),
                    (),
                    (),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "three on one", steps: [
                    Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3", "♦4"], on: ["P3", "P3", "P3"]),
                    Damage([(to: "P3", from: "P1", amount: 3, nature: Fire)]),
                    Has(who: "P1", hp: 1, hand: ["♦5"]),
                ]),
                (title: "two and one", steps: [
                    Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3", "♦4"], on: ["P3", "P3", "P2"]),
                    Damage([(to: "P2", from: "P1", nature: Fire),
                        (to: "P3", from: "P1", amount: 2, nature: Fire)]),
                    Has(who: "P1", hp: 1),
                ]),
                (title: "only two", steps: [
                    Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3", "♦4"], on: ["P3", "P3"]),
                    Damage([(to: "P3", from: "P1", amount: 2, nature: Fire)]),
                    Has(who: "P1", hp: 1),
                ]),
                (title: "unpaid", steps: [
                    Refused(step: Use(who: "P1", skill: "yeyan", on: ["P3", "P3"]),
                        because: "already_picked"),
                ]),
                (title: "too few cards", steps: [
                    Refused(step: Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3"], on: ["P3", "P3"]),
                        because: "needs_cards"),
                ]),
                (title: "a suit twice", steps: [
                    Refused(step: Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♦5", "♦4"],
                        on: ["P3", "P3"]), because: "wrong_card"),
                ]),
                (title: "equipment", steps: [
                    Refused(step: Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3", "zixing"],
                        on: ["P3", "P3"]), because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn yeyan_shares_are_separate_and_each_can_start_a_chain() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhouyu"), (), (chained: true), (chained: true), ()]),
            steps: [
                Use(who: "P1", skill: "yeyan", on: ["P2", "P3", "P4"]),
                Damage([(to: "P2", from: "P1", nature: Fire), (to: "P3", from: "P1", nature: Fire),
                    (to: "P4", from: "P1", nature: Fire), (to: "P4", from: "P1", nature: Fire)]),
                Has(who: "P4", chained: false),
            ])"#,
        );
    }

    #[test]
    fn yeyan_may_be_paid_with_your_life_and_then_has_no_source() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhouyu", hp: 3, hand: ["♠7", "♥2", "♣3", "♦4"]),
                    (hand: ["peach ♥3"]),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "yeyan", cards: ["♠7", "♥2", "♣3", "♦4"], on: ["P3", "P3", "P3"]),
                Until(who: "P2", asked: "peach", about: "P1"),
                Damage([]),
            ],
            cases: [
                (title: "rescued", steps: [
                    Use(who: "P2", card: "peach"),
                    Damage([(to: "P3", from: "P1", amount: 3, nature: Fire)]),
                ]),
                (title: "dead", steps: [
                    Pass(who: "P2"),
                    Has(who: "P1", alive: false),
                    Damage([(to: "P3", amount: 3, nature: Fire)]),
                ]),
            ])"#,
        );
    }
}

//! 李儒 Li Ru

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let black_trick = Selection::cards(1..=1, Zones::HAND)
        .such(|q, card| q.type_of(card) == CardType::Trick && q.face(card).is_black())
        .others(1..=1)
        .who(|q, _, seat| q.holds_a_card(seat));
    vec![
        Skill::new("juece")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), juece)),
        Skill::new("mieji")
            .purpose(Purpose::target(LosesCards).amount(2))
            .costs_cards()
            .action(black_trick, mieji)
            .once_per_phase(),
        Skill::new("fencheng")
            .limited()
            .purpose(Purpose::of(Whom::Others, Hurt))
            .forecast(|q, _| blaze(q))
            .action(Selection::nothing(), fencheng),
    ]
}

/// 绝策: as you finish, deal 1 damage to another character who has no hand cards.
fn juece(cx: &mut Cx, _: Seat) -> Flow {
    let empty_handed = Selection::other().among(|q, seat| q.hand(seat).is_empty());
    cx.offer_target(empty_handed, None)?.map_or(Ok(()), |seat| cx.damage(seat, 1))
}

/// 灭计: put a black trick on the deck. Another character discards a trick, or two cards that are not tricks.
fn mieji(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    cx.put_on_deck(picked.cards[0])?;
    let one = || {
        Selection::discarding(1..=1, Zones::OWNED)
            .or_as_many_as_can_be()
            .purpose(Purpose::target(LosesCards).costing_cards())
    };
    let not_a_trick = |q: &Query, card| q.type_of(card) != CardType::Trick;
    let and_another = move |q: &Query| {
        Purpose::user(LosesCards).provided(q.paying().iter().any(|&card| not_a_trick(q, card)))
    };
    for selection in
        [one().topic(Topic::Discard).forecast(and_another), one().such(not_a_trick).topic(Topic::Again)]
    {
        if !cx.read(|q| q.has_cards(seat, Zones::OWNED))? {
            break;
        }
        let cards = cx.select(seat, selection, None)?.unwrap_or_default().cards;
        let goes_on = cx.read(|q| cards.iter().any(|&card| not_a_trick(q, card)))?;
        cx.discard(seat, &cards)?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}

fn blaze(q: &Query) -> Purpose {
    let comes_back = q.is_chained(q.owner) && q.others().iter().any(|seat| q.is_chained(seat));
    Purpose::of(Whom::Others, Hurt)
        .and(Purpose::user(Hurt).amount(2).provided(comes_back))
        .priced(if q.hp(q.owner) > 1 || comes_back { 5 } else { 1 })
}

/// 焚城: once a game, each other character in turn discards more cards than the one before, or takes 2 fire damage.
fn fencheng(cx: &mut Cx, _: Draft) -> Flow {
    let mut discarded = 0;
    for seat in cx.in_action_order(|q| q.others())? {
        if cx.living(seat)?.is_none() {
            continue;
        }
        let enough = Selection::discarding(discarded + 1..=usize::MAX, Zones::OWNED)
            .purpose(Purpose::user(LosesCards).amount(2).costing_cards())
            .forecast(|_| Purpose::user(Hurt).amount(2).by(Way::Otherwise));
        let cards = cx.may_select(seat, enough, None)?.unwrap_or_default().cards;
        discarded = cards.len();
        match discarded {
            0 => cx.deal(Damage::new(Some(cx.owner()), seat, 2, Nature::Fire))?,
            _ => cx.discard(seat, &cards)?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn juece_hurts_another_with_no_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liru"), (hand: ["jink"]), (equipment: ["dilu"])], phase: Finish),
            steps: [
                Until(who: "P1", asked: "juece"),
                Refused(step: Pick(who: "P1", on: ["P2"]), because: "unsuitable"),
                Refused(step: Pick(who: "P1", on: ["P1"]), because: "not_yourself"),
                Pick(who: "P1", on: ["P3"]),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn mieji_trades_a_black_trick_for_a_trick_or_two_other_cards() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liru", hand: ["duel ♠A", "indulgence ♣6", "ex_nihilo", "slash ♣2"]),
                    (hand: ["snatch", "jink"], equipment: ["dilu"]),
                    (equipment: ["chitu"]),
                    (hand: ["peach", "dismantle"]),
                ],
            ),
            cases: [
                (title: "a trick", steps: [
                    Use(who: "P1", skill: "mieji", card: "♠A", on: ["P2"]),
                    Pick(who: "P2", card: "snatch"),
                    Has(who: "P2", hand_size: 1, equipment: ["dilu"]),
                    Table(deck_top: ["♠A"]),
                    Sees(who: "P3", cards: ["♠A"]),
                    Refused(step: Use(who: "P1", skill: "mieji", card: "♣6", on: ["P2"]),
                        because: "limit_reached"),
                ]),
                (title: "two others", steps: [
                    Use(who: "P1", skill: "mieji", card: "♣6", on: ["P2"]),
                    Pick(who: "P2", card: "jink"),
                    Refused(step: Pick(who: "P2", card: "snatch"), because: "wrong_card"),
                    Pick(who: "P2", card: "dilu"),
                    Has(who: "P2", hand: ["snatch"], equipment: []),
                ]),
                (title: "no second to discard", steps: [
                    Use(who: "P1", skill: "mieji", card: "♠A", on: ["P4"]),
                    Pick(who: "P4", card: "peach"),
                    Has(who: "P4", hand: ["dismantle"]),
                ]),
                (title: "what it needs", steps: [
                    Refused(step: Use(who: "P1", skill: "mieji", card: "ex_nihilo", on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "mieji", card: "♣2", on: ["P2"]),
                        because: "wrong_card"),
                    Refused(step: Use(who: "P1", skill: "mieji", card: "♠A", on: ["P3"]),
                        because: "has_no_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fencheng_asks_each_for_more_than_the_last_or_burns_them() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liru"),
                    (hand: ["♠2", "♠3"]),
                    (hand: ["♥2", "♥3"]),
                    (equipment: ["dilu"]),
                    (hand: ["♦2", "♦3"]),
                ],
            ),
            steps: [Use(who: "P1", skill: "fencheng")],
            cases: [
                (title: "too few", steps: [
                    Pick(who: "P2", cards: ["♠2", "♠3"]),
                    Pick(who: "P4", card: "dilu"),
                    Until(who: "P5", asked: "fencheng"),
                    Refused(step: Pick(who: "P5", card: "♦2"), because: "needs_cards"),
                    Pick(who: "P5", cards: ["♦2", "♦3"]),
                    Damage([(to: "P3", from: "P1", amount: 2, nature: Fire)]),
                    Has(who: "P3", hand_size: 2),
                    Refused(step: Use(who: "P1", skill: "fencheng"), because: "limit_reached"),
                ]),
                (title: "refused", steps: [
                    Damage([(to: "P2", from: "P1", amount: 2, nature: Fire),
                        (to: "P3", from: "P1", amount: 2, nature: Fire),
                            (to: "P4", from: "P1", amount: 2, nature: Fire),
                                (to: "P5", from: "P1", amount: 2, nature: Fire)]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fencheng_starts_chains_and_goes_on_with_no_source_once_he_is_dead() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liru", hp: 1, chained: true), (chained: true), (), ()]),
            steps: [
                Use(who: "P1", skill: "fencheng"),
                Damage([(to: "P2", from: "P1", amount: 2, nature: Fire),
                    (to: "P1", from: "P1", amount: 2, nature: Fire),
                        (to: "P3", amount: 2, nature: Fire), (to: "P4", amount: 2, nature: Fire)]),
            ])"#,
        );
    }

    #[test]
    fn mieji_passes_over_cards_that_may_not_be_discarded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "liru", hand: ["duel ♠A"]),
                    (effects: [("jilei_basic", TurnEnd)], hand: ["jink", "peach"], equipment: ["dilu"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "mieji", card: "♠A", on: ["P2"]),
                Refused(step: Pick(who: "P2", card: "jink"), because: "forbidden"),
                Pick(who: "P2", card: "dilu"),
                Has(who: "P2", hand_size: 2, equipment: []),
            ])"#,
        );
    }
}

//! 神吕蒙 God Lü Meng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let holder = Selection::nothing().others(1..=1).who(|q, _, seat| q.holds_a_card(seat));
    vec![
        Skill::new("shelie")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), shelie)),
        Skill::new("gongxin")
            .purpose(Purpose::target(LosesCards))
            .option("gongxin_discard", Purpose::target(LosesCards))
            .option("gongxin_deck", Purpose::UNKNOWN)
            .action(holder, gongxin)
            .once_per_phase(),
    ]
}

/// 涉猎: instead of drawing, turn up five cards and take one of each suit.
fn shelie(cx: &mut Cx, owner: Seat) -> Flow {
    cx.prevent()?;
    let cards = cx.top_cards(5)?;
    cx.reveal(&cards)?;
    let suits = cx.read(|q| {
        Suit::ALL.iter().filter(|&&suit| cards.iter().any(|&card| q.face(card).suit == suit)).count()
    })?;
    let one_of_each =
        Among::some(suits..=suits, cards.clone()).which(|q, picked, card| q.is_new_suit(picked, card));
    let taken = cx.choose_cards(owner, one_of_each, Purpose::user(Helped), None)?;
    cx.take(owner, &taken)?;
    cx.clear(&cards)
}

/// 攻心: look at another's hand. You may show a heart from it, and discard it or put it on top of the deck.
fn gongxin(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let hand = cx.read(|q| q.cards(seat, Zones::HAND))?;
    cx.show(seat, &hand, SeatSet::only(owner))?;
    let a_heart = Among::some(0..=1, hand).which(|q, _, card| q.face(card).suit == Suit::Heart);
    let Some(&card) = cx.choose_cards(owner, a_heart, Purpose::target(LosesCards), Some(seat))?.first()
    else {
        return Ok(());
    };
    cx.show(seat, &[card], SeatSet::ALL)?;
    match cx.choose_option(&["gongxin_discard", "gongxin_deck"], Some(seat))? {
        Some("gongxin_deck") => cx.put_on_deck(card),
        _ => cx.discard(owner, &[card]),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn shelie_takes_one_card_of_each_suit_in_place_of_the_draw() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "shenlvmeng"), (), ()],
                phase: Draw,
                deck: ["♠7", "♠8", "♥2", "♣3", "♦4"],
            ),
            cases: [
                (title: "one of each, in the open", steps: [
                    Invoke(who: "P1", skill: "shelie"),
                    Pick(who: "P1", cards: ["♠8", "♥2", "♣3", "♦4"]),
                    Has(who: "P1", hand: ["♠8", "♥2", "♣3", "♦4"]),
                    Table(discard: ["♠7"]),
                    Sees(who: "P2", cards: ["♠7", "♠8", "♥2", "♣3", "♦4"]),
                ]),
                (title: "no suit twice and none left out", steps: [
                    Invoke(who: "P1", skill: "shelie"),
                    Refused(step: Pick(who: "P1", cards: ["♠8", "♥2", "♣3"]), because: "needs_cards"),
                    Refused(step: Pick(who: "P1", cards: ["♠7", "♠8", "♥2", "♣3"]), because: "wrong_card"),
                    Refused(step: Pass(who: "P1"), because: "must_answer"),
                ]),
                (title: "declined", steps: [Has(who: "P1", hand: ["♠7", "♠8"])]),
            ])"#,
        );
    }

    #[test]
    fn shelie_gives_one_card_from_five_of_a_suit() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "shenlvmeng"), (), ()],
                phase: Draw,
                deck: ["♣2", "♣3", "♣4", "♣5", "♣6"],
            ),
            steps: [
                Invoke(who: "P1", skill: "shelie"),
                Pick(who: "P1", card: "♣4"),
                Has(who: "P1", hand: ["♣4"]),
                Table(discard: ["♣2", "♣3", "♣5", "♣6"]),
            ])"#,
        );
    }

    #[test]
    fn gongxin_looks_at_a_hand_and_may_remove_a_heart() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenlvmeng", hand: ["♦2"]),
                    (hand: ["peach ♥3", "slash ♠7"]),
                    (equipment: ["chitu"]),
                ],
            ),
            cases: [
                (title: "discarded", steps: [
                    Use(who: "P1", skill: "gongxin", on: ["P2"]),
                    Pick(who: "P1", card: "♥3"),
                    Pick(who: "P1", option: "gongxin_discard"),
                    Has(who: "P2", hand: ["♠7"]),
                    Table(discard: ["peach ♥3"]),
                    Sees(who: "P1", cards: ["slash ♠7"]),
                    CannotSee(who: "P3", cards: ["slash ♠7"]),
                ]),
                (title: "put on the deck", steps: [
                    Use(who: "P1", skill: "gongxin", on: ["P2"]),
                    Pick(who: "P1", card: "♥3"),
                    Pick(who: "P1", option: "gongxin_deck"),
                    Table(deck_top: ["peach ♥3"], discard: []),
                    Sees(who: "P3", cards: ["peach ♥3"]),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "gongxin", on: ["P1"]), because: "not_yourself"),
                    Refused(step: Use(who: "P1", skill: "gongxin", on: ["P3"]), because: "has_no_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn gongxin_is_spent_by_looking_alone() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenlvmeng"), (hand: ["peach ♥3", "slash ♠7"]), ()]),
            steps: [
                Use(who: "P1", skill: "gongxin", on: ["P2"]),
                Pick(who: "P1"),
                Has(who: "P2", hand_size: 2),
                Sees(who: "P1", cards: ["peach ♥3", "slash ♠7"]),
                CannotSee(who: "P3", cards: ["peach ♥3", "slash ♠7"]),
                Refused(step: Use(who: "P1", skill: "gongxin", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn gongxin_takes_a_spade_under_hongyan() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenlvmeng"), (general: "xiaoqiao", hand: ["slash ♠7", "♣3"]), ()]),
            steps: [
                Use(who: "P1", skill: "gongxin", on: ["P2"]),
                Pick(who: "P1", card: "♠7"),
                Pick(who: "P1", option: "gongxin_discard"),
                Has(who: "P2", hand: ["♣3"]),
            ])"#,
        );
    }
}

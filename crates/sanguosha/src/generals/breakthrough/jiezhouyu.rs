//! 界周瑜 Jie Zhou Yu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 英姿: draw one more, and your hand limit starts from your max HP.
        Skill::new("jieyingzi")
            .locked()
            .trigger(Trigger::forced(OnPhase::DrawCount, |cx, _| cx.change_amount(1)))
            .modifier(Modifier::HandBase(Box::new(|q| q.max_hp(q.owner)))),
        Skill::new("jiefanjian")
            .purpose(Purpose::target(Harmed))
            .costs_cards()
            .option("jiefanjian_hp", Purpose::user(Hurt))
            .option("jiefanjian_discard", Purpose::user(LosesCards).amount(2))
            .option_forecast(|q, _| {
                // The card that was shown is the last to have come.
                let suit = q.hand(q.owner).last().map(|&card| q.face(card).suit);
                let mut cards = q.cards(q.owner, Zones::OWNED);
                cards.retain(|card| Some(q.face(*card).suit) == suit);
                q.at_the_cost_of(&cards, Purpose::UNKNOWN)
            })
            .action(Selection::cards(1..=1, Zones::HAND).others(1..=1).bearing(likely_loss), fanjian)
            .once_per_phase(),
    ]
}

/// What they wear of the suit, and a quarter of their hand. Beyond two cards they would sooner lose the HP.
fn likely_loss(q: &Query, _: &[Seat], seat: Seat) -> Purpose {
    let suit = q.paying().first().map(|&card| q.face(card).suit);
    let worn = q.cards(seat, Zones::EQUIPMENT).into_iter().filter(|&card| Some(q.face(card).suit) == suit);
    let halves = (2 * worn.count() + q.hand(seat).len().div_ceil(2)).min(4);
    Purpose::target(LosesCards)
        .times(halves / 2)
        .and(Purpose::target(LosesCards).by(Way::BySuit).times(halves % 2))
}

/// 反间: show a hand card and give it away. The receiver loses 1 HP, or shows their hand and discards all their cards of its suit.
fn fanjian(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    let suit = cx.read(|q| q.face(picked.cards[0]).suit)?;
    cx.give_shown(cx.owner(), seat, &picked.cards)?;
    if cx.choose_option_for(seat, &["jiefanjian_hp", "jiefanjian_discard"], None)?
        != Some("jiefanjian_discard")
    {
        return cx.lose_hp(seat, 1);
    }
    cx.show_hand(seat)?;
    let of_the_suit: Cards = cx.read(|q| {
        q.cards(seat, Zones::OWNED).into_iter().filter(|&card| q.face(card).suit == suit).collect()
    })?;
    cx.discard(seat, &of_the_suit)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn yingzi_draws_one_more_and_keeps_cards_up_to_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiezhouyu", hp: 1), (), ()], phase: Draw),
            steps: [Has(who: "P1", hand_size: 3, hand_limit: 3), Pass(who: "P1"), Table(turn: "P2")])"#,
        );
    }

    #[test]
    fn fanjian_costs_the_receiver_a_point_of_hp_or_all_cards_of_the_suit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhouyu", hand: ["peach ♥3", "slash"], equipment: ["crossbow"]),
                    (hand: ["jink ♥2", "duel ♠A"], equipment: ["chitu"], judgement: ["indulgence ♥6"]),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jiefanjian", card: "crossbow", on: ["P2"]),
                    because: "wrong_zone"),
                Use(who: "P1", skill: "jiefanjian", card: "♥3", on: ["P2"]),
                Sees(who: "P3", cards: ["♥3"]),
            ],
            cases: [
                (title: "HP", steps: [
                    Pick(who: "P2", option: "jiefanjian_hp"),
                    Has(who: "P2", hp: 3, hand_size: 3),
                    Damage([]),
                    CannotSee(who: "P1", cards: ["♠A"]),
                    Refused(step: Use(who: "P1", skill: "jiefanjian", card: "slash", on: ["P3"]),
                        because: "limit_reached"),
                ]),
                (title: "cards", steps: [
                    Pick(who: "P2", option: "jiefanjian_discard"),
                    Has(who: "P2", hp: 4, hand: ["♠A"], equipment: [], judgement: ["indulgence"]),
                    Sees(who: "P3", cards: ["♠A"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fanjian_spares_a_gift_that_is_no_longer_held_as_that_suit() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiezhouyu", hand: ["slash ♠7"]),
                    (general: "xiaoqiao"),
                    (general: "jiexiahoudun", hand: ["duel ♠A"]),
                ],
            ),
            cases: [
                (title: "红颜", steps: [
                    Use(who: "P1", skill: "jiefanjian", card: "♠7", on: ["P2"]),
                    Pick(who: "P2", option: "jiefanjian_discard"),
                    Has(who: "P2", hp: 3, hand_size: 1),
                ]),
                (title: "清俭", steps: [
                    Use(who: "P1", skill: "jiefanjian", card: "♠7", on: ["P3"]),
                    Pick(who: "P3", card: "♠7", on: ["P1"]),
                    Pick(who: "P3", option: "jiefanjian_discard"),
                    Has(who: "P1", hand: ["♠7"]),
                    Has(who: "P3", hand: []),
                ]),
            ])"#,
        );
    }
}

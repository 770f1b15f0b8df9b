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
            .action(Selection::cards(1..=1, Zones::HAND).others(1..=1), fanjian)
            .once_per_phase(),
    ]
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

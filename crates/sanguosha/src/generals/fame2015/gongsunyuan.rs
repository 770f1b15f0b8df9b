//! 公孙渊 Gongsun Yuan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("huaiyi")
            .purpose(Purpose::user(Helped))
            .forecast(|q, _| {
                purging(
                    q,
                    q.left_in_hand(EffectId::PEACH) == 0
                        && of_colour(q, true).len() < of_colour(q, false).len(),
                )
            })
            .option("huaiyi_black", Purpose::user(Draws))
            .option_forecast(|q, _| purging(q, false))
            .option("huaiyi_red", Purpose::user(LosesCards))
            .option_forecast(|q, _| purging(q, true))
            .action(Selection::nothing(), huaiyi)
            .once_per_phase()
            .only_if(|q| q.has_cards(q.owner, Zones::HAND)),
    ]
}

fn of_colour(q: &Query, red: bool) -> Cards {
    q.hand(q.owner).iter().copied().filter(|&card| q.face(card).is_red() == red).collect()
}

fn purging(q: &Query, red: bool) -> Forecast {
    let cards = of_colour(q, red);
    let victims = if q.hp(q.owner) > 2 { cards.len() } else { 1 };
    let theft = Purpose::of(Whom::Anyone, LosesCards)
        .by(Way::ToUser)
        .times(victims)
        .and(Purpose::user(Hurt).provided(victims > 1));
    q.at_the_cost_of(&cards, theft.provided(!q.is_one_colour(q.hand(q.owner))))
}

/// 怀异: show your hand and discard all of one of its two colours. Take a card from each of up to as many others,
/// and lose 1 HP if you take two or more.
fn huaiyi(cx: &mut Cx, _: Draft) -> Flow {
    let (owner, hand) = (cx.owner(), cx.show_hand(cx.owner())?);
    if cx.read(|q| q.is_one_colour(&hand))? {
        return Ok(());
    }
    let red = cx.choose_option(&["huaiyi_black", "huaiyi_red"], None)? == Some("huaiyi_red");
    let cards: Cards = cx.read(|q| {
        hand.iter()
            .copied()
            .filter(|&card| q.face(card).is_red() == red && q.may_discard(card).is_ok())
            .collect()
    })?;
    cx.discard(owner, &cards)?;
    let theft = Purpose::target(LosesCards).by(Way::ToUser);
    let holders = Selection::nothing()
        .others(1..=cards.len())
        .who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::OWNED)))
        .purpose(theft)
        .bearing(move |q, picked, _| {
            theft.and(Purpose::user(Hurt).provided(picked.len() == 1 && q.hp(q.owner) <= 2))
        });
    let (victims, mut taken) = (cx.select(owner, holders, None)?.unwrap_or_default().targets, 0);
    for seat in cx.ordered(&victims)? {
        let card = cx.pick_from(seat, Zones::OWNED)?;
        cx.take(owner, card.as_slice())?;
        taken += card.as_slice().len();
    }
    if taken >= 2 { cx.lose_hp(owner, 1) } else { Ok(()) }
}

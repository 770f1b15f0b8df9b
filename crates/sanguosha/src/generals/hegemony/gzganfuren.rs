//! 甘夫人 Lady Gan, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let points = |q: &Query, recovery: &Recovery| {
        if q.allies().is_empty() { 0 } else { recovery.amount.try_into().unwrap_or(0) }
    };
    vec![
        Skill::new("shushen")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnRecovery::After, shushen).times(points)),
        Skill::new("shenzhi")
            .purpose(Purpose::user(Healed))
            .forecast(|q, _| {
                let (hand, hp) = (q.hand(q.owner), q.hp(q.owner));
                let heals = q.is_wounded(q.owner) && hand.len() as i16 >= hp;
                q.at_the_cost_of(hand, Purpose::user(Healed).provided(heals))
            })
            .trigger(
                Trigger::offered(OnPhase::Start(Phase::Preparation), shenzhi)
                    .when(|q, _| q.has_cards(q.owner, Zones::HAND)),
            ),
    ]
}

/// 淑慎: for each point that you recover, an ally draws a card.
fn shushen(cx: &mut Cx, _: Recovery) -> Flow {
    let ally = Selection::other().among(|q, seat| q.is_ally(seat));
    cx.offer_target(ally, None)?.map_or(Ok(()), |ally| cx.draw(ally, 1))
}

/// 神智: discard your hand. If that was at least as many cards as your HP, recover 1.
fn shenzhi(cx: &mut Cx, owner: Seat) -> Flow {
    let hand = cx.read(|q| q.cards(owner, Zones::HAND))?;
    if !cx.offer_plainly()? {
        return Ok(());
    }
    cx.discard(owner, &hand)?;
    if cx.read(|q| hand.len() as i16 >= q.hp(owner))? { cx.recover(owner, 1) } else { Ok(()) }
}

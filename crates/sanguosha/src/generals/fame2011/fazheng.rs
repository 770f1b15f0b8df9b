//! 法正 Fa Zheng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let by_another = |q: &Query, damage: &Damage| {
        if damage.source.is_some_and(|source| source != q.owner) { per_point(q, damage) } else { 0 }
    };
    vec![
        Skill::new("enyuan")
            .purpose(Purpose::target(Harmed).by(Way::AsChosen).and(Purpose::target(Draws).by(Way::AsChosen)))
            .trigger(Trigger::offered(OnMove::After, repay).when(|q, moves| benefactor(q, moves).is_some()))
            .trigger(
                Trigger::optional(OnDamage::Received, avenge)
                    .times(by_another)
                    .purpose(Purpose::target(Harmed)),
            ),
        Skill::new("xuanhuo")
            .purpose(Purpose::target(Draws).amount(2).and(Purpose::target(LosesCards).by(Way::InPassing)))
            .price(2)
            .trigger(Trigger::offered(OnPhase::Start(Phase::Draw), xuanhuo)),
    ]
}

fn benefactor(q: &Query, moves: &Moves) -> Option<Seat> {
    let given_by =
        |seat| moves.iter().filter(|each| each.is_gain_of(q.owner) && each.loser() == Some(seat)).count();
    q.others().iter().find(|&seat| given_by(seat) >= 2)
}

/// 恩怨: somebody from whom you gain two or more cards at once draws a card.
fn repay(cx: &mut Cx, moves: Moves) -> Flow {
    let Some(seat) = cx.read(|q| benefactor(q, &moves))? else { return Ok(()) };
    if cx.agrees(cx.owner(), Topic::Draw, Purpose::target(Draws), Some(seat))? {
        cx.announce(&[seat])?;
        cx.draw(seat, 1)?;
    }
    Ok(())
}

/// For each point of damage that another deals you, they give you a hand card or lose 1 HP.
fn avenge(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let amends = Selection::cards(1..=1, Zones::HAND)
        .purpose(Purpose::user(LosesCards).costing_cards())
        .forecast(|_| Purpose::user(Hurt).by(Way::Otherwise).and(Purpose::of(Whom::Asker, Draws)));
    match cx.may_select(source, amends, None)? {
        Some(picked) => cx.give(source, cx.owner(), &picked.cards),
        None => cx.lose_hp(source, 1),
    }
}

/// 眩惑: another character draws two in your place. Unless they Slash whom you name, take two of their cards.
fn xuanhuo(cx: &mut Cx, owner: Seat) -> Flow {
    let Some(seat) = cx.offer_target(Selection::other(), None)? else { return Ok(()) };
    cx.prevent()?;
    cx.draw(seat, 2)?;
    if let Some(victim) = cx.name_victim(owner, seat)?
        && cx.request(seat, Need::using(EffectId::SLASH, Aimed::At(victim)))?.is_some()
    {
        return Ok(());
    }
    let cards = cx.pick_several(seat, Zones::OWNED, 2)?;
    cx.take(owner, &cards)
}

//! 韩浩史涣 Han Hao & Shi Huan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let burdened = |q: &Query, &seat: &Seat| q.in_range(q.owner, seat) && q.has_cards(seat, Zones::JUDGEMENT);
    vec![
        Skill::new("shenduan").purpose(Purpose::target(Hindered)).trigger(
            Trigger::offered(OnMove::After, shenduan).when(|q, moves| !black_basics(q, moves).is_empty()),
        ),
        Skill::new("yonglve")
            .purpose(Purpose::target(Helped).and(Purpose::target(Hurt).by(Way::InPassing)))
            .forecast(|q, seat| {
                let tricks = seat.map(|seat| q.cards(seat, Zones::JUDGEMENT)).unwrap_or_default();
                let hinders = tricks
                    .iter()
                    .filter_map(|&card| q.delayed_trick(card))
                    .any(|it| !it.is(EffectId::LIGHTNING));
                Purpose::target(Helped)
                    .amount(if hinders { 3 } else { 1 })
                    .and(Purpose::target(Hurt).by(Way::UnlessJink))
            })
            .trigger(
                Trigger::optional(OnPhase::Start(Phase::Judgement), yonglve).for_anyone().when(burdened),
            ),
    ]
}

fn black_basics(q: &Query, moves: &Moves) -> Cards {
    let discarded =
        moves.iter().filter(|each| each.from == Zone::Hand(q.owner) && each.reason == MoveReason::Discard);
    let mut cards = q.lying_in(Zone::Discard, discarded.map(|each| each.card));
    cards.retain(|card| q.face(*card).is_black() && q.type_of(*card) == CardType::Basic);
    cards
}

/// 慎断: use each black basic card that is discarded from your hand as Supply Shortage, at any distance.
fn shenduan(cx: &mut Cx, moves: Moves) -> Flow {
    for _ in 0..moves.len() {
        let mut cards = cx.read(|q| black_basics(q, &moves))?;
        let Some(&any) = cards.first() else { break };
        let shortage = cx.read(|q| q.card_as(q.plain_kind(EffectId::SUPPLY_SHORTAGE), any))?;
        let starved = Selection::other().who(move |q, _, seat| q.may_use_on(q.owner, seat, &shortage));
        let Some(seat) = cx.offer_target(starved, None)? else { break };
        if cards.len() > 1 {
            cards = cx.choose_cards(
                cx.owner(),
                Among::one(cards),
                Purpose::user(LosesCards).costing_cards(),
                Some(seat),
            )?;
        }
        cards.iter().try_for_each(|&card| cx.use_as(card, EffectId::SUPPLY_SHORTAGE, seat))?;
    }
    Ok(())
}

/// 勇略: as somebody in your range comes to judge, discard a delayed trick of theirs and Slash them. If it deals no damage, draw a card.
fn yonglve(cx: &mut Cx, seat: Seat) -> Flow {
    cx.discard_from(seat, Zones::JUDGEMENT)?;
    let Some(slash) = cx.use_virtual_on(cx.owner(), EffectId::SLASH, seat)? else { return Ok(()) };
    if cx.read(|q| q.damaged_by(&slash).is_empty())? { cx.draw(cx.owner(), 1) } else { Ok(()) }
}

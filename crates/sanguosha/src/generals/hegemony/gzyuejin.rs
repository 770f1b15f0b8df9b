//! 乐进 Yue Jin, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers = |q: &Query, &seat: &Seat| seat != q.owner && q.lives(seat);
    vec![
        Skill::new("xiaoguo")
            .purpose(Purpose::target(Hurt))
            .costs_cards()
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), xiaoguo).for_anyone().when(anothers)),
    ]
}

/// 骁果: as another's finish phase starts, discard a basic card. They discard an equipment card, or take 1 damage from you.
fn xiaoguo(cx: &mut Cx, seat: Seat) -> Flow {
    let basic =
        Selection::cards(1..=1, Zones::HAND).such(|q, card| q.category(card) == Category::Basic).forecast(
            move |q| Purpose::target(if q.has_cards(seat, Zones::EQUIPMENT) { LosesCards } else { Hurt }),
        );
    if cx.offer_for(basic, Some(seat))?.is_none() {
        return Ok(());
    }
    let equipment = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .topic(Topic::Discard)
        .purpose(Purpose::user(LosesCards).costing_cards())
        .forecast(|_| Purpose::user(Hurt).by(Way::Otherwise));
    if cx.may_pay(seat, equipment, Some(cx.owner()))? { Ok(()) } else { cx.damage(seat, 1) }
}

//! 韩当 Han Dang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let besieged =
        Selection::anyone().bearing(|q, _, seat| Purpose::target(Draws).amount(threats(q, seat).len() as u8));
    vec![
        Skill::new("gongqi")
            .purpose(Purpose::user(Empowered).by(Way::AsChosen))
            .costs_cards()
            .action(Selection::discarding(1..=1, Zones::OWNED), gongqi)
            .once_per_phase(),
        Skill::new("gongqi_effect").modifier(Modifier::Range(Box::new(|_| i16::MAX))),
        Skill::new("jiefan").limited().purpose(Purpose::target(Draws)).price(5).action(besieged, jiefan),
    ]
}

/// 弓骑: discard a card, and your range is unlimited this turn. If it was equipment, you may discard another's card.
fn gongqi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, was_equipment) = (cx.owner(), cx.read(|q| q.is_equipment(picked.cards[0]))?);
    cx.discard(owner, &picked.cards)?;
    cx.add_effect(owner, "gongqi_effect", Until::TurnEnd)?;
    let holder = Selection::other()
        .who(|q, _, seat| q.might_discard(seat, Zones::OWNED))
        .purpose(Purpose::target(LosesCards));
    if was_equipment && let Some(picked) = cx.may_select(owner, holder, None)? {
        cx.discard_from(picked.targets[0], Zones::OWNED)?;
    }
    Ok(())
}

fn threats(q: &Query, to: Seat) -> SeatSet {
    q.those(|seat| q.in_range(seat, to))
}

/// 解烦: once a game, everyone who has a character in range discards a weapon card or lets them draw a card.
fn jiefan(cx: &mut Cx, picked: Draft) -> Flow {
    let relieved = picked.targets[0];
    for seat in cx.in_action_order(|q| threats(q, relieved))? {
        let weapon = Selection::cards(1..=1, Zones::OWNED)
            .such(|q, card| q.category(card).slot() == Some(Slot::Weapon))
            .purpose(Purpose::target(LosesCards).by(Way::Instead).costing_cards());
        if cx.living(seat)?.is_some() && !cx.may_pay(seat, weapon, Some(relieved))? {
            cx.draw(relieved, 1)?;
        }
    }
    Ok(())
}

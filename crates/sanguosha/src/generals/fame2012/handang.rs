//! 韩当 Han Dang

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let besieged =
        Selection::anyone().bearing(|q, _, seat| Purpose::target(Draws).amount(threats(q, seat).len() as u8));
    vec![
        Skill::new("gongqi")
            .purpose(Purpose::user(Empowered).by(Way::AsChosen))
            .costs_cards()
            .forecast(|q, _| {
                let strips = Purpose::of(Whom::Anyone, LosesCards)
                    .provided(q.paying().iter().any(|&card| q.is_equipment(card)));
                let can_slash =
                    q.left_in_hand(EffectId::SLASH) > 0 && !q.is_over_limit(&q.virtual_card(EffectId::SLASH));
                if can_slash {
                    Purpose::of(Whom::Anyone, Hurt)
                        .by(Way::AsChosen)
                        .and(Purpose::of(Whom::Anyone, Hurt).by(Way::Otherwise))
                        .and(strips)
                } else {
                    strips
                }
            })
            .action(Selection::discarding(1..=1, Zones::OWNED), gongqi)
            .once_per_phase(),
        Skill::new("gongqi_effect").modifier(Modifier::Range(Box::new(|_| i16::MAX))),
        Skill::new("jiefan")
            .limited()
            .purpose(Purpose::target(Draws))
            .forecast(|q, _| Purpose::UNKNOWN.priced(q.hp(q.owner).clamp(1, 3) as usize))
            .action(besieged, jiefan),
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
            .purpose(Purpose::target(LosesCards).by(Way::Instead).costing_cards())
            .forecast(|_| Purpose::target(Draws).by(Way::Otherwise));
        if cx.living(seat)?.is_some() && !cx.may_pay(seat, weapon, Some(relieved))? {
            cx.draw(relieved, 1)?;
        }
    }
    Ok(())
}

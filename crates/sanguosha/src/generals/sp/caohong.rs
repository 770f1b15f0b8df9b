//! 曹洪 Cao Hong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("yuanhu")
            .purpose(Purpose::target(Equipped).amount(2))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Finish), yuanhu)),
    ]
}

/// 援护: put an equipment card of yours into anyone's empty slot. For a weapon, discard a card of somebody at distance 1
/// from them. For armour they draw a card, and for a horse recover 1.
fn yuanhu(cx: &mut Cx, owner: Seat) -> Flow {
    let bare_slot = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is_equipment(card))
        .characters(1..=1)
        .who(|q, _, seat| {
            let card = q.paying()[0];
            Reason::AlreadyHas.unless(q.has_room_for(seat, card) && q.zone_of(card) != Zone::Equipment(seat))
        })
        .bearing(|q, _, _| {
            Purpose::target(Equipped).and(match q.category(q.paying()[0]).slot() {
                Some(Slot::Weapon) => Purpose::of(Whom::Anyone, LosesCards).by(Way::ByJudgement),
                Some(Slot::Armor) => Purpose::target(Draws),
                _ => Purpose::target(Healed),
            })
        });
    let Some(picked) = cx.offer(bare_slot, None)? else { return Ok(()) };
    let (seat, card) = (picked.targets[0], picked.cards[0]);
    let mut is = |slot| cx.read(|q| q.category(card).slot() == Some(slot));
    let (weapon, armour) = (is(Slot::Weapon)?, is(Slot::Armor)?);
    cx.place_on(seat, card)?;
    if !weapon {
        return if armour { cx.draw(seat, 1) } else { cx.recover(seat, 1) };
    }
    let neighbour = Selection::anyone().topic(Topic::Discard).purpose(Purpose::target(LosesCards)).who(
        move |q, _, other| {
            Reason::OutOfRange.unless(q.distance(seat, other) == 1)?;
            q.might_discard(other, Zones::ALL)
        },
    );
    cx.select_target(owner, neighbour, Some(seat))?.map_or(Ok(()), |other| cx.discard_from(other, Zones::ALL))
}

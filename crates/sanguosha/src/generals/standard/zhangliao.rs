//! 张辽 Zhang Liao

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("tuxi")
            .purpose(Purpose::Steal)
            .trigger(Trigger::offered(OnPhase::Start(Phase::Draw), tuxi)),
    ]
}

/// 突袭: instead of drawing, take a hand card from each of one or two others.
fn tuxi(cx: &mut Cx, owner: Seat) -> Flow {
    let victims = Selection::nothing()
        .others(1..=2)
        .who(|q, _, seat| Reason::HasNoCards.unless(q.has_cards(seat, Zones::HAND)));
    let Some(picked) = cx.offer(victims, None)? else { return Ok(()) };
    cx.prevent()?;
    for victim in picked.targets.into_iter().collect::<taoyuan_table::SeatSet>().starting_at(owner) {
        let card = cx.random_hand_card(victim)?;
        cx.take(owner, card.as_slice())?;
    }
    Ok(())
}

//! 全琮 Quan Cong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let after = |when: OnDamage| Trigger::offered(when, yaoming).once_per(Span::Turn);
    vec![
        Skill::new("yaoming")
            .purpose(
                Purpose::target(Draws).by(Way::AsChosen).and(Purpose::target(LosesCards).by(Way::AsChosen)),
            )
            .trigger(after(OnDamage::Dealt))
            .trigger(after(OnDamage::Received)),
    ]
}

fn holds_more(q: &Query, seat: Seat) -> bool {
    q.hand(seat).len() > q.hand(q.owner).len()
}

/// 邀名: once a turn, after damage, discard a hand card of somebody who holds more than you, or somebody who holds fewer draws.
fn yaoming(cx: &mut Cx, _: Damage) -> Flow {
    let unequal = Selection::other()
        .among(|q, seat| q.hand(seat).len() != q.hand(q.owner).len())
        .bearing(|q, _, seat| Purpose::target(if holds_more(q, seat) { LosesCards } else { Draws }));
    let Some(seat) = cx.offer_target(unequal, None)? else { return Ok(()) };
    if cx.read(|q| holds_more(q, seat))? { cx.discard_from(seat, Zones::HAND) } else { cx.draw(seat, 1) }
}

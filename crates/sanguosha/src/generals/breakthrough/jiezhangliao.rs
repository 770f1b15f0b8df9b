//! 界张辽 Jie Zhang Liao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jietuxi")
            .purpose(Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::offered(OnPhase::DrawCount, tuxi).when(|q, _| q.draw_count() > 0)),
    ]
}

/// 突袭: for each card that you give up drawing, take a hand card from a different character.
fn tuxi(cx: &mut Cx, _: Seat) -> Flow {
    let most = cx.read(|q| q.draw_count())?;
    let victims = Selection::nothing()
        .others(1..=most)
        .who(|q, _, seat| q.holds_a_card(seat))
        .bearing(|_, _, _| Purpose::target(LosesCards).by(Way::ToUser).priced(1));
    let Some(picked) = cx.offer(victims, None)? else { return Ok(()) };
    cx.take_blindly(&picked.targets)?;
    cx.change_amount(-(picked.targets.len() as i16))
}

//! 刘表 Liu Biao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let a_phase_lost = |q: &Query| {
        let is_idle =
            q.hand(q.owner).len() + 1 + q.lost_hp(q.owner) <= q.hand_limit(q.owner) && q.lost_hp(q.owner) > 1;
        u8::from(!is_idle && !q.is_skipped(Phase::Play))
    };
    vec![
        Skill::new("zishou")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::DrawCount, zishou).when(if_wounded).price(a_phase_lost)),
        // 宗室: your hand limit is higher by the number of kingdoms.
        Skill::new("zongshi").locked().modifier(Modifier::HandLimit(Box::new(|q| q.kingdom_count()))),
    ]
}

/// 自守: draw as many more as you have lost HP, and skip your play phase.
fn zishou(cx: &mut Cx, owner: Seat) -> Flow {
    let lost = cx.read(|q| q.lost_hp(owner) as i16)?;
    cx.change_amount(lost)?;
    cx.skip_phase(Phase::Play)
}

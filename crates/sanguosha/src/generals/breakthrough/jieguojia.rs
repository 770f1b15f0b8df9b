//! 界郭嘉 Jie Guo Jia

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jieyiji")
            .purpose(Purpose::user(Draws).amount(2))
            .trigger(Trigger::optional(OnDamage::Received, yiji).times(per_point)),
    ]
}

/// 遗计: for each point of damage taken, draw two cards. You may then give away up to two hand cards.
fn yiji(cx: &mut Cx, _: Damage) -> Flow {
    cx.draw(cx.owner(), 2)?;
    cx.share_hand(1..=2)
}

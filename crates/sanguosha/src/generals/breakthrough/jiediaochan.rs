//! 界貂蝉 Jie Diao Chan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiebiyue")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Finish), biyue)),
    ]
}

/// 闭月: as your finish phase starts, draw a card, or two if your hand is empty.
fn biyue(cx: &mut Cx, owner: Seat) -> Flow {
    let count = cx.read(|q| if q.hand(owner).is_empty() { 2 } else { 1 })?;
    cx.draw(owner, count)
}

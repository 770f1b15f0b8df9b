//! 郭淮 Guo Huai

use crate::skill::prelude::*;

/// 精策: as your play phase ends, draw two if you have used as many cards this turn as your HP.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnPhase::End(Phase::Play), |cx, owner| cx.draw(owner, 2))
        .when(|q, &owner| q.cards_used(owner).count() as i16 >= q.hp(owner));
    vec![Skill::new("jingce").purpose(Purpose::user(Draws).amount(2)).trigger(draw)]
}

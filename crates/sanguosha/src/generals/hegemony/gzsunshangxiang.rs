//! 孙尚香 Sun Shangxiang, in Kingdom Wars

use crate::skill::prelude::*;

/// 枭姬: draw two after any cards leave your equipment zone.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 2));
    vec![
        Skill::new("gzxiaoji")
            .purpose(Purpose::user(Helped))
            .trigger(draw.when(|q, moves| moves.iter().any(|each| each.from == Zone::Equipment(q.owner)))),
    ]
}

//! 黄月英 Huang Yueying, in Kingdom Wars

use crate::skill::prelude::*;

/// 集智: draw a card when you use an instant trick that is not converted.
pub(super) fn skills() -> Vec<Skill> {
    let draw = Trigger::optional(OnUse::Used, |cx, _| cx.draw(cx.owner(), 1));
    vec![
        Skill::new("gzjizhi")
            .purpose(Purpose::user(Helped))
            .trigger(draw.when(|_, card| card.category == Category::Trick && card.is_itself())),
    ]
}

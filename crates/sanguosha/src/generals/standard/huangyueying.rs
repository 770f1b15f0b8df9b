//! 黄月英 Huang Yueying

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let any_trick =
        |_: &Query, card: &Played| matches!(card.category, Category::Trick | Category::DelayedTrick);
    vec![
        Skill::new("jizhi")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnUse::Used, jizhi).when(|_, card| card.category == Category::Trick)),
        // 奇才: your tricks reach any distance.
        Skill::new("qicai").locked().modifier(Modifier::AnyDistance(Box::new(any_trick))),
    ]
}

/// 集智: draw a card when you use an instant trick.
fn jizhi(cx: &mut Cx, _: Played) -> Flow {
    cx.draw(cx.owner(), 1)
}

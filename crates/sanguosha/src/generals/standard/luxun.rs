//! 陆逊 Lu Xun

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 谦逊: you cannot be the target of Snatch or Indulgence.
        Skill::new("qianxun").locked().modifier(Modifier::Untargetable(Box::new(|_, card| {
            card.is(EffectId::SNATCH) || card.is(EffectId::INDULGENCE)
        }))),
        // 连营: draw a card when you lose your last hand card.
        Skill::new("lianying").purpose(Purpose::Benefit).trigger(
            Trigger::optional(OnMove::After, |cx, _| cx.draw(cx.owner(), 1)).when(|q, moves| {
                q.hand(q.owner).is_empty() && moves.iter().any(|each| each.from == Zone::Hand(q.owner))
            }),
        ),
    ]
}

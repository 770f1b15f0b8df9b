//! 陆逊 Lu Xun, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 谦逊: you stop being the target of a Snatch or an Indulgence.
        Skill::new("gzqianxun")
            .locked()
            .purpose(Purpose::user(Shielded))
            .cancels(|_, card| card.is(EffectId::SNATCH) || card.is(EffectId::INDULGENCE)),
        // 度势: four times a phase, a red hand card serves as Await at Ease.
        Skill::new("duoshi").converts(
            Conversion::of(Zones::HAND, |_, face| face.is_red(), EffectId::AWAIT_AT_EASE)
                .when(|q| q.times_used("duoshi", Span::Phase) < 4),
        ),
    ]
}

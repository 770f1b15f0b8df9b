//! 赵云 Zhao Yun

use crate::generals::prelude::*;

/// 龙胆: Slash and Jink serve as each other.
pub(super) fn skills() -> Vec<Skill> {
    let swap = |from, to| Conversion::of(Zones::HAND, move |q, face| q.effect_of(face) == from, to);
    vec![
        Skill::new("longdan")
            .converts(swap(EffectId::SLASH, EffectId::JINK))
            .converts(swap(EffectId::JINK, EffectId::SLASH)),
    ]
}

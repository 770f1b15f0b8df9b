//! 甘宁 Gan Ning

use crate::generals::prelude::*;

/// 奇袭: a black card serves as Dismantle.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("qixi").converts(Conversion::of(
        Zones::OWNED,
        |_, face| face.is_black(),
        EffectId::DISMANTLE,
    ))]
}

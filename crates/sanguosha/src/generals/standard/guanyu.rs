//! 关羽 Guan Yu

use crate::generals::prelude::*;

/// 武圣: a red card serves as a Slash.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("wusheng").converts(Conversion::of(
        Zones::OWNED,
        |_, face| face.is_red(),
        EffectId::SLASH,
    ))]
}

//! 张飞 Zhang Fei

use crate::generals::prelude::*;

/// 咆哮: use any number of Slashes.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("paoxiao").locked().modifier(Modifier::any_number_of(EffectId::SLASH))]
}

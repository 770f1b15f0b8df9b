//! 貂蝉 Diao Chan, in Kingdom Wars

use crate::skill::prelude::*;

/// 离间: discard a card, and the first man picked uses a Duel on the second, which can be nullified.
pub(super) fn skills() -> Vec<Skill> {
    vec![crate::generals::standard::diaochan::lijian("gzlijian", |cx, challenger, rival| {
        cx.use_virtual_on(challenger, EffectId::DUEL, rival).map(drop)
    })]
}

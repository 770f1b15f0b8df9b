//! 诸葛亮 Zhuge Liang, in Kingdom Wars

use crate::skill::prelude::*;

/// 空城: with no hand cards, you stop being the target of a Slash or a Duel.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("gzkongcheng").locked().purpose(Purpose::user(Shielded)).cancels(|q, card| {
        (card.is(EffectId::SLASH) || card.is(EffectId::DUEL)) && q.hand(q.owner).is_empty()
    })]
}

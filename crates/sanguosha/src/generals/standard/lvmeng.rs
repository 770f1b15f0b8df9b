//! 吕蒙 Lü Meng

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let restrained = |q: &Query, _: &Seat| !q.has_shown(EffectId::SLASH, Phase::Play);
    vec![
        Skill::new("keji")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnPhase::Before(Phase::Discard), keji).when(restrained)),
    ]
}

/// 克己: skip your discard phase if you neither used nor played a Slash in your play phase.
fn keji(cx: &mut Cx, _: Seat) -> Flow {
    cx.prevent()
}

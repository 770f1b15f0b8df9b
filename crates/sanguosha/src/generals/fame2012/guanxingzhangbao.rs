//! 关兴张苞 Guan Xing & Zhang Bao

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let such_a_slash = |q: &Query, damage: &Damage| {
        q.is_own_phase(Phase::Play) && damage.card.as_ref().is_some_and(|card| q.is_via(card, "fuhun"))
    };
    vec![
        Skill::new("fuhun")
            .converts(Conversion::of(Zones::HAND, |_, _| true, EffectId::SLASH).taking(|_| 2))
            .trigger(Trigger::forced(OnDamage::Dealt, fuhun).when(such_a_slash)),
    ]
}

/// 父魂: two hand cards serve as a Slash. If that deals damage in your play phase, you have 武圣 and 咆哮 this turn.
fn fuhun(cx: &mut Cx, _: Damage) -> Flow {
    ["wusheng", "paoxiao"].into_iter().try_for_each(|skill| cx.add_effect(cx.owner(), skill, Until::TurnEnd))
}

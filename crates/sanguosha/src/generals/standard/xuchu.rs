//! 许褚 Xu Chu

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let own_attack =
        |_: &Query, damage: &Damage| damage.is_direct(EffectId::SLASH) || damage.is_direct(EffectId::DUEL);
    vec![
        Skill::new("luoyi").purpose(Purpose::Empower).trigger(Trigger::optional(OnPhase::DrawCount, luoyi)),
        Skill::new("luoyi_effect")
            .locked()
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(own_attack)),
    ]
}

/// 裸衣: draw one fewer, and this turn your Slashes and Duels deal 1 more.
fn luoyi(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_amount(-1)?;
    cx.add_effect(owner, "luoyi_effect", Until::TurnEnd)
}

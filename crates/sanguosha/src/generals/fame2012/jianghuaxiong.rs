//! 将华雄 General Hua Xiong

use crate::skill::prelude::*;

/// 恃勇: lose 1 max HP after damage from a Slash that is red or strengthened by Wine.
pub(super) fn skills() -> Vec<Skill> {
    let heavy = |_: &Query, damage: &Damage| {
        damage.card.as_ref().is_some_and(|card| {
            card.is_slash_of(Colour::Red) || card.is(EffectId::SLASH) && damage.strengthened
        })
    };
    let wither = Trigger::forced(OnDamage::Received, |cx, _| cx.change_max_hp(cx.owner(), -1));
    vec![Skill::new("shiyong").locked().purpose(Purpose::user(Withered)).trigger(wither.when(heavy))]
}

//! 徐盛 Xu Sheng

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| damage.is_direct(EffectId::SLASH) && q.lives(damage.victim);
    vec![
        Skill::new("pojun")
            .purpose(Purpose::target(TurnedOver))
            .forecast(|q, victim| {
                Purpose::target(TurnedOver)
                    .and(Purpose::target(Draws).amount(victim.map_or(0, |it| q.hp(it).clamp(0, 5) as u8)))
            })
            .trigger(Trigger::optional(OnDamage::Dealt, pojun).when(slashed)),
    ]
}

/// 破军: whom your Slash has damaged draws as many cards as their HP, five at most, and turns over.
fn pojun(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let count = cx.read(|q| q.hp(victim).clamp(0, 5) as usize)?;
    cx.draw(victim, count)?;
    cx.toggle(victim, Flag::FaceDown)
}

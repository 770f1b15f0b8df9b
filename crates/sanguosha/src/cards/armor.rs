//! Armour's skills.

use crate::skill::prelude::*;

pub(super) fn skills() -> [Skill; 4] {
    let light = |_: &Query, aim: &Aim| {
        aim.card.is_plain_slash()
            || aim.card.is(EffectId::BARBARIAN_INVASION)
            || aim.card.is(EffectId::ARROW_BARRAGE)
    };
    [
        Skill::new("eight_trigrams").purpose(Purpose::user(Helped)).supplies(
            EffectId::JINK,
            |_| true,
            eight_trigrams,
        ),
        // 仁王盾
        Skill::new("renwang_shield").locked().purpose(Purpose::user(Shielded)).trigger(Trigger::immune(
            |_, aim| aim.card.is(EffectId::SLASH) && aim.card.colour == Some(Colour::Black),
        )),
        // 藤甲
        Skill::new("vine_armor")
            .locked()
            .purpose(Purpose::user(Shielded).and(Purpose::user(Exposed)))
            .blow_forecast(|q, damage| {
                Purpose::target(Hurt).provided(damage.victim == q.owner && damage.nature == Nature::Fire)
            })
            .trigger(Trigger::immune(light))
            .trigger(
                Trigger::forced(OnDamage::Receiving, |cx, _| cx.change_amount(1))
                    .when(|_, damage| damage.nature == Nature::Fire),
            ),
        // 白银狮子
        Skill::new("silver_lion")
            .locked()
            .purpose(Purpose::user(Shielded).and(Purpose::user(Healed).by(Way::Otherwise)))
            .blow_forecast(|q, damage| {
                Purpose::target(Shielded).by(Way::Instead).provided(damage.victim == q.owner)
            })
            .when_lost(lion_heals)
            .trigger(
                Trigger::forced(OnDamage::Receiving, |cx, damage| cx.change_amount(1 - damage.amount))
                    .when(|_, damage| damage.amount > 1),
            ),
    ]
}

/// 八卦阵
pub(crate) fn eight_trigrams(cx: &mut Cx) -> Flow<Option<Played>> {
    let red = cx.judge(cx.owner(), Test::colour(Colour::Red))?;
    cx.read(|q| red.then(|| q.virtual_card(EffectId::JINK)))
}

fn lion_heals(cx: &mut Cx, (): ()) -> Flow {
    if cx.read(|q| q.is_wounded(q.owner))? {
        cx.announce(&[])?;
        cx.recover(cx.owner(), 1)?;
    }
    Ok(())
}

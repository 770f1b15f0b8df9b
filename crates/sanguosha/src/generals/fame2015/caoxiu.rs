//! 曹休 Cao Xiu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let armed = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH) && q.equipped(q.owner, Slot::Weapon).is_some()
    };
    vec![
        // 千驹: your distance to others is less by your lost HP.
        Skill::new("qianju")
            .locked()
            .modifier(Modifier::DistanceToOthers(Box::new(|q, _| -(q.lost_hp(q.owner) as i16)))),
        Skill::new("qingxi")
            .purpose(Purpose::target(Hurt))
            .trigger(Trigger::optional(OnDamage::Dealing, qingxi).when(armed)),
    ]
}

/// 倾袭: your Slash deals 1 more, unless its target discards as many hand cards as your weapon's range, and then that weapon.
fn qingxi(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let Some(weapon) = cx.read(|q| q.equipped(q.owner, Slot::Weapon))? else { return Ok(()) };
    let range = cx.read(|q| usize::from(q.printed_range(weapon)))?;
    let toll = Selection::cards(range..=range, Zones::HAND)
        .purpose(Purpose::user(LosesCards).costing_cards())
        .forecast(|_| {
            Purpose::user(Hurt)
                .amount(2)
                .by(Way::Otherwise)
                .and(Purpose::user(Hurt))
                .and(Purpose::of(Whom::Asker, LosesCards))
        });
    if !cx.may_pay(victim, toll, None)? {
        return cx.change_amount(1);
    }
    let still_there = cx.read(|q| q.lying_in(Zone::Equipment(q.owner), [weapon]))?;
    cx.discard(victim, &still_there)
}

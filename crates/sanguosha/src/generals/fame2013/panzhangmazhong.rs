//! 潘璋马忠 Pan Zhang & Ma Zhong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let armed = |q: &Query, damage: &Damage| damage.is_from(EffectId::SLASH) && weapon(q, damage).is_some();
    let from_afar =
        |q: &Query, damage: &Damage| damage.is_direct(EffectId::SLASH) && !q.in_range(damage.victim, q.owner);
    vec![
        Skill::new("duodao")
            .purpose(Purpose::target(Harmed).and(Purpose::user(Draws)))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Received, duodao).when(armed)),
        // 暗箭: your Slash deals 1 more to a target who does not have you in range.
        Skill::new("anjian")
            .locked()
            .trigger(Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(from_afar)),
    ]
}

fn weapon(q: &Query, damage: &Damage) -> Option<Card> {
    q.equipped(damage.source?, Slot::Weapon)
}

/// 夺刀: after a Slash damages you, discard a card to take its source's weapon.
fn duodao(cx: &mut Cx, damage: Damage) -> Flow {
    if cx.offer_for(Selection::cards(1..=1, Zones::OWNED), damage.source)?.is_none() {
        return Ok(());
    }
    let weapon = cx.read(|q| weapon(q, &damage))?;
    cx.take(cx.owner(), weapon.as_slice())
}

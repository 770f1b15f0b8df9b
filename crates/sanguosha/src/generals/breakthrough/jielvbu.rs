//! 界吕布 Jie Lü Bu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let slashed = |q: &Query, damage: &Damage| {
        damage.is_from(EffectId::SLASH)
            && q.others().contains(damage.victim)
            && q.has_cards(damage.victim, Zones::ALL)
    };
    vec![
        Skill::new("liyu")
            .purpose(Purpose::user(Draws).and(Purpose::of(Whom::Anyone, Hurt).by(Way::InPassing)))
            .trigger(Trigger::optional(OnDamage::Dealt, liyu).when(slashed)),
    ]
}

/// 利驭: take a card from whom your Slash has damaged. They draw a card, or if it is equipment, name somebody for you to Duel.
fn liyu(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let owner = cx.owner();
    let Some(card) = cx.pick_from(victim, Zones::ALL)? else { return Ok(()) };
    let is_equipment = cx.read(|q| q.category_of(q.face_for(owner, card)).slot().is_some())?;
    cx.take_shown(owner, &[card])?;
    if !is_equipment {
        return cx.draw(victim, 1);
    }
    let third = Selection::other().purpose(Purpose::target(Hurt)).who(move |q, _, seat| {
        Reason::Unsuitable.unless(seat != owner)?;
        q.may_use_on(owner, seat, &q.virtual_card(EffectId::DUEL))
    });
    let Some(seat) = cx.select_target(victim, third, None)? else { return Ok(()) };
    cx.use_virtual_on(owner, EffectId::DUEL, seat).map(drop)
}

//! 曹操 Cao Cao

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let card_is_left = |q: &Query, damage: &Damage| {
        damage.card.as_ref().is_some_and(|card| !q.still_processing(&card.cards).is_empty())
    };
    vec![
        Skill::new("jianxiong")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnDamage::Received, jianxiong).when(card_is_left)),
        Skill::new("hujia").lord().purpose(Purpose::Assist).supplies(
            EffectId::JINK,
            |q| !q.others_of(Kingdom::Wei).is_empty(),
            hujia,
        ),
    ]
}

/// 奸雄: take the card that has damaged you.
fn jianxiong(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(card) = damage.card else { return Ok(()) };
    let left = cx.read(|q| q.still_processing(&card.cards))?;
    cx.take(cx.owner(), &left)
}

/// 护驾: the other Wei characters may play a Jink for you.
fn hujia(cx: &mut Cx) -> Flow<Option<Played>> {
    let helpers = cx.read(|q| q.others_of(Kingdom::Wei))?;
    cx.call_for(EffectId::JINK, helpers)
}

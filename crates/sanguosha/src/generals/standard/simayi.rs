//! 司马懿 Sima Yi

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let source_has_a_card =
        |q: &Query, damage: &Damage| damage.source.is_some_and(|source| q.has_cards(source, Zones::OWNED));
    vec![
        Skill::new("fankui")
            .purpose(Purpose::Steal)
            .trigger(Trigger::optional(OnDamage::Received, fankui).when(source_has_a_card)),
        Skill::new("guicai")
            .purpose(Purpose::Retrial)
            .costs_cards()
            .trigger(Trigger::offered(OnJudgement::BeforeResult, guicai).for_anyone()),
    ]
}

/// 反馈: after taking damage, take a card from its source.
fn fankui(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let card = cx.pick_from(source, Zones::OWNED)?;
    cx.take(cx.owner(), card.as_slice())
}

/// 鬼才: play a hand card in place of anyone's judgement card.
fn guicai(cx: &mut Cx, _: Judgement) -> Flow {
    let Some(card) = cx.offer_retrial(Zones::HAND)? else { return Ok(()) };
    cx.replace_judgement(card)
}

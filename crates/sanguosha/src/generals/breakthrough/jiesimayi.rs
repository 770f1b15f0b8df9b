//! 界司马懿 Jie Sima Yi

use crate::generals::standard::simayi::{fankui, source_has_a_card};
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 反馈: for each point of damage taken, take a card from its source.
        Skill::new("jiefankui").purpose(Purpose::target(LosesCards).by(Way::ToUser)).trigger(
            Trigger::optional(OnDamage::Received, fankui)
                .times(|q, damage| if source_has_a_card(q, damage) { per_point(q, damage) } else { 0 }),
        ),
        Skill::new("jieguicai")
            .purpose(Purpose::of(Whom::Anyone, Helped).by(Way::ByJudgement))
            .costs_cards()
            .trigger(Trigger::offered(OnJudgement::BeforeResult, guicai).for_anyone()),
    ]
}

/// 鬼才: play any card of yours in place of anyone's judgement card.
fn guicai(cx: &mut Cx, _: Judgement) -> Flow {
    let Some(card) = cx.offer_retrial(Selection::cards(1..=1, Zones::OWNED))? else { return Ok(()) };
    cx.replace_judgement(card)
}

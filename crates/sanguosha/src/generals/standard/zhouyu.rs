//! 周瑜 Zhou Yu

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let while_holding_a_card = Selection::nothing()
        .others(1..=1)
        .who(|q, _, _| Reason::NeedsCards.unless(q.has_cards(q.owner, Zones::HAND)));
    vec![
        // 英姿: draw one more.
        Skill::new("yingzi")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnPhase::DrawCount, |cx, _| cx.change_amount(1))),
        Skill::new("fanjian").purpose(Purpose::Harm).action(while_holding_a_card, fanjian).once_per_phase(),
    ]
}

/// 反间: another character names a suit and takes one of your hand cards. A wrong guess costs 1 damage.
fn fanjian(cx: &mut Cx, picked: Draft) -> Flow {
    let target = picked.targets[0];
    let guess = cx.name_suit(target)?;
    let Some(card) = cx.random_hand_card(cx.owner())? else { return Ok(()) };
    if cx.take_openly(target, card)? != guess {
        cx.damage(target, 1)?;
    }
    Ok(())
}

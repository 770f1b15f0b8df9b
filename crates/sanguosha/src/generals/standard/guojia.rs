//! 郭嘉 Guo Jia

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let card_is_left = |q: &Query, judgement: &Judgement| !q.still_processing(&[judgement.card]).is_empty();
    let per_point = |_: &Query, damage: &Damage| usize::try_from(damage.amount).unwrap_or(0);
    vec![
        Skill::new("tiandu")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnJudgement::AfterResult, tiandu).when(card_is_left)),
        Skill::new("yiji")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnDamage::Received, yiji).times(per_point)),
    ]
}

/// 天妒: take your own judgement card.
fn tiandu(cx: &mut Cx, judgement: Judgement) -> Flow {
    cx.take(cx.owner(), &[judgement.card])
}

/// 遗计: for each point of damage taken, look at the top two cards and give each to anyone.
fn yiji(cx: &mut Cx, _: Damage) -> Flow {
    let cards = cx.look_at_deck(2)?;
    let shares = cx.ask_shares(cards)?;
    cx.hand_out(&shares)
}

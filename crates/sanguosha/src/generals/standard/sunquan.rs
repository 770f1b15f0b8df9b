//! 孙权 Sun Quan

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("zhiheng")
            .purpose(Purpose::Exchange)
            .costs_cards()
            .action(Selection::cards(Selection::ANY_NUMBER, Zones::OWNED), zhiheng)
            .once_per_phase(),
        // 救援: a Peach from another Wu character restores 1 more while you are dying.
        Skill::new("jiuyuan").lord().locked().trigger(
            Trigger::forced(OnRecovery::Before, |cx, _| cx.change_amount(1)).when(|q, recovery| {
                recovery.card == Some(EffectId::PEACH)
                    && q.is_dying(q.owner)
                    && q.others_of(Kingdom::Wu).contains(recovery.source)
            }),
        ),
    ]
}

/// 制衡: discard any cards and draw as many.
fn zhiheng(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.draw(cx.owner(), picked.cards.len())
}

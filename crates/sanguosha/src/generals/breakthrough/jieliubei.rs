//! 界刘备 Jie Liu Bei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gift = Selection::cards(Selection::ANY_NUMBER, Zones::HAND)
        .others(1..=1)
        .who(|q, _, seat| Reason::LimitReached.unless(!q.has_used_on("jierende", seat, Span::Phase)))
        .bearing(|q, _, _| {
            let (before, count) = (q.count_kept("jierende"), q.paying().len());
            let reward = Purpose::user(if q.is_wounded(q.owner) { Healed } else { Helped });
            Purpose::target(Draws).times(count).and(reward.provided(before < 2 && before + count >= 2))
        });
    vec![Skill::new("jierende").purpose(Purpose::target(Draws)).action(gift, rende)]
}

/// 仁德: give hand cards to somebody new. On first reaching two in the phase, you may use a basic card of your naming.
fn rende(cx: &mut Cx, picked: Draft) -> Flow {
    let before = cx.add_to_count(picked.cards.len())?;
    cx.give(cx.owner(), picked.targets[0], &picked.cards)?;
    if before < 2 && before + picked.cards.len() >= 2 {
        cx.conjure(Category::Basic)?;
    }
    Ok(())
}

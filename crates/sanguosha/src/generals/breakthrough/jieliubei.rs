//! 界刘备 Jie Liu Bei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gift = Selection::cards(Selection::ANY_NUMBER, Zones::HAND)
        .others(1..=1)
        .who(|q, _, seat| Reason::LimitReached.unless(!q.has_used_on("jierende", seat, Span::Phase)));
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

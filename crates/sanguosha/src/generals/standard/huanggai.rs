//! 黄盖 Huang Gai

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("kurou").purpose(Purpose::SpendHp).action(Selection::nothing(), kurou)]
}

/// 苦肉: lose 1 HP and draw two.
fn kurou(cx: &mut Cx, _: Draft) -> Flow {
    cx.lose_hp(cx.owner(), 1)?;
    cx.draw(cx.owner(), 2)
}

//! 界曹操 Jie Cao Cao

use crate::generals::standard::caocao::jianxiong;
use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("jiejianxiong")
            .purpose(Purpose::user(Draws))
            .trigger(Trigger::optional(OnDamage::Received, jiejianxiong)),
    ]
}

/// 奸雄: after taking damage, take the card behind it and draw a card.
fn jiejianxiong(cx: &mut Cx, damage: Damage) -> Flow {
    jianxiong(cx, damage)?;
    cx.draw(cx.owner(), 1)
}

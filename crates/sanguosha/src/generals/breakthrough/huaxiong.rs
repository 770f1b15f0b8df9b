//! 华雄 Hua Xiong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let by_a_red_slash = |q: &Query, damage: &Damage| {
        has_a_source(q, damage) && damage.card.as_ref().is_some_and(|card| card.is_slash_of(Colour::Red))
    };
    vec![
        Skill::new("yaowu")
            .locked()
            .option("yaowu_draw", Purpose::user(Draws))
            .option("yaowu_recover", Purpose::user(Healed))
            .trigger(Trigger::forced(OnDamage::Receiving, yaowu).when(by_a_red_slash)),
    ]
}

/// 耀武: whoever damages you with a red Slash recovers 1 HP or draws a card.
fn yaowu(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let wounded = cx.read(|q| q.is_wounded(source))?;
    match cx.choose_possible(source, &[("yaowu_draw", true), ("yaowu_recover", wounded)], None)? {
        Some("yaowu_recover") => cx.recover(source, 1),
        _ => cx.draw(source, 1),
    }
}

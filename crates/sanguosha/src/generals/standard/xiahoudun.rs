//! 夏侯惇 Xiahou Dun

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("ganglie").purpose(Purpose::Harm).trigger(Trigger::optional(OnDamage::Received, ganglie))]
}

/// 刚烈: after taking damage, judge. Unless it is a heart, the source discards two hand cards or takes 1 damage.
fn ganglie(cx: &mut Cx, damage: Damage) -> Flow {
    let strikes = cx.judge(cx.owner(), Test::anything_but(Suit::Heart))?;
    let Some(source) = cx.living(damage.source)? else { return Ok(()) };
    if strikes && !cx.may_discard(source, 2, Zones::HAND)? {
        cx.damage(source, 1)?;
    }
    Ok(())
}

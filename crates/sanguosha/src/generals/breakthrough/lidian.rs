//! 李典 Li Dian

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let with_another = |q: &Query, damage: &Damage| {
        let both_live = q.lives(damage.victim) && damage.source.is_some_and(|source| source != damage.victim);
        if both_live { per_point(q, damage) } else { 0 }
    };
    vec![
        Skill::new("xunxun")
            .purpose(Purpose::user(Helped))
            .trigger(Trigger::optional(OnPhase::Start(Phase::Draw), xunxun)),
        Skill::new("wangxi")
            .purpose(Purpose::user(Draws).and(Purpose::target(Draws).by(Way::InPassing)))
            .forecast(|_, _| Purpose::user(Draws).and(Purpose::target(Draws)))
            .trigger(Trigger::optional(OnDamage::Dealt, wangxi).times(with_another))
            .trigger(Trigger::optional(OnDamage::Received, wangxi).times(with_another)),
    ]
}

/// 恂恂: look at the top four cards, and put two on the deck and two under it.
fn xunxun(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.look_at_deck(4)?;
    let (top, bottom) = cx.ask_order(cards, Some(2))?;
    cx.arrange_deck(&top, &bottom)
}

/// 忘隙: for each point of damage between you and another, each of you draws a card.
fn wangxi(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    cx.each_draws(&[source, damage.victim], 1)
}

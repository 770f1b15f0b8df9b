//! 陈宫 Chen Gong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gift = Selection::cards(1..=1, Zones::OWNED)
        .such(|q, card| q.is(card, EffectId::SLASH) || q.is_equipment(card));
    let wary = Trigger::forced(OnDamage::Received, |cx, _| {
        cx.add_effect(cx.owner(), "zhichi_effect", Until::TurnEnd)
    });
    vec![
        Skill::new("mingce")
            .purpose(Purpose::target(Draws).amount(2))
            .option("mingce_slash", Purpose::target(Hurt).by(Way::UnlessJink))
            .option("mingce_draw", Purpose::user(Draws))
            .action(gift.others(1..=1).bearing(|_, _, _| Purpose::target(Draws).amount(2)), mingce)
            .once_per_phase(),
        // 智迟: once damaged outside your turn, Slashes and instant tricks are ineffective on you until it ends.
        Skill::new("zhichi")
            .locked()
            .trigger(wary.when(|q, _| !q.is_own_turn() && !q.has_skill(q.owner, "zhichi_effect"))),
        Skill::new("zhichi_effect")
            .purpose(Purpose::user(Shielded))
            .trigger(Trigger::immune(|_, aim| aim.card.is_slash_or_instant_trick())),
    ]
}

/// 明策: give away a Slash or an equipment card. The receiver Slashes whom you name with no card, or draws a card.
fn mingce(cx: &mut Cx, picked: Draft) -> Flow {
    let seat = picked.targets[0];
    cx.give_shown(cx.owner(), seat, &picked.cards)?;
    let victim = cx.name_victim(cx.owner(), seat)?;
    let can_slash = cx.read(|q| victim.is_some_and(|victim| q.may_slash(seat, victim).is_ok()))?;
    match (cx.choose_possible(seat, &[("mingce_slash", can_slash), ("mingce_draw", true)], victim)?, victim) {
        (Some("mingce_slash"), Some(victim)) => cx.use_virtual_on(seat, EffectId::SLASH, victim).map(drop),
        _ => cx.draw(seat, 1),
    }
}

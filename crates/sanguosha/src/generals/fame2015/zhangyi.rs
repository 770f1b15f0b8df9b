//! 张嶷 Zhang Yi

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("wurong")
            .purpose(Purpose::target(Harmed))
            .action(
                Selection::other().who(|q, _, seat| q.may_pindian(seat)).bearing(|q, _, _| {
                    Purpose::target(if q.left_in_hand(EffectId::SLASH) > 0 { Hurt } else { LosesCards })
                        .by(Way::ByJudgement)
                        .provided(q.hand(q.owner).len() > q.left_in_hand(EffectId::PEACH))
                }),
                wurong,
            )
            .once_per_phase(),
        // 矢志: while you have 1 HP, the Jinks in your hand are Slashes.
        Skill::new("shizhi")
            .locked()
            .modifier(Modifier::turns_to_slashes(EffectId::JINK, |q| q.hp(q.owner) == 1)),
    ]
}

/// 怃戎: you and another each show a hand card at once. Your Slash against no Jink deals them 1 damage, and
/// anything else against a Jink takes one of their cards. Either way you discard yours.
fn wurong(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    let showing = |q: &Query, effect| q.paying().iter().any(|&card| q.is(card, effect));
    let thrust = Selection::cards(1..=1, Zones::HAND).forecast(move |q| {
        let gain = if showing(q, EffectId::SLASH) {
            Purpose::target(Hurt).by(Way::UnlessJink)
        } else {
            Purpose::target(LosesCards)
        };
        q.at_the_cost_of(q.paying(), gain)
    });
    let parry = Selection::cards(1..=1, Zones::HAND).forecast(move |q| {
        if showing(q, EffectId::JINK) {
            Purpose::user(LosesCards)
        } else {
            Purpose::user(Hurt).by(Way::ByJudgement)
        }
    });
    let (Some(mine), Some(theirs)) =
        (cx.pick_to_show(owner, thrust, Some(seat))?, cx.pick_to_show(seat, parry, Some(seat))?)
    else {
        return Ok(());
    };
    cx.show(owner, &[mine], SeatSet::ALL)?;
    cx.show(seat, &[theirs], SeatSet::ALL)?;
    let (slash, jink) =
        (cx.read(|q| q.is(mine, EffectId::SLASH))?, cx.read(|q| q.is(theirs, EffectId::JINK))?);
    if slash == jink {
        return Ok(());
    }
    cx.discard(owner, &[mine])?;
    if slash { cx.damage(seat, 1) } else { cx.take_from(seat, Zones::OWNED) }
}

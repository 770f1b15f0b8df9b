//! 关银屏 Guan Yinping

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let in_range = Selection::discarding(1..=1, Zones::OWNED)
        .such(|q, card| q.face(card).is_red())
        .others(Selection::ANY_NUMBER)
        .who(|q, picked, seat| {
            Reason::TooMany.unless(picked.len() < q.lost_hp(q.owner))?;
            Reason::OutOfRange.unless(q.in_range(q.owner, seat))
        })
        .bearing(|_, _, _| Purpose::target(Hurt).and(Purpose::target(Draws).by(Way::ByJudgement)));
    let roar =
        Trigger::forced(OnTarget::Offset, |cx, _| cx.add_up(cx.owner(), "huxiao_effect", 1, Until::PhaseEnd));
    vec![
        Skill::new("xueji")
            .purpose(Purpose::target(Hurt).and(Purpose::target(Draws).by(Way::InPassing)))
            .costs_cards()
            .action(in_range, xueji)
            .once_per_phase()
            .only_if(|q| q.is_wounded(q.owner)),
        // 虎啸: each Slash of yours that is offset in your play phase earns you one more.
        Skill::new("huxiao")
            .locked()
            .trigger(roar.when(|q, aim| aim.card.is(EffectId::SLASH) && q.is_own_phase(Phase::Play))),
        Skill::adding_up("huxiao_effect").modifier(Modifier::more_slashes(|q| q.total("huxiao_effect"))),
        Skill::new("wuji").awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Finish), wuji).when(|q, &owner| q.damage_dealt(owner) >= 3),
        ),
    ]
}

/// 血祭: discard a red card, and deal 1 damage to up to as many in your range as you have lost HP. Each then draws a card.
fn xueji(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.damage_each(cx.owner(), &picked.targets)?;
    cx.each_draws(&picked.targets, 1)
}

/// 武继: after dealing 3 damage in your turn, gain 1 max HP, recover 1, and lose 虎啸.
fn wuji(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_max_hp(owner, 1)?;
    cx.recover(owner, 1)?;
    cx.lose_skill(owner, "huxiao")
}

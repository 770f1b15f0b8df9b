//! 伏皇后 Empress Fu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let anothers =
        |q: &Query, &seat: &Seat| seat != q.owner && q.is_wounded(q.owner) && q.may_pindian(seat).is_ok();
    vec![
        Skill::new("zhuikong")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .forecast(|q, _| {
                let last_cards = usize::from(q.hand(q.owner).len() <= 2);
                Purpose::target(Hindered)
                    .amount(2)
                    .by(Way::ByPindian)
                    .and(Purpose::target(LosesCards))
                    .priced(1 + last_cards)
            })
            .trigger(Trigger::optional(OnTurn::Start, zhuikong).for_anyone().when(anothers)),
        Skill::new("zhuikong_won")
            .modifier(Modifier::Restrains(Box::new(|q, user, target, _| user == q.owner && target != user))),
        Skill::new("zhuikong_lost").modifier(Modifier::next_to_named("zhuikong_lost")),
        Skill::new("qiuyuan")
            .purpose(Purpose::target(Harmed).and(Purpose::target(Hurt).by(Way::InPassing)))
            .trigger(
                Trigger::offered(OnTarget::BecomingTarget, qiuyuan)
                    .when(|_, aim| aim.card.is(EffectId::SLASH)),
            ),
    ]
}

/// 惴恐: while wounded, pindian with another as their turn starts. If you win, their cards can target only themself
/// this turn. If not, you are at distance 1 from them.
fn zhuikong(cx: &mut Cx, seat: Seat) -> Flow {
    if cx.pindian(seat)? {
        cx.add_effect(seat, "zhuikong_won", Until::TurnEnd)
    } else {
        cx.add_effect_naming(seat, "zhuikong_lost", cx.owner(), Until::TurnEnd)
    }
}

/// 求援: as a Slash is aimed at you, somebody else gives you a Jink or becomes its target too.
fn qiuyuan(cx: &mut Cx, aim: Aim) -> Flow {
    let another = Selection::other()
        .who(|q, _, seat| q.may_add(seat))
        .bearing(|_, _, _| Purpose::target(Hurt).by(Way::UnlessJink));
    let Some(seat) = cx.offer_target(another, aim.user)? else {
        return Ok(());
    };
    let jink = Selection::cards(1..=1, Zones::HAND)
        .such(|q, card| q.is(card, EffectId::JINK))
        .topic(Topic::Give)
        .forecast(|_| Purpose::of(Whom::Asker, Draws).and(Purpose::user(LosesCards).by(Way::Otherwise)))
        .purpose(Purpose::of(Whom::Asker, Helped).costing_cards());
    match cx.may_select(seat, jink, Some(cx.owner()))? {
        Some(picked) => cx.give_shown(seat, cx.owner(), &picked.cards),
        None => cx.add_target(seat),
    }
}

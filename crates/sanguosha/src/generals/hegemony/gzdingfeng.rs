//! 丁奉 Ding Feng, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let could_add = |q: &Query, card: &Played| {
        card.is(EffectId::SLASH) && q.others().iter().any(|seat| is_beside(q, seat).is_ok())
    };
    let brings_in_reach = |q: &Query, _: &[Seat], seat| {
        Purpose::target(Hurt)
            .by(Way::UnlessJink)
            .provided(q.has_a_slash_to_come() && q.distance(q.owner, seat) > 1)
    };
    vec![
        Skill::new("duanbing")
            .purpose(Purpose::target(Hurt).by(Way::UnlessJink))
            .trigger(Trigger::offered(OnUse::TargetsChosen, duanbing).when(could_add)),
        Skill::new("fenxun")
            .purpose(Purpose::target(Exposed).by(Way::InPassing))
            .costs_cards()
            .action(Selection::discarding(1..=1, Zones::OWNED).others(1..=1).bearing(brings_in_reach), fenxun)
            .once_per_phase(),
        Skill::new("fenxun_effect").modifier(Modifier::next_to_named("fenxun_effect")),
    ]
}

fn is_beside(q: &Query, seat: Seat) -> Result<(), Reason> {
    q.may_add(seat)?;
    Reason::OutOfRange.unless(q.distance(q.owner, seat) == 1)
}

/// 短兵: your Slash may have one more target, at distance 1.
fn duanbing(cx: &mut Cx, _: Played) -> Flow {
    let beside = Selection::other().who(|q, _, seat| is_beside(q, seat));
    cx.offer_target(beside, None)?.map_or(Ok(()), |seat| cx.add_target(seat))
}

/// 奋迅: discard a card, and for this turn your distance to a character is 1.
fn fenxun(cx: &mut Cx, picked: Draft) -> Flow {
    cx.discard(cx.owner(), &picked.cards)?;
    cx.add_effect_naming(cx.owner(), "fenxun_effect", picked.targets[0], Until::TurnEnd)
}

//! 凌统 Ling Tong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let unequipped =
        |q: &Query, moves: &Moves| moves.iter().any(|each| each.from == Zone::Equipment(q.owner));
    let discarded_two =
        |q: &Query, &owner: &Seat| q.discarded().filter(|&(_, from)| from == Zone::Hand(owner)).count() >= 2;
    vec![
        Skill::new("xuanfeng")
            .purpose(Purpose::target(LosesCards))
            .trigger(Trigger::offered(OnMove::After, |cx, _| xuanfeng(cx)).when(unequipped))
            .trigger(
                Trigger::offered(OnPhase::End(Phase::Discard), |cx, _| xuanfeng(cx)).when(discarded_two),
            ),
    ]
}

/// 旋风: after losing equipment, or discarding two in your discard phase, discard up to two of others' cards.
fn xuanfeng(cx: &mut Cx) -> Flow {
    let holder = || Selection::other().who(|q, _, seat| q.might_discard(seat, Zones::OWNED));
    let Some(first) = cx.offer_target(holder(), None)? else { return Ok(()) };
    cx.discard_from(first, Zones::OWNED)?;
    let Some(second) = cx.may_select(cx.owner(), holder().topic(Topic::Again), None)? else { return Ok(()) };
    cx.discard_from(second.targets[0], Zones::OWNED)
}
